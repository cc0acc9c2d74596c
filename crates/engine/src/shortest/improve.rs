//! The entries to the search for the fewest moves.

use std::slice;

use pegsol_rules::{Jump, Problem};

use super::game::{Game, Shortest};
use super::turns::Searches;
use crate::bitboard::at_width;
use crate::context::{Context, Resumable};
use crate::runtime::{Interrupt, unless_slice_ended};

/// Improves on a solution until it is proved shortest, or the budget runs out.
pub fn shorten(problem: &Problem, jumps: Vec<Jump>, context: &Context) -> Shortest {
    let start = problem.start();
    shorten_any(slice::from_ref(problem), Game { start, jumps }, context)
}

/// Improves on a solution for about so much work. If only that runs out, `stopped` is `None`.
pub fn shorten_within(
    problem: &Problem,
    jumps: Vec<Jump>,
    work: u64,
    context: &Context,
) -> Shortest {
    shorten(problem, jumps, &context.with_slice(work))
}

/// Looks for the shortest solution of any of some problems, given a solution of one of them.
///
/// They must share a board and a goal, and their starts must have equally many pegs.
pub fn shorten_any(problems: &[Problem], game: Game, context: &Context) -> Shortest {
    let mut problems = problems.to_vec();
    problems.retain(Problem::class_allows);
    let mut best = Shortest {
        game,
        lower_bound: 0,
        stopped: None,
    };
    if let Some(won) = problems.iter().find(|problem| problem.is_solved_by(&[])) {
        best.game = Game {
            start: won.start(),
            jumps: Vec::new(),
        };
        return best;
    }
    let outcome = at_width!(problems[0].board(), N => improve::<N>(&problems, &mut best, context));
    best.stopped = unless_slice_ended(outcome).err();
    best
}

fn improve<const N: usize>(
    problems: &[Problem],
    best: &mut Shortest,
    context: &Context,
) -> Result<(), Interrupt> {
    let context = &context.keyed_by(&problems[0], None)?;
    let mut searches = Searches::<N>::new(problems, best, context);
    if let Some(checkpointer) = context.checkpointer() {
        searches.resume(checkpointer)?;
    }
    let outcome = searches.run();
    // A run that the caller has stopped is saved already.
    if let (Some(checkpointer), Ok(()) | Err(Interrupt::MEMORY)) = (context.checkpointer(), outcome)
    {
        searches.save(checkpointer)?;
    }
    outcome
}
