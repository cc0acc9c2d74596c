//! Cuts lost positions from a search, by pagoda functions that it learns from the search itself.
//!
//! Before each layer it takes a sample of the children to come. For each one that no known
//! function refutes, it solves the linear programme, which may give a new function. It then keeps
//! the functions that together refute the most. All are checked in whole numbers, so a search that
//! is pruned by them is still exhaustive.
//!
//! It does not use Kiyomi and Matsui's bounds on how often each jump can be played. A bound that
//! linear programming gives is a pagoda function already, and the stronger ones cost as much to
//! find as they save.

use pegsol_rules::{Position, Problem};

use super::pagoda::Pagoda;
use super::relaxation::Relaxation;
use super::simplex::Outcome;
use crate::bitboard::{Key, MoveGen};
use crate::options::cost;
use crate::options::pruner::{FUNCTIONS, MAX_WORK};
use crate::runtime::{Budget, Limit};

/// For each function, by how much a position outweighs the lightest winning one.
///
/// The position is lost if any of these is negative. They lie side by side, so that the compiler
/// tests them all in a few instructions.
#[derive(Clone, Copy)]
pub struct Slack(pub(super) [i16; FUNCTIONS]);

impl Slack {
    /// Whether no function refutes the position.
    #[inline]
    pub fn is_enough(&self) -> bool {
        // The OR of some numbers is negative if any of them is. Here they are taken four at a time.
        let fours: [u64; FUNCTIONS / 4] = bytemuck::must_cast(self.0);
        fours.iter().fold(0, |signs, four| signs | four) & 0x8000_8000_8000_8000 == 0
    }

    fn of_each(functions: &[Pagoda], value: &dyn Fn(&Pagoda) -> i64) -> Self {
        let mut slack = [0; FUNCTIONS];
        for (slack, function) in slack.iter_mut().zip(functions) {
            *slack = i16::try_from(value(function)).expect("a checked function is small");
        }
        Self(slack)
    }
}

pub struct Pruner {
    relaxation: Relaxation,
    functions: Vec<Pagoda>,
    /// The slack of a board with no pegs, what each peg adds to it, and what each jump takes away.
    without_pegs: Slack,
    of_hole: Vec<Slack>,
    of_jump: Vec<Slack>,
}

/// A function, and which positions of the sample it refutes.
struct Candidate {
    function: Pagoda,
    refutes: Vec<bool>,
}

impl Pruner {
    /// A pruner that knows no function yet, and so cuts nothing.
    pub fn new(problem: &Problem) -> Self {
        Self {
            relaxation: Relaxation::new(problem),
            functions: Vec::new(),
            without_pegs: Slack([0; FUNCTIONS]),
            of_hole: Vec::new(),
            of_jump: Vec::new(),
        }
    }

    pub(super) fn problem(&self) -> &Problem {
        self.relaxation.problem()
    }

    /// For each jump, what it loses under each function. It is empty before any are adopted.
    pub(super) fn losses(&self) -> &[Slack] {
        &self.of_jump
    }

    pub fn functions(&self) -> &[Pagoda] {
        &self.functions
    }

    /// Checks that `weights` are a function by which this problem may be pruned.
    pub fn check(&self, weights: Vec<i64>) -> Option<Pagoda> {
        Pagoda::new(weights, &self.relaxation)
    }

    /// Prunes by these functions from now on.
    pub fn adopt(&mut self, functions: Vec<Pagoda>) {
        let board = self.relaxation.problem().board();
        let of_hole =
            |hole: usize| Slack::of_each(&functions, &|function| function.weights()[hole]);
        let of_jump = |jump| Slack::of_each(&functions, &|function| function.loss(jump));
        self.without_pegs = Slack::of_each(&functions, &|function| -function.lightest_win());
        self.of_hole = (0..board.size()).map(of_hole).collect();
        self.of_jump = board.jumps().iter().map(of_jump).collect();
        self.functions = functions;
    }

    /// The slack of a position, or `None` while no function is known.
    #[inline]
    pub fn slack<const N: usize>(&self, pegs: Key<N>) -> Option<Slack> {
        if self.functions.is_empty() {
            return None;
        }
        let mut slack = self.without_pegs;
        pegs.for_each_hole(|hole| {
            for (slack, weight) in slack.0.iter_mut().zip(&self.of_hole[hole].0) {
                *slack += weight;
            }
        });
        Some(slack)
    }

    /// The slack that is left after a jump.
    #[inline]
    pub fn slack_after(&self, slack: &Option<Slack>, jump: usize) -> Option<Slack> {
        let mut slack = (*slack)?;
        for (slack, loss) in slack.0.iter_mut().zip(&self.of_jump[jump].0) {
            *slack -= loss;
        }
        Some(slack)
    }

    /// Whether the position after a jump may still be won.
    #[inline]
    pub fn allows(&self, slack: &Option<Slack>, jump: usize) -> bool {
        let Some(slack) = slack else {
            return true;
        };
        // The OR of some numbers is negative if any of them is.
        let mut signs = 0;
        for (slack, loss) in slack.0.iter().zip(&self.of_jump[jump].0) {
            signs |= slack - loss;
        }
        signs >= 0
    }

    /// Chooses the functions for the children of a layer, in about so much work.
    ///
    /// `sample_parents` gives a sample of the layer. It is not called if the work is too little to
    /// learn anything.
    pub fn learn<const N: usize>(
        &mut self,
        sample_parents: &dyn Fn() -> Vec<Key<N>>,
        work: u64,
        movegen: &MoveGen<N>,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let board = self.relaxation.problem().board();
        let work = work.min(MAX_WORK * N as u64);
        let one_programme = (board.size() as u64).pow(2) * board.jumps().len() as u64;
        if work < one_programme {
            return Ok(());
        }
        let mut children = Vec::new();
        for (index, pegs) in sample_parents().into_iter().enumerate() {
            let jumps = movegen.legal_jumps(pegs);
            if !jumps.is_empty() {
                let child = pegs ^ movegen.line(jumps[index % jumps.len()]);
                children.push(child.position());
            }
        }
        self.learn_from(&children, work, budget)
    }

    fn learn_from(&mut self, sample: &[Position], work: u64, budget: &Budget) -> Result<(), Limit> {
        let candidate = |function: Pagoda| {
            let refutes = |position| function.refutes(position);
            Candidate {
                refutes: sample.iter().map(refutes).collect(),
                function,
            }
        };
        let mut candidates: Vec<Candidate> =
            self.functions.iter().cloned().map(candidate).collect();
        let slice = budget.with_slice(work);
        let mut simplex = self.relaxation.simplex(budget)?;
        for (index, &position) in sample.iter().enumerate() {
            if candidates.iter().any(|known| known.refutes[index]) {
                continue;
            }
            self.relaxation.restart(&mut simplex, position);
            let Ok(outcome) = simplex.solve(&slice) else {
                break;
            };
            if let Outcome::Infeasible(farkas) = outcome
                && let Some(weights) = self.relaxation.weights(&farkas)
                && let Some(function) = self.check(weights)
            {
                candidates.push(candidate(function));
            }
        }
        budget.add_work(cost::PAGODA_TEST * (candidates.len() * sample.len()) as u64);
        self.adopt(greedy_cover(candidates, sample.len()));
        budget.check()
    }
}

/// Takes, while there is room, the function that refutes the most of what is left of the sample.
fn greedy_cover(mut candidates: Vec<Candidate>, sample_len: usize) -> Vec<Pagoda> {
    let mut chosen = Vec::new();
    let mut is_left = vec![true; sample_len];
    while chosen.len() < FUNCTIONS {
        let gain = |&index: &usize| {
            let pairs = candidates[index].refutes.iter().zip(&is_left);
            pairs
                .filter(|&(&refutes, &is_left)| refutes && is_left)
                .count()
        };
        let Some(best) = (0..candidates.len()).max_by_key(gain) else {
            break;
        };
        let best = candidates.remove(best);
        for (is_left, refutes) in is_left.iter_mut().zip(best.refutes) {
            *is_left &= !refutes;
        }
        chosen.push(best.function);
    }
    chosen
}
