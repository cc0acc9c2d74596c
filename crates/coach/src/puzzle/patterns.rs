//! Starts that look good: their pegs hang together, and their left half mirrors their right.
//!
//! Taking jumps back seldom leads to one. So these are drawn first, and may turn out impossible.

use std::collections::BTreeSet;

use pegsol_rules::{Board, Hole, Position, Problem, Symmetry};

use super::random::Random;

/// The patterns that are drawn for each size.
const ATTEMPTS: usize = 4000;

/// Different patterns of `size` pegs whose class allows the goal.
pub fn symmetric_patterns(setting: &Problem, size: usize, random: &mut Random) -> Vec<Position> {
    let board = setting.board();
    let Some(mirror) = plainest_symmetry(board) else {
        return Vec::new();
    };
    let mut seen = BTreeSet::new();
    let mut patterns = Vec::new();
    for _ in 0..ATTEMPTS {
        if let Some(pegs) = draw(board, mirror, size, random)
            && seen.insert(pegs)
            && setting.with_start(pegs).class_allows()
        {
            patterns.push(pegs);
        }
    }
    patterns
}

/// The same puzzle, turned so that it mirrors left and right if it can.
pub fn upright(setting: &Problem, pegs: Position) -> Position {
    let board = setting.board();
    let Some(mirror) = plainest_symmetry(board) else {
        return pegs;
    };
    let symmetries = setting.with_start(board.full()).symmetries();
    let mut images = symmetries.iter().map(|symmetry| symmetry.position(pegs));
    images.find(|&image| mirror.keeps(image)).unwrap_or(pegs)
}

/// The mirror that swaps left and right, or else any symmetry but the identity.
fn plainest_symmetry(board: &Board) -> Option<&Symmetry> {
    let keeps_rows = |symmetry: &&Symmetry| {
        let row = |hole| board.cell(hole).row;
        board
            .holes()
            .all(|hole| row(symmetry.hole(hole)) == row(hole))
    };
    let others = &board.symmetries()[1..];
    others.iter().find(keeps_rows).or(others.first())
}

/// Grows a pattern from a hole that is its own image or touches it. It may miss the size by a peg,
/// and then fails.
fn draw(board: &Board, mirror: &Symmetry, size: usize, random: &mut Random) -> Option<Position> {
    let touches_image = |&hole: &Hole| {
        let image = mirror.hole(hole);
        image == hole || board.neighbours(hole).any(|neighbour| neighbour == image)
    };
    let mut choices: Vec<Hole> = board.holes().filter(touches_image).collect();
    let mut pegs = Position::EMPTY;
    while pegs.len() < size {
        let mut hole = random.pick(&choices)?;
        while !pegs.contains(hole) {
            pegs.insert(hole);
            hole = mirror.hole(hole);
        }
        let around: Position = pegs.iter().flat_map(|peg| board.neighbours(peg)).collect();
        choices = (around - pegs).iter().collect();
    }
    (pegs.len() == size).then_some(pegs)
}
