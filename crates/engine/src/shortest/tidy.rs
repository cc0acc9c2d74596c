//! Makes a solution easier to follow, with a moment's work.
//!
//! The solver's own solutions hop about the board, with a new peg for nearly every jump. A few narrow
//! beams find one in which pegs jump on. It is not proved shortest, and seldom is.

use pegsol_rules::{Jump, Problem, move_count};

use super::jump_beams::run_round;
use crate::context::Context;
use crate::options::shortest::{TIDY_ROUNDS, TIDY_WORK};

/// A solution with no more moves than `jumps`. On a board of more than 64 holes, where a beam takes
/// more than a moment, it is the same.
pub fn tidy(problem: &Problem, mut jumps: Vec<Jump>, context: &Context) -> Vec<Jump> {
    if problem.board().size() > u64::BITS as usize {
        return jumps;
    }
    let context = &context.in_memory().with_slice(TIDY_WORK);
    for round in 0..TIDY_ROUNDS {
        let moves = move_count(&jumps);
        if moves <= 1 {
            break;
        }
        match run_round::<1>(problem, round, moves - 1, context) {
            Ok(Some(shorter)) => jumps = shorter,
            Ok(None) => {}
            Err(_) => break,
        }
    }
    jumps
}
