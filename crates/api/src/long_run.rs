//! The questions that can use the disk, and what a checkpoint calls each of them.
//!
//! Those names are stored, so they must not change. All front ends share them, and so each can go on
//! from a checkpoint that another has left.

use pegsol_engine::{Counting, Objective};

use crate::commands::count::Counts;
use crate::commands::table::TableQuestion;
use crate::input::ParsedProblem;

/// A question that can spill to disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LongRun {
    /// Its name in a checkpoint, or `None` if it cannot be resumed.
    pub checkpoint_name: Option<&'static str>,
}

impl LongRun {
    /// A list of positions or of solutions. What has been shown cannot be taken up again.
    pub const LIST: Self = Self {
        checkpoint_name: None,
    };

    const fn named(name: &'static str) -> Self {
        Self {
            checkpoint_name: Some(name),
        }
    }

    /// The search for a best game, if it is one that can use the disk.
    pub fn solve(parsed: &ParsedProblem, objective: Objective) -> Option<Self> {
        if !parsed.marked.is_empty() {
            return None;
        }
        match (objective, &parsed.vacancies) {
            (Objective::AnySolution, None) => Some(Self::named("solve")),
            (Objective::FewestMoves, None) => Some(Self::named("solve --shortest")),
            (Objective::FewestMoves, Some(_)) => Some(Self::named("solve --shortest --vacate any")),
            _ => None,
        }
    }

    /// The search for the best game of a table, if it is one that can use the disk.
    pub fn best_of_table(question: TableQuestion) -> Option<Self> {
        let is_one_search = question.objective == Objective::FewestMoves
            && !question.pairs
            && question.marked.is_empty();
        is_one_search.then_some(Self::named("table --shortest --best"))
    }

    /// A count of solutions and games, if it is one that can use the disk.
    pub const fn count(counts: Counts) -> Option<Self> {
        if counts.shortest {
            None
        } else if counts.by_finish {
            Some(Self::LIST)
        } else {
            Some(Self::named("count"))
        }
    }

    /// A census.
    pub const fn census(counting: Counting) -> Self {
        Self::named(match (counting.symmetry, counting.winning) {
            (false, false) => "census",
            (true, false) => "census --symmetry",
            (false, true) => "census --winning",
            (true, true) => "census --symmetry --winning",
        })
    }
}
