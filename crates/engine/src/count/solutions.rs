//! Counts and lists solutions, and counts games.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use pegsol_rules::{Goal, Jump, Position, Problem};

use super::walk::{Games, count_games};
use super::ways::Solutions;
use crate::context::Context;
use crate::method::FindWinning;
use crate::planner::answer_exhaustively;
use crate::runtime::Limit;

/// The solutions of a problem.
pub fn solutions(problem: &Problem, context: &Context) -> Result<Solutions, Limit> {
    let context = &context.keyed_by(problem, None)?;
    unless_saved(Games::WON_ENTRY, context, &|| {
        if !problem.class_allows() {
            return Ok(Solutions::default());
        }
        let winning = answer_exhaustively(&mut FindWinning { problem }, context)?;
        Ok(count_games(problem, Games::Won(winning.as_ref()), context)?.total)
    })
}

/// The sequences of jumps that end where no jump is legal, won or not.
pub fn games(problem: &Problem, context: &Context) -> Result<BigUint, Limit> {
    let context = &context.keyed_by(problem, None)?;
    // Without its goal, the problem may have more symmetries.
    let problem = &problem.with_goal(Goal::Any);
    let games = unless_saved(Games::ALL_ENTRY, context, &|| {
        Ok(count_games(problem, Games::All, context)?.total)
    })?;
    Ok(games.count)
}

/// How many of those games have each number of jumps, from none on.
pub fn games_by_length(problem: &Problem, context: &Context) -> Result<Vec<BigUint>, Limit> {
    let problem = &problem.with_goal(Goal::Any);
    Ok(count_games(problem, Games::All, &context.in_memory())?.by_length)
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
