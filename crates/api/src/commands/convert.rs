//! `convert`: rewrites moves in another notation, or in reverse.

use pegsol_notation::moves::Notation;
use pegsol_notation::problem_file;
use pegsol_rules::{Goal, Problem, toggle_all};
use serde::Serialize;

use crate::error::Error;
use crate::input::ParsedProblem;

/// The answer to `convert`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ConvertAnswer {
    /// The moves.
    pub text: String,
    /// The problem that they are played in, as a problem file on one line.
    pub problem: String,
}

/// The given moves in `notation`. In `reverse`, they lead from the complement of their end to the
/// complement of their start.
pub fn convert(
    parsed: &ParsedProblem,
    notation: Notation,
    reverse: bool,
) -> Result<ConvertAnswer, Error> {
    let mut jumps = parsed.legal_moves()?;
    let mut converted = parsed.clone();
    if reverse {
        let board = parsed.problem.board();
        let start = parsed.problem.start();
        let end = toggle_all(start, &jumps);
        let goal = Goal::Exact(board.complement(start));
        converted.problem = Problem::new(board.clone(), board.complement(end), goal);
        jumps.reverse();
    }
    Ok(ConvertAnswer {
        text: converted.write_moves(&jumps, notation)?,
        problem: problem_file::write_line(&converted.problem, None),
    })
}
