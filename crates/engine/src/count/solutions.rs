//! Counts and lists solutions, and counts games.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use pegsol_rules::{Goal, Jump, Position, Problem};

use super::walk::{Games, count_games};
use super::ways::Solutions;
use crate::context::Context;
use crate::method::FindWinning;
use crate::planner::{answer_exhaustively, layout_if_sweep_pays};
use crate::runtime::{Limit, unless_short_of_memory};
use crate::sweep::Table;

/// The solutions of a problem.
pub fn solutions(problem: &Problem, context: &Context) -> Result<Solutions, Limit> {
    let context = &context.keyed_by(problem, None)?;
    unless_saved(Games::WON_ENTRY, context, &|| {
        if !problem.class_allows() {
            return Ok(Solutions::default());
        }
        let winning = answer_exhaustively(&mut FindWinning { problem }, context)?;
        // Only the walk can be resumed.
        if context.checkpointer().is_none()
            && let Some((count, chance)) =
                unless_short_of_memory(winning.count_solutions(problem, context))?.flatten()
        {
            let count = count.into();
            return Ok(Solutions { count, chance });
        }
        Ok(count_games(problem, Games::Won(winning.as_ref()), context)?.total)
    })
}

/// The sequences of jumps that end where no jump is legal, won or not.
pub fn games(problem: &Problem, context: &Context) -> Result<BigUint, Limit> {
    let context = &context.keyed_by(problem, None)?;
    // Without its goal, the problem may have more symmetries.
    let problem = &problem.with_goal(Goal::Any);
    let games = unless_saved(Games::ALL_ENTRY, context, &|| {
        if let Some(by_length) = games_in_table(problem, context)? {
            let count = by_length.into_iter().sum();
            return Ok(Solutions { count, chance: 0.0 });
        }
        Ok(count_games(problem, Games::All, context)?.total)
    })?;
    Ok(games.count)
}

/// How many of those games have each number of jumps, from none on.
pub fn games_by_length(problem: &Problem, context: &Context) -> Result<Vec<BigUint>, Limit> {
    let problem = &problem.with_goal(Goal::Any);
    let context = &context.streaming();
    match games_in_table(problem, context)? {
        Some(by_length) => Ok(by_length),
        None => Ok(count_games(problem, Games::All, context)?.by_length),
    }
}

/// The same, if a sweep's table serves. It is many times as quick as the walk, but cannot be
/// resumed or spilled.
fn games_in_table(problem: &Problem, context: &Context) -> Result<Option<Vec<BigUint>>, Limit> {
    if context.checkpointer().is_some() {
        return Ok(None);
    }
    let Some(layout) = layout_if_sweep_pays(problem, &context.in_memory())? else {
        return Ok(None);
    };
    let counted = unless_short_of_memory(Table::games_by_length(layout, problem, context))?;
    Ok(counted
        .flatten()
        .map(|counts| counts.into_iter().map(BigUint::from).collect()))
}

/// The answer that the checkpoint has under `name`, or else that of `count`, which is then saved.
fn unless_saved(
    name: &str,
    context: &Context,
    count: &dyn Fn() -> Result<Solutions, Limit>,
) -> Result<Solutions, Limit> {
    let Some(checkpointer) = context.checkpointer() else {
        return count();
    };
    if let Some(saved) = checkpointer.load_answer::<Solutions>(name)? {
        checkpointer.require(saved.is_possible(), "its chance of winning makes no sense")?;
        return Ok(saved);
    }
    let answer = count()?;
    checkpointer.save_answer(name, &answer)?;
    Ok(answer)
}

/// Is shown solutions one by one, until it breaks.
type VisitSolution<'a> = &'a mut dyn FnMut(&[Jump]) -> ControlFlow<()>;

/// A position that a depth-first search has yet to visit.
struct Pending {
    position: Position,
    /// The number of jumps that lead to its parent.
    depth: usize,
    /// The jump from there, unless it is the start.
    jump: Option<Jump>,
}

/// Shows `visit` the solutions, in the order of their jumps.
pub fn list_solutions(
    problem: &Problem,
    context: &Context,
    visit: VisitSolution,
) -> Result<(), Limit> {
    if !problem.class_allows() {
        return Ok(());
    }
    let winning = answer_exhaustively(&mut FindWinning { problem }, &context.streaming())?;
    let fetched = winning.fetch(0..=problem.start().len(), &context.budget)?;
    let winning = fetched.as_deref().unwrap_or(winning.as_ref());
    let mut stack = vec![Pending {
        position: problem.start(),
        depth: 0,
        jump: None,
    }];
    let mut jumps = Vec::new();
    while let Some(Pending {
        position,
        depth,
        jump,
    }) = stack.pop()
    {
        jumps.truncate(depth);
        jumps.extend(jump);
        if problem.goal().is_met(position) {
            context.budget.check()?;
            if visit(&jumps).is_break() {
                break;
            }
            continue;
        }
        let first_child = stack.len();
        for jump in problem.board().legal_jumps(position) {
            let child = jump.toggle(position);
            if winning.contains_words(child.words()) {
                stack.push(Pending {
                    position: child,
                    depth: jumps.len(),
                    jump: Some(jump),
                });
            }
        }
        stack[first_child..].reverse();
    }
    Ok(())
}
