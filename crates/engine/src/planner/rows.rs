//! Decides a problem on one row, where the methods need not take turns.

use pegsol_rules::Problem;

use super::schedule::PROOFS;
use crate::answer::Decision;
use crate::context::Context;
use crate::method::{Decide, Method};
use crate::options::planner::{MIN_PROOF_WORK, MIN_ROW};
use crate::prove::Prover;
use crate::row::Row;
use crate::runtime::Interrupt;

/// The problem as a row, if it is one that is long enough for the search along it to pay.
pub fn long_row(problem: &Problem) -> Option<Row<'_>> {
    Row::of(problem).filter(|_| problem.board().size() >= MIN_ROW)
}

/// The decision on a problem, if it is on such a row.
pub fn decide_row(problem: &Problem, context: &Context) -> Result<Option<Decision>, Interrupt> {
    let Some(row) = long_row(problem) else {
        return Ok(None);
    };
    if let Some(jumps) = row.solution(&context.budget)? {
        return Ok(Some(Decision::Solved(jumps)));
    }
    // A quick proof says more than "every way was tried". Whatever stops it, the verdict stands.
    let context = &context.with_slice(MIN_PROOF_WORK);
    for kind in PROOFS {
        match Prover(kind).answer(&mut Decide { problem }, context) {
            Ok(Some(decision)) => return Ok(Some(decision)),
            Ok(None) => {}
            Err(_) => break,
        }
    }
    Ok(Some(Decision::of_search(None)))
}
