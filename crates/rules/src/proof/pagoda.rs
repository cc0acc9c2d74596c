//! Checks a proof by weights: a pagoda function, or one leaf of an integer proof.
//!
//! Each hole has a weight, and a position weighs the sum of its pegs. A jump loses the weights of
//! `from` and `over`, and gains that of `to`:
//!
//! ```text
//!   weights    1 2 2
//!   before     o o .       weighs 3
//!   after      . . o       weighs 2, so the jump loses 1
//! ```
//!
//! The jumps of a game together lose exactly the weight of its start less that of its end. So a
//! winning game loses at most the weight of the start less that of the lightest winning position.
//! If the jumps must lose more than that, no game wins.

use num_bigint::BigInt;

use crate::board::Board;
use crate::position::Position;
use crate::problem::{Goal, Problem};
use crate::proof::data::Weights;
use crate::proof::flaw::Flaw;

/// Bounds on how often a game plays one jump.
#[derive(Clone, Copy)]
pub(super) struct JumpCount {
    pub at_least: u32,
    /// `None` if there is no upper bound.
    pub at_most: Option<u32>,
}

/// For each of the board's jumps, the bounds that every game meets.
pub(super) fn unbounded_counts(board: &Board) -> Vec<JumpCount> {
    let unbounded = JumpCount {
        at_least: 0,
        at_most: None,
    };
    vec![unbounded; board.jumps().len()]
}

/// Succeeds only if no game wins that plays each jump of the board as often as `counts` allows.
pub(super) fn check_weights(
    problem: &Problem,
    weights: &Weights,
    counts: &[JumpCount],
) -> Result<(), Flaw> {
    let board = problem.board();
    let by_hole = weights_by_hole(board, weights)?;
    let spare = weigh(problem.start(), &by_hole) - lightest_win(problem, &by_hole)?;
    let lost = least_loss(board, &by_hole, counts)?;
    if lost <= spare {
        return Err(Flaw::EnoughWeight {
            spare: spare.to_string(),
            lost: lost.to_string(),
        });
    }
    Ok(())
}

pub(super) fn weights_by_hole(board: &Board, weights: &Weights) -> Result<Vec<BigInt>, Flaw> {
    let mut by_hole = vec![BigInt::ZERO; board.size()];
    for (&cell, weight) in weights {
        let hole = board.hole_named(cell).ok_or(Flaw::OffBoard { cell })?;
        by_hole[hole.index()] = weight.0.clone();
    }
    Ok(by_hole)
}

fn weigh(position: Position, weights: &[BigInt]) -> BigInt {
    position.iter().map(|hole| &weights[hole.index()]).sum()
}

/// The weight of the lightest winning position.
pub(super) fn lightest_win(problem: &Problem, weights: &[BigInt]) -> Result<BigInt, Flaw> {
    let board = problem.board();
    match problem.goal() {
        Goal::Any => Ok(weights.iter().min().cloned().unwrap_or_default()),
        Goal::Exact(end) => Ok(weigh(end, weights)),
        Goal::Reach(target) => {
            // The target alone is the lightest only if no other peg could make it lighter.
            for hole in board.complement(target).iter() {
                if weights[hole.index()] < BigInt::ZERO {
                    return Err(Flaw::NegativeLeftover {
                        cell: board.name(hole),
                    });
                }
            }
            Ok(weigh(target, weights))
        }
    }
}

/// The least weight that a game within `counts` loses: it plays each jump that loses weight as
/// seldom as it may, and each jump that gains weight as often as it may.
pub(super) fn least_loss(
    board: &Board,
    weights: &[BigInt],
    counts: &[JumpCount],
) -> Result<BigInt, Flaw> {
    let mut total = BigInt::ZERO;
    for (jump, count) in board.jumps().iter().zip(counts) {
        let loss =
            &weights[jump.from.index()] + &weights[jump.over.index()] - &weights[jump.to.index()];
        if loss >= BigInt::ZERO {
            total += loss * count.at_least;
        } else if let Some(at_most) = count.at_most {
            total += loss * at_most;
        } else {
            return Err(Flaw::JumpGains {
                from: board.name(jump.from),
                to: board.name(jump.to),
            });
        }
    }
    Ok(total)
}
