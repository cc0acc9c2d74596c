//! A finished sweep, kept whole, which answers for any position with one lookup.

use pegsol_rules::{Goal, Jump, Position, Problem};

use std::hint::select_unpredictable;

use super::lanes::{VECTOR_BITS, WORD_BITS};
use super::level::Level;
use super::plan::Plan;
use super::run::Sweep;
use super::steps::Direction;
use crate::vector::{Vector, WORDS};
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

    /// The positions that lie on a solution of `problem`.
    pub fn on_solutions(plan: Plan, problem: &Problem, budget: &Budget) -> Result<Self, Limit> {
        let Self { plan, levels: reachable } = Self::reachable(plan, problem, budget)?;
        let sweep = Sweep::new(&plan, Direction::Backwards, plan.winners(problem.goal()), budget)?;
        let levels = sweep.within(&reachable).finish(budget)?;
        Ok(Self { plan, levels })
    }

    /// The positions that can arise in `problem`, but for some that are too light to reach its goal.
    pub fn reachable(plan: Plan, problem: &Problem, budget: &Budget) -> Result<Self, Limit> {
        let levels = super::towards_goal(&plan, problem, budget)?.finish(budget)?;
        Ok(Self { plan, levels })
    }

    /// Whether it holds `position`, which must have its class.
    pub fn contains(&self, position: Position) -> bool {
        self.contains_word(position.words()[0])
    }

    /// The same, for the one word of a position.
    #[inline(always)]
    pub fn contains_word(&self, word: u64) -> bool {
        let (plan, low_mask) = (&self.plan, self.plan.layout.low_mask());
        let pegs = plan.encoder.of(word);
        let ((row, turn), low) = (plan.row_of(pegs & plan.layout.high_mask()), (pegs & low_mask) as usize);
        let row = self.levels[usize::from(plan.highs[row].weight + plan.low_weights[low])].row(row);
        let (turn, vectors) = (&plan.turns[turn], plan.lanes.vectors());
        let lane = plan.lanes.lane(if plan.turns.len() == 1 { pegs } else { turn.image.of(pegs) });
        // Whether the row is stored is a toss-up, so a branch on it would cost more than the rest.
        let at = usize::from(turn.places[low]) * vectors + (lane >> VECTOR_BITS);
        let row = select_unpredictable(row.is_empty(), &[Vector::ZERO][..], row);
        row[at.min(row.len() - 1)].0[(lane >> WORD_BITS) % WORDS] >> (lane % 64) & 1 == 1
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
