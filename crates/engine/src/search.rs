//! Decides one problem. Beams, proofs and the exhaustive methods take turns that double in length.

use std::ops::ControlFlow;

use pegsol_rules::{Jump, Problem, Symmetry};

use crate::beam::{AnySolution, Beam};
use crate::layers::Layers;
use crate::sweep::{self, Layout};
use crate::{Budget, Limit, Method, Reason, Verdict, census, planner, prove};

const FIRST_WIDTH: usize = 16;
/// The other methods get one part in this many of a sweep's work before it runs.
const SEARCH_SHARE: u64 = 8;
/// The least work that a proof gets, so that one that is quick is preferred to "every way was tried".
const PROOF_WORK: u64 = 3_000_000;

/// A verdict, or `None` if the other methods should go on.
type Turn = Result<Option<Verdict>, Limit>;

/// The methods that are still in play.
struct Search<'a, const N: usize> {
    problem: &'a Problem,
    budget: &'a Budget,
    symmetries: Vec<Symmetry>,
    began: u64,
    /// Of the next beam, until one does not fit in memory.
    width: Option<usize>,
    /// The proofs that have not yet been ruled out, and the work that they last had.
    methods: Vec<Method>,
    proof_work: u64,
    layout: Option<Layout>,
    layers: Option<Layers<N>>,
    layers_work: u64,
}

/// The verdict on a problem whose class allows it.
pub fn search<const N: usize>(problem: &Problem, budget: &Budget) -> Result<Verdict, Limit> {
    let symmetries = problem.symmetries();
    let mut search = Search::<N> {
        problem,
        budget,
        began: budget.work(),
        width: Some(FIRST_WIDTH),
        methods: vec![Method::Pagoda, Method::Integer],
        proof_work: 0,
        layout: planner::layout(problem, &symmetries, false),
        layers: Layers::new(problem, &symmetries, budget).ok().map(Layers::pruned),
        layers_work: 0,
        symmetries,
    };
    while search.width.is_some() {
        for turn in [Search::beams, Search::proofs, Search::sweep, Search::layers] {
            if let Some(verdict) = turn(&mut search)? {
                return Ok(verdict);
            }
        }
    }
    Err(Limit::Memory)
}

/// `None` if a method ran out of memory, so that others may still try.
fn unless_out_of_memory<T>(result: Result<T, Limit>) -> Result<Option<T>, Limit> {
    match result {
        Err(Limit::Memory) => Ok(None),
        result => result.map(Some),
    }
}

impl<const N: usize> Search<'_, N> {
    fn spent(&self) -> u64 {
        self.budget.work() - self.began
    }

    fn beams(&mut self) -> Turn {
        let Some(width) = self.width.take() else { return Ok(None) };
        let style = (width / FIRST_WIDTH).ilog2() as usize;
        let found = unless_out_of_memory(both_ways::<N>(self.problem, style, width, self.budget))?;
        self.width = found.as_ref().and(width.checked_mul(2));
        Ok(found.flatten().map(Verdict::Solved))
    }

    /// A proof starts afresh each time, so it waits until it can have four times its last turn.
    fn proofs(&mut self) -> Turn {
        let work = (self.spent() / 4).max(PROOF_WORK);
        if work < 4 * self.proof_work {
            return Ok(None);
        }
        self.proof_work = work;
        while let Some(&method) = self.methods.first() {
            match prove(self.problem, method, &self.budget.for_work(work)) {
                Ok(Some(proof)) => return Ok(Some(Verdict::Impossible(Reason::Proof(method, proof)))),
                Ok(None) | Err(Limit::Memory) => self.methods.remove(0),
                Err(_) => break,
            };
        }
        self.budget.check_turn(0).map(|()| None)
    }

    fn sweep(&mut self) -> Turn {
        let (problem, budget, spent) = (self.problem, self.budget, self.spent());
        let is_due = |work| (self.width.is_none() || work / SEARCH_SHARE <= spent) && budget.check_turn(work).is_ok();
        let Some(layout) = self.layout.take_if(|layout| is_due(layout.work(problem.start()))) else { return Ok(None) };
        // It gets the memory of the general method, which starts again if that is not enough.
        let had_layers = self.layers.take().is_some();
        let swept = census::plan(layout, problem, budget).and_then(|plan| sweep::solve(plan, problem, budget));
        self.layers = Layers::new(problem, &self.symmetries, budget).ok().filter(|_| had_layers).map(Layers::pruned);
        Ok(unless_out_of_memory(swept)?.map(Verdict::of_search))
    }

    /// The general method gets half of all work, and the rest once beams can go no wider.
    fn layers(&mut self) -> Turn {
        while self.width.is_none() || 2 * self.layers_work < self.spent() {
            let (Some(layers), before) = (&mut self.layers, self.budget.work()) else { break };
            match unless_out_of_memory(layers.search(self.budget))? {
                Some(ControlFlow::Break(solution)) => return Ok(Some(Verdict::of_search(solution))),
                Some(ControlFlow::Continue(())) => self.layers_work += self.budget.work() - before,
                None => self.layers = None,
            }
        }
        Ok(None)
    }
}

/// A beam from the start, and one from the goal if that is a position.
fn both_ways<const N: usize>(
    problem: &Problem,
    style: usize,
    width: usize,
    budget: &Budget,
) -> Result<Option<Vec<Jump>>, Limit> {
    if let Some(jumps) = Beam::<N>::new(problem, style).run(&AnySolution, width, budget)? {
        return Ok(Some(jumps));
    }
    let Some(reversed) = problem.reversed() else { return Ok(None) };
    Ok(Beam::<N>::new(&reversed, style)
        .run(&AnySolution, width, budget)?
        .map(|jumps| jumps.into_iter().rev().collect()))
}
