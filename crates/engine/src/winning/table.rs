//! The table that callers see, and the choice of the method that makes it.

use pegsol_rules::{Board, Goal, Jump, Position};

use super::listed::list_winning;
use super::swept::SweepPlan;
use crate::context::Context;
use crate::method::PositionSet;
use crate::options::planner::TRIAL_SHARE;
use crate::runtime::{Interrupt, Limit, unless_short_of_memory};

/// Says of any position on a board whether it can reach a goal. Many threads may ask it at once.
pub struct WinningTable {
    board: Board,
    goal: Goal,
    /// All the board's holes.
    holes: Position,
    winning: Box<dyn PositionSet>,
}

impl WinningTable {
    /// Builds the table, which must fit in memory.
    pub fn new(board: &Board, goal: Goal, context: &Context) -> Result<Self, Limit> {
        Ok(Self {
            board: board.clone(),
            goal,
            holes: board.full(),
            winning: find_winning(board, goal, &context.in_memory())?,
        })
    }

    /// Whether the goal can be reached from `position`. With a peg off the board, it cannot.
    #[inline]
    pub fn can_win(&self, position: &Position) -> bool {
        self.holes.contains_all(*position) && self.winning.contains_words(position.words())
    }

    /// The jumps from `position` to the goal, if there are any.
    pub fn solution(&self, mut position: Position) -> Option<Vec<Jump>> {
        if !self.can_win(&position) {
            return None;
        }
        let mut jumps = Vec::new();
        while !self.goal.is_met(position) {
            let wins = |jump: &Jump| self.can_win(&jump.toggle(position));
            let jump = self.board.legal_jumps(position).find(wins);
            let jump = jump.expect("a winning position meets the goal or has a winning jump");
            position = jump.toggle(position);
            jumps.push(jump);
        }
        Some(jumps)
    }
}

/// As for the other questions, breadth-first search gets a short trial before the sweep, and a
/// second one if the sweep does not fit.
fn find_winning(
    board: &Board,
    goal: Goal,
    context: &Context,
) -> Result<Box<dyn PositionSet>, Limit> {
    if let Some(plan) = SweepPlan::new(board, goal)
        && plan.bytes() <= context.budget.free_memory() as u64
    {
        match list_winning(board, goal, &context.with_slice(plan.work() / TRIAL_SHARE)) {
            Err(Interrupt::SliceEnded | Interrupt::MEMORY) => {}
            outcome => return outcome.map_err(Interrupt::into_limit),
        }
        if let Some(swept) = unless_short_of_memory(plan.sweep(context))? {
            return Ok(swept);
        }
    }
    list_winning(board, goal, context).map_err(Interrupt::into_limit)
}
