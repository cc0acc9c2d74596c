//! The table of all winning positions.

use std::sync::Arc;

use crate::budget::Budget;
use crate::limit::Limit;
use crate::model::{Board, Jump, Position};
use crate::problem::Problem;
use crate::verdict::Solution;

/// Says of any position on a board whether it can reach a goal, in one lookup.
///
/// Build it once, and ask it from as many threads as you like. Cloning is cheap.
///
/// ```
/// use pegsol::{Budget, Problem, WinningTable};
///
/// let problem: Problem = "english".parse()?;
/// let table = WinningTable::build(&problem, &Budget::new())?;
/// assert!(table.can_win(problem.after("d2-d4 d5-d3 b4-d4")?.start()));
/// assert!(!table.can_win(problem.after("d2-d4 d5-d3 b4-d4 d3-d5")?.start()));
/// # Ok::<(), pegsol::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct WinningTable {
    board: Board,
    table: Arc<pegsol_api::WinningTable>,
}

impl WinningTable {
    /// Builds the table for the board and the goal of a problem. The start plays no part.
    ///
    /// # Errors
    ///
    /// Fails if the budget runs out. The table must fit in memory, and on the usual boards its size
    /// doubles with each hole: 8 MiB for the central game on 33 holes, and 2 GiB for that on 41.
    pub fn build(problem: &Problem, budget: &Budget) -> Result<Self, Limit> {
        let table = pegsol_api::WinningTable::new(&problem.rules, &budget.start());
        Ok(Self {
            board: problem.board().clone(),
            table: Arc::new(table.map_err(Limit::of_stop)?),
        })
    }

    /// The board.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Whether `position` meets the goal, or can be played to it. With a peg on a hole that the
    /// board lacks, it cannot.
    #[inline]
    pub fn can_win(&self, position: Position) -> bool {
        self.table.can_win(&position.0)
    }

    /// The legal jumps after which the game can still be won.
    #[inline]
    pub fn winning_jumps(&self, position: Position) -> impl Iterator<Item = Jump> + Clone {
        let wins = move |jump: &Jump| self.table.can_win(&jump.holes.toggle(position.0));
        self.board.legal_jumps(position).filter(wins)
    }

    /// A solution from `position`, if there is one.
    pub fn solution(&self, position: Position) -> Option<Solution> {
        let solution = self.table.solution(position.0)?;
        Some(Solution::new(&self.board, &solution))
    }
}
