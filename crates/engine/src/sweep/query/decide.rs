//! Decides a problem by sweeping from its start until a position wins.

use std::ops::Range;

use pegsol_rules::{Position, Problem};
use serde::{Deserialize, Serialize};

use super::{forecast, passes};
use crate::answer::Decision;
use crate::context::Context;
use crate::paths::trace_back;
use crate::runtime::Limit;
use crate::sweep::driver::{Keeping, Sweep, SweepRecord};
use crate::sweep::plan::Plan;
use crate::sweep::storage::{Level, find};

/// Most problems that come this far are lost, and showing that takes only a window of levels. So
/// the first sweep keeps no more. If it finds a win, a second one keeps all, to trace the way back.
pub fn decide(plan: &Plan, problem: &Problem, context: &Context) -> Result<Decision, Limit> {
    let saved = SweepRecord::load(context)?;
    let is_known_to_win = saved.is_some_and(|(record, _)| record.keeping == Keeping::All);
    if !is_known_to_win {
        let mut sweep = passes::towards_goal(plan, problem, Keeping::Window, context)?;
        if find_finish(&mut sweep, plan, problem, context)?.is_none() {
            return Ok(Decision::of_search(None));
        }
    }

    forecast::report(&plan.layout, problem.start(), Keeping::All, context);
    let mut sweep = passes::towards_goal(plan, problem, Keeping::All, context)?;
    let Some(finish) = find_finish(&mut sweep, plan, problem, context)? else {
        return Err(
            context.broken_invariant("a second sweep has missed the win that the first one found")
        );
    };
    let levels = sweep.into_levels();
    let was_reached = |position| levels.contains(plan, position, context);
    Ok(Decision::Solved(trace_back(
        problem,
        finish,
        &was_reached,
        context,
    )?))
}

/// A winning position. The least of a level is taken, which depends on neither batches nor ranks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Finish {
    /// The index of the pattern that it fits.
    winner: usize,
    row: usize,
    pegs: u64,
}

/// Sweeps until it meets a winning position.
fn find_finish(
    sweep: &mut Sweep,
    plan: &Plan,
    problem: &Problem,
    context: &Context,
) -> Result<Option<Position>, Limit> {
    let winners = plan.winners(problem.goal());
    loop {
        let mut found = Vec::new();
        let mut inspect = |level: &Level, chunks: Range<usize>| {
            for (winner, pattern) in winners.iter().enumerate() {
                if let Some(pegs) = find(plan, level, chunks.clone(), pattern, context.backend) {
                    let (row, _) = plan.row_of(pegs & plan.layout.high_mask());
                    found.push(Finish { winner, row, pegs });
                }
            }
            Ok(())
        };
        if !sweep.advance(&mut inspect)? {
            return Ok(None);
        }
        let least_of_each_rank = context.ranks().gather(found.into_iter().min());
        if let Some(finish) = least_of_each_rank.into_iter().flatten().min() {
            return Ok(Some(plan.decode(finish.pegs)));
        }
    }
}
