//! A finished sweep, kept whole, which answers for any position with one lookup.

use pegsol_rules::{Goal, Jump, Position, Problem};

use super::lanes::has_lane;
use super::level::Level;
use super::plan::Plan;
use super::run::Sweep;
use super::steps::Direction;
use crate::{Budget, Limit};

/// A set of positions of one class.
#[derive(Debug)]
pub struct Table {
    pub plan: Plan,
    pub levels: Vec<Level>,
}

impl Table {
    /// The positions of the plan's class from which `goal` can be reached.
    pub fn winning(plan: Plan, goal: Goal, budget: &Budget) -> Result<Self, Limit> {
        let levels = Sweep::new(&plan, Direction::Backwards, plan.winners(goal), budget)?.finish(budget)?;
        Ok(Self { plan, levels })
    }

    /// The positions that can arise in `problem`, but for some that are too light to reach its goal.
    pub fn reachable(plan: Plan, problem: &Problem, budget: &Budget) -> Result<Self, Limit> {
        let levels = super::towards_goal(&plan, problem, budget)?.finish(budget)?;
        Ok(Self { plan, levels })
    }

    /// Whether it holds `position`, which must have its class.
    pub fn contains(&self, position: Position) -> bool {
        let (plan, layout) = (&self.plan, &self.plan.layout);
        let pegs = layout.encode(position);
        let (row, turn) = plan.row_of(pegs & layout.high_mask());
        let (turn, row) = (&plan.turns[turn], self.levels[layout.weigh(pegs)].row(row));
        let block = usize::from(turn.places[(pegs & layout.low_mask()) as usize]) * plan.lanes.vectors();
        !row.is_empty() && has_lane(&row[block..], plan.lanes.lane(turn.image.of(pegs)))
    }

    /// A solution, if the start is in this table of the problem's winning positions.
    pub fn solution(&self, problem: &Problem) -> Option<Vec<Jump>> {
        let (mut position, mut jumps) = (problem.start(), Vec::new());
        while !problem.goal().is_met(position) {
            let jump = problem.board().legal_jumps(position).find(|jump| self.contains(jump.toggle(position)))?;
            position = jump.toggle(position);
            jumps.push(jump);
        }
        Some(jumps)
    }
}
