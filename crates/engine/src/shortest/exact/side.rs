//! The exact search from one end: the positions that each number of moves leads to.

use std::ops::ControlFlow;

use pegsol_rules::{Jump, Problem};

use super::patterns::PatternDatabase;
use crate::bitboard::Key;
use crate::frontier::{SavedFrontier, StoredFrontier};
use crate::options::{cost, shortest};
use crate::runtime::{Budget, Limit};
use crate::shortest::chains::End;
use crate::shortest::pruning::Pruning;
use crate::shortest::space::MoveSpace;
use crate::sweep::Table;

/// The budget is checked after so many jumps.
const JUMPS_PER_CHECK: u64 = 1 << 16;

pub struct Side<const N: usize> {
    pub end: End,
    /// By the number of moves. There is always at least one, and all keys are canonical.
    pub levels: Vec<StoredFrontier<N>>,
    /// The copies in the checkpoint of the levels after the first, as far as it has them.
    pub saved: Vec<SavedFrontier>,
    /// Cuts the positions from which the other end cannot be reached.
    pub pruning: Pruning,
    /// The keys from which it can be reached, if they are known. No pagoda function is needed then.
    pub table: Option<Table>,
    /// They bound the moves to the other end.
    pub patterns: Vec<PatternDatabase>,
    /// The pegs in the keys of the other end. No key of this side needs to have fewer.
    pub min_pegs: usize,
    /// The moves at which it has given up growing, if it has.
    given_up_at: Option<usize>,
}

impl<const N: usize> Side<N> {
    /// The side that begins at the starts of these problems, which must all have one goal.
    pub fn new(
        end: End,
        problems: &[Problem],
        space: &MoveSpace<N>,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let canonical_start =
            |problem: &Problem| space.graph.symmetries.canonical(Key::new(problem.start()));
        let starts: Vec<Key<N>> = problems.iter().map(canonical_start).collect();
        Ok(Self {
            end,
            levels: vec![StoredFrontier::from_keys(&starts, (), budget)?],
            saved: Vec::new(),
            given_up_at: None,
            pruning: Pruning::new(&problems[0]),
            table: None,
            patterns: Vec::new(),
            min_pegs: problems[0].goal().fewest_pegs(),
        })
    }

    /// The moves that lead to its last level.
    pub fn moves(&self) -> usize {
        self.levels.len() - 1
    }

    pub fn last(&self) -> &StoredFrontier<N> {
        &self.levels[self.moves()]
    }

    /// Learns the pagoda functions by which the next level is pruned.
    pub fn learn(&mut self, space: &MoveSpace<N>, budget: &Budget) -> Result<(), Limit> {
        let last = &self.levels[self.moves()];
        let sample = |count| Ok(last.sample(count)?.0);
        let (work_each, movegen) = (shortest::EXACT_LEARNING, &space.graph.movegen);
        self.pruning
            .learn_from(last.len(), &sample, work_each, movegen, budget)
    }

    /// The work of its next level, judged by a sample, unless that is more than `max_work`.
    ///
    /// On an open board, the moves that can be taken back from one single position may be beyond
    /// counting. The goal's side then gives up early, as the search can do without it.
    pub fn foresee_work(
        &mut self,
        space: &MoveSpace<N>,
        max_work: u64,
        budget: &Budget,
    ) -> Result<Option<u64>, Limit> {
        if self.given_up_at == Some(self.moves()) {
            return Ok(None);
        }
        let (sample, each_stands_for) = self.last().sample(shortest::SAMPLE)?;
        let work_per_jump = cost::MOVE_JUMP * (N * each_stands_for) as u64;
        let mut stack = Vec::new();
        for pegs in sample {
            space
                .graph
                .movegen
                .for_each_jump(pegs, |jump| stack.push((pegs, jump)));
        }
        let mut jumps = 0;
        while let Some((before, jump)) = stack.pop() {
            jumps += 1;
            if self.end == End::Goal && jumps * N as u64 > shortest::MAX_FORESEEN_FROM_GOAL {
                self.given_up_at = Some(self.moves());
                return Ok(None);
            }
            if jumps * work_per_jump > max_work {
                return Ok(None);
            }
            if jumps % JUMPS_PER_CHECK == 0 {
                budget.check()?;
            }
            let pegs = before ^ space.graph.movegen.line(jump);
            if pegs.len() > self.min_pegs {
                for next in space.graph.chains(self.end).after(jump, pegs) {
                    stack.push((pegs, next));
                }
            }
        }
        Ok(Some(jumps * work_per_jump))
    }

    /// The jumps between a position of the last level and one of the first, the latest first. There
    /// are none only if its levels have come from a forged checkpoint.
    pub fn way_back(
        &self,
        space: &MoveSpace<N>,
        mut pegs: Key<N>,
        budget: &Budget,
    ) -> Result<Option<Vec<Jump>>, Limit> {
        let mut way = Vec::new();
        for level in self.levels[..self.moves()].iter().rev() {
            let mut parent = None;
            level.for_each_run(budget, &mut |entries| {
                let mut keys = entries.iter().map(|entry| entry.key);
                parent = space.graph.step_back(self.end, pegs, &mut keys, &mut way);
                Ok(match parent {
                    Some(_) => ControlFlow::Break(()),
                    None => ControlFlow::Continue(()),
                })
            })?;
            let Some(parent) = parent else {
                return Ok(None);
            };
            pegs = parent;
        }
        Ok(Some(way))
    }
}
