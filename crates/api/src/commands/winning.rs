//! The table of all winning positions, and random samples of positions. Only the libraries have
//! these.

use std::fmt;

use pegsol_engine::{self as engine, Context, Sampling};
use pegsol_rules::{Position, Problem};

use crate::answer::{Solution, Stop};

/// Says of any position on a problem's board whether it can reach that problem's goal.
pub struct WinningTable {
    problem: Problem,
    table: engine::WinningTable,
}

impl WinningTable {
    /// Builds the table. The problem's start plays no part.
    pub fn new(problem: &Problem, context: &Context) -> Result<Self, Stop> {
        Ok(Self {
            problem: problem.clone(),
            table: engine::WinningTable::new(problem.board(), problem.goal(), context)?,
        })
    }

    /// Whether the goal can be reached from `position`.
    #[inline]
    pub fn can_win(&self, position: &Position) -> bool {
        self.table.can_win(position)
    }

    /// A solution from `position`, if there is one.
    pub fn solution(&self, position: Position) -> Option<Solution> {
        let jumps = self.table.solution(position)?;
        Some(Solution::checked(&self.problem.with_start(position), jumps))
    }
}

impl fmt::Debug for WinningTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WinningTable")
            .field("goal", &self.problem.goal())
            .finish_non_exhaustive()
    }
}

/// A uniform sample of the positions after some number of jumps.
pub fn sample(
    problem: &Problem,
    sampling: Sampling,
    context: &Context,
) -> Result<Vec<Position>, Stop> {
    Ok(engine::sample(problem, sampling, context)?)
}
