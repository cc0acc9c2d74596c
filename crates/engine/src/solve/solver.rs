//! Decides problems one after another, and keeps the tables that pay for themselves.

use std::fmt;

use pegsol_rules::{Position, Problem};

use super::family::Family;
use crate::answer::{Decision, Refutation};
use crate::context::Context;
use crate::options::solver as options;
use crate::runtime::{Interrupt, Limit, unless_slice_ended};

/// Solves problems. When many share a board and a goal, it builds the table that answers them all.
#[derive(Default)]
pub struct Solver {
    /// The one that was used last comes last.
    families: Vec<Family>,
}

impl Solver {
    /// The work of a problem's first turn, when several share the time.
    pub const FIRST_TURN: u64 = options::FIRST_TURN;

    /// The work of one of a problem's turns, which are counted from 0.
    pub(crate) fn turn_work(problem: &Problem, turn: u32) -> u64 {
        let to_clear = options::FIRST_TURN_PER_HOLE * problem.board().size() as u64;
        let growth = options::TURN_GROWTH.saturating_pow(turn);
        Self::FIRST_TURN.max(to_clear).saturating_mul(growth)
    }

    /// Decides a problem.
    pub fn solve(&mut self, problem: &Problem, context: &Context) -> Result<Decision, Limit> {
        self.decide(problem, context).map_err(Interrupt::into_limit)
    }

    /// Decides a problem, or gives `None` if that takes more than about so much work.
    pub fn solve_within(
        &mut self,
        problem: &Problem,
        work: u64,
        context: &Context,
    ) -> Result<Option<Decision>, Limit> {
        unless_slice_ended(self.decide(problem, &context.with_slice(work)))
    }

    /// Decides several problems. They take turns that grow, so a hard one keeps no easy one waiting.
    pub fn solve_all(
        &mut self,
        problems: &[Problem],
        context: &Context,
    ) -> Vec<Result<Decision, Limit>> {
        let mut outcomes = vec![None; problems.len()];
        let mut turn = 0;
        while outcomes.contains(&None) {
            for (problem, outcome) in problems.iter().zip(&mut outcomes) {
                if outcome.is_some() {
                    continue;
                }
                let work = Self::turn_work(problem, turn);
                *outcome = match context.budget.check() {
                    Ok(()) => self.solve_within(problem, work, context).transpose(),
                    Err(limit) => Some(Err(limit)),
                };
            }
            turn += 1;
        }
        outcomes.into_iter().flatten().collect()
    }

    /// Gets ready for many questions on the board, the goal and the class of a problem.
    ///
    /// If their table is quick to build, it gives the test of whether a position of that class can
    /// be won.
    pub fn winning(
        &mut self,
        problem: &Problem,
        context: &Context,
    ) -> Option<impl Fn(Position) -> bool + use<'_>> {
        if !problem.class_allows() {
            return None;
        }
        let family = self.family(problem);
        family.build_table_within(options::QUICK_TABLE_WORK, problem, context);
        let table = family.table()?;
        Some(|position| table.contains(position))
    }

    fn decide(&mut self, problem: &Problem, context: &Context) -> Result<Decision, Interrupt> {
        if problem.goal().is_met(problem.start()) {
            return Ok(Decision::Solved(Vec::new()));
        }
        if !problem.class_allows() {
            return Ok(Decision::Impossible(Refutation::Class));
        }
        let mut outcome = self.family(problem).decide(problem, context);
        if outcome == Err(Interrupt::MEMORY) && self.drop_tables() {
            outcome = self.family(problem).decide(problem, context);
        }
        if let Ok(Decision::Solved(jumps)) = &outcome {
            debug_assert!(problem.is_solved_by(jumps));
        }
        outcome
    }

    /// The family of a problem, which becomes the one that was used last.
    fn family(&mut self, problem: &Problem) -> &mut Family {
        let mut family = Family::of(problem);
        if let Some(known) = self
            .families
            .iter()
            .rposition(|known| known.is_same_as(&family))
        {
            family = self.families.remove(known);
        }
        if self.families.len() == options::MAX_FAMILIES {
            self.families.remove(0);
        }
        self.families.push_mut(family)
    }

    /// Frees the memory of all tables, and says whether there was one.
    fn drop_tables(&mut self) -> bool {
        let count = self.families.len();
        self.families.retain(|family| family.table().is_none());
        self.families.len() < count
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
