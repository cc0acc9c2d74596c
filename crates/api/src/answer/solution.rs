//! Solutions. One can be made only from jumps that the rules have replayed to the goal.

use pegsol_engine::{Context, shorten_within, tidy};
use pegsol_rules::{Jump, JumpName, Problem, move_count};

use super::limit::Stop;

/// Jumps that reach the goal.
#[derive(Clone, Debug)]
pub struct Solution {
    jumps: Vec<Jump>,
    names: Vec<JumpName>,
    lower_bound: Option<usize>,
    /// What ended the search for the fewest moves before they were proved.
    stop: Option<Stop>,
}

impl Solution {
    /// Its jumps, in order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The names of those jumps.
    pub fn names(&self) -> &[JumpName] {
        &self.names
    }

    /// Its number of moves. A move is one or more jumps in a row by the same peg.
    pub fn move_count(&self) -> usize {
        move_count(&self.jumps)
    }

    /// If the fewest moves were asked for: no solution has fewer than this. One with as few is
    /// proved shortest.
    pub fn lower_bound(&self) -> Option<usize> {
        self.lower_bound
    }

    pub(crate) fn checked(problem: &Problem, jumps: Vec<Jump>) -> Self {
        Self::assert_solves(problem, &jumps);
        Self {
            names: problem.board().jump_names(&jumps),
            jumps,
            lower_bound: None,
            stop: None,
        }
    }

    pub(crate) fn assert_solves(problem: &Problem, jumps: &[Jump]) {
        assert!(
            problem.is_solved_by(jumps),
            "the rules reject a solution, which is a fault in pegsol"
        );
    }

    pub(crate) fn is_proved_shortest(&self) -> bool {
        self.lower_bound == Some(self.move_count())
    }

    /// A solution with fewer moves, if a moment's work finds one.
    pub(crate) fn tidied(&self, problem: &Problem, context: &Context) -> Self {
        Self::checked(problem, tidy(problem, self.jumps.clone(), context))
    }

    /// The shortest solution that about `work` can find, with the best bound that is known.
    pub(crate) fn shortened(&self, problem: &Problem, work: u64, context: &Context) -> Self {
        let shortest = shorten_within(problem, self.jumps.clone(), work, context);
        let bound = shortest.lower_bound.max(self.lower_bound.unwrap_or(0));
        Self::checked(problem, shortest.game.jumps)
            .with_lower_bound(bound, shortest.stopped.map(Stop::from))
    }

    /// The same jumps, after a search for the fewest moves.
    pub(crate) fn with_lower_bound(mut self, bound: usize, stop: Option<Stop>) -> Self {
        self.lower_bound = Some(bound);
        self.stop = stop.filter(|_| !self.is_proved_shortest());
        self
    }

    /// What ended the search for the fewest moves before this was proved to have them.
    pub(crate) const fn stop(&self) -> Option<Stop> {
        self.stop
    }
}
