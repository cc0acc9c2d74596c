//! Boards and proofs in plain characters, for the libraries. The command draws its own, in colour.

use pegsol_notation::{Naming, Sketch};
use pegsol_rules::proof::Proof;
use pegsol_rules::{Board, Hole, Position, Problem};

use super::explain::{START, explain};

/// A position, with the names of the rows and columns.
pub fn draw_position(board: &Board, pegs: Position) -> String {
    draw_marks(board, |hole| if pegs.contains(hole) { "o" } else { "." })
}

/// The argument of a proof that has been checked, in paragraphs and drawings.
pub fn argument(problem: &Problem, proof: &Proof) -> String {
    let board = problem.board();
    let mut paragraphs = Vec::new();
    for figure in explain(problem, proof, START) {
        paragraphs.push(match figure.finish {
            Some(finish) => format!("For a last peg on {finish}: {}", figure.before),
            None => figure.before,
        });
        if !figure.marks.is_empty() {
            paragraphs.push(draw_marks(board, |hole| {
                match figure.marks[&board.name(hole)].as_str() {
                    "" => ".",
                    mark => mark,
                }
            }));
        }
        paragraphs.push(figure.after);
    }
    paragraphs.join("\n\n")
}

fn draw_marks<'a>(board: &Board, mark: impl Fn(Hole) -> &'a str) -> String {
    let width = board
        .holes()
        .map(|hole| mark(hole).len())
        .max()
        .unwrap_or(1);
    let aligned_mark = |hole| format!("{:>width$}", mark(hole));
    let lines = Sketch::new(&Naming::usual(board), width).draw(aligned_mark, str::to_owned);
    lines.join("\n")
}
