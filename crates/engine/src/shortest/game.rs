//! What the search for the fewest moves finds.

use pegsol_rules::{Jump, Position, move_count, toggle_all};

use crate::runtime::Limit;

/// A solution of one of several problems.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start of its problem.
    pub start: Position,
    /// Its jumps.
    pub jumps: Vec<Jump>,
}

impl Game {
    /// The game through `middle`, from the ways that lead from there to each end.
    pub(super) fn through(middle: Position, to_start: Vec<Jump>, to_goal: Vec<Jump>) -> Self {
        Self {
            start: toggle_all(middle, &to_start),
            jumps: to_start.into_iter().rev().chain(to_goal).collect(),
        }
    }

    /// Its number of moves.
    pub fn moves(&self) -> usize {
        move_count(&self.jumps)
    }
}

/// The best solution that was found, and how good it is known to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortest {
    /// The solution.
    pub game: Game,
    /// No solution has fewer moves. If this one has as few, it is proved shortest.
    pub lower_bound: usize,
    /// What ended the search, if it did not end by itself.
    pub stopped: Option<Limit>,
}
