//! Recovers the jumps that lead to a position.

use pegsol_rules::{Jump, Position, Problem};

/// The jumps from the start to `end`, through positions that an exhaustive search has `reached`.
pub fn back_from(problem: &Problem, mut end: Position, reached: impl Fn(Position) -> bool) -> Vec<Jump> {
    let (board, mut jumps) = (problem.board(), Vec::new());
    while end != problem.start() {
        let mut last_jumps = board.legal_jumps(board.complement(end));
        let jump = last_jumps.find(|jump| reached(jump.toggle(end))).expect("a reached position has a reached parent");
        end = jump.toggle(end);
        jumps.push(jump);
    }
    jumps.reverse();
    jumps
}
