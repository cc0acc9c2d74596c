//! Solutions. One can be made only from jumps that the rules have replayed to the goal.

use std::fmt;

use pegsol_engine::{Context, shorten_within};
use pegsol_rules::{self as rules, Cell, JumpName, Problem};

use super::limit::Stop;

/// Jumps that reach the goal. It is displayed as its moves: `d2-d4 f3-d3-b3`.
#[derive(Clone, Debug)]
pub struct Solution {
    jumps: Vec<Jump>,
    /// The same jumps, by the numbers of their holes.
    played: Vec<rules::Jump>,
    lower_bound: Option<usize>,
    /// What ended the search for the fewest moves before they were proved.
    stop: Option<Stop>,
}

impl Solution {
    /// Its jumps, in order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// Its number of moves. A move is one or more jumps in a row by the same peg.
    pub fn move_count(&self) -> usize {
        rules::move_count(&self.played)
    }

    /// If the fewest moves were asked for: no solution has fewer than this. One with as few is
    /// proved shortest.
    pub fn lower_bound(&self) -> Option<usize> {
        self.lower_bound
    }

    pub(crate) fn checked(problem: &Problem, played: Vec<rules::Jump>) -> Self {
        Self::assert_solves(problem, &played);
        let board = problem.board();
        let describe = |&jump: &rules::Jump| Jump {
            name: board.jump_name(jump),
            ends: [board.cell(jump.from), board.cell(jump.to)],
        };
        Self {
            jumps: played.iter().map(describe).collect(),
            played,
            lower_bound: None,
            stop: None,
        }
    }

    pub(crate) fn assert_solves(problem: &Problem, jumps: &[rules::Jump]) {
        assert!(
            problem.is_solved_by(jumps),
            "the rules reject a solution, which is a fault in pegsol"
        );
    }

    pub(crate) fn is_proved_shortest(&self) -> bool {
        self.lower_bound == Some(self.move_count())
    }

    /// The shortest solution that about `work` can find, with the best bound that is known.
    pub(crate) fn shortened(&self, problem: &Problem, work: u64, context: &Context) -> Self {
        let shortest = shorten_within(problem, self.played.clone(), work, context);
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

/// The jumps of a solution, as the rules know them.
pub fn played_jumps(solution: &Solution) -> &[rules::Jump] {
    &solution.played
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut last_landing = None;
        for Jump { name, .. } in &self.jumps {
            match last_landing {
                None => write!(f, "{name}")?,
                Some(landing) if landing == name.from => name.write_landing(f)?,
                Some(_) => write!(f, " {name}")?,
            }
            last_landing = Some(name.to);
        }
        Ok(())
    }
}

/// One peg's jump over another. It is displayed as `d2-d4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jump {
    pub(crate) name: JumpName,
    ends: [Cell; 2],
}

impl Jump {
    /// The column and row at which the peg starts, from 0 at the top left.
    ///
    /// On a board that is given by its lines and has no coordinates, all holes are in row 0, in the
    /// order of their names.
    pub const fn start(self) -> (usize, usize) {
        let [from, _] = self.ends;
        (from.column as usize, from.row as usize)
    }

    /// The column and row at which it lands.
    pub const fn end(self) -> (usize, usize) {
        let [_, to] = self.ends;
        (to.column as usize, to.row as usize)
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
