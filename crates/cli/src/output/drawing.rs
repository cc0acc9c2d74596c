//! Boards in characters: one position, or a diagram for each move.

use pegsol_api::text::StepMark;
use pegsol_notation::{Naming, Sketch};
use pegsol_rules::{Hole, Jump, Position, Problem};

use super::layout::{Panel, align_right};
use super::style::{BAD, FAINT, GOOD, STRONG, UNSURE, paint, shown_width};

/// A board with its names, and any mark on each hole.
pub fn marked(naming: &Naming, mark: impl Fn(Hole) -> String) -> Vec<String> {
    let widths = naming.board().holes().map(|hole| shown_width(&mark(hole)));
    let width = widths.max().unwrap_or(1);
    let aligned_mark = |hole| align_right(&mark(hole), width);
    Sketch::new(naming, width).draw(aligned_mark, |label| paint(FAINT, label))
}

pub fn position(naming: &Naming, pegs: Position) -> Vec<String> {
    before_step(naming, pegs, |_| None)
}

/// The start of a problem, with the usual names.
pub fn start(problem: &Problem) -> Vec<String> {
    position(&Naming::usual(problem.board()), problem.start())
}

/// A position, with marks for what is about to be played.
pub fn before_step(
    naming: &Naming,
    pegs: Position,
    mark_on: impl Fn(Hole) -> Option<StepMark>,
) -> Vec<String> {
    marked(naming, |hole| match mark_on(hole) {
        Some(mark @ StepMark::Removed) => paint(BAD, mark.symbol()),
        Some(mark @ (StepMark::Jumper | StepMark::Landing)) => paint(GOOD, mark.symbol()),
        Some(mark) => paint(UNSURE, mark.symbol()),
        None if pegs.contains(hole) => paint(STRONG, "o"),
        None => paint(FAINT, "."),
    })
}

/// The same for the jumps of one move.
pub fn before_move(naming: &Naming, pegs: Position, jumps: &[Jump]) -> Vec<String> {
    before_step(naming, pegs, |hole| StepMark::before_jumps(jumps, hole))
}

/// The position before each move, under that move's name, and then the end.
pub fn game(naming: &Naming, mut pegs: Position, jumps: &[Jump]) -> Vec<Panel> {
    let mut panels = Vec::new();
    for (number, jumps_of_move) in (1..).zip(pegsol_rules::moves(jumps)) {
        let caption = format!("{number}. {}", naming.one_move(jumps_of_move));
        panels.push(Panel::new(
            &caption,
            before_move(naming, pegs, jumps_of_move),
        ));
        for jump in jumps_of_move {
            pegs = jump.toggle(pegs);
        }
    }
    panels.push(Panel::new("End", position(naming, pegs)));
    panels
}
