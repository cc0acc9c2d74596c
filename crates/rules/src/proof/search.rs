//! Checks a proof by search: layers of positions from which play cannot get out.
//!
//! ```text
//!   layer 1         start
//!                  /  |  \
//!   layer 2       o   o   x          o  listed in the layer, and no win
//!                / \ / \
//!   layer 3     x   o   x            x  too light under a pagoda function of the layer before
//!                  / \
//!                 x   x
//! ```
//!
//! Each jump from a listed position leads to one that is too light to win, or to one in the next
//! layer. So the positions of the last layer are lost, then those of the layer before, and so on
//! back to the start.
//!
//! A symmetry that keeps the jumps and the winning positions takes lost positions to lost ones. So
//! a layer need list only one image of a position.

use crate::board::Board;
use crate::jump::Jump;
use crate::name::Name;
use crate::position::{Hole, Position};
use crate::problem::{Goal, Problem};
use crate::proof::data::Search;
use crate::proof::flaw::Flaw;
use crate::proof::limits::{MAX_LAYER_PAGODAS, MAX_REGIONS, max_pagodas, max_positions};
use crate::proof::position_list::PositionSet;
use crate::proof::region::Region;
use crate::proof::scales::{Pagoda, Scales};
use crate::symmetry::{MAX_SYMMETRIES, Symmetry};

/// Succeeds only if the layers hold the start, and no play leads from them to a win.
pub(super) fn check_search(problem: &Problem, search: &Search) -> Result<(), Flaw> {
    check_size(problem, search)?;
    let board = problem.board();
    // Play keeps the class, so a last peg on any other hole is out of the question.
    let last_pegs = match problem.goal() {
        Goal::Any => Position::from_iter(problem.finishes()),
        _ => Position::EMPTY,
    };
    let mut symmetries = vec![Symmetry::new(board.holes().collect())];
    for (index, images) in search.symmetries.iter().enumerate() {
        let symmetry = read_symmetry(board, images)
            .filter(|symmetry| symmetry.keeps(problem.goal().holes()) && symmetry.keeps(last_pegs));
        symmetries.push(symmetry.ok_or(Flaw::FalseSymmetry {
            symmetry: index + 1,
        })?);
    }
    let regions = Region::read_all(problem, &search.regions, last_pegs)?;
    let most = max_pagodas(board, regions.iter().map(Region::patterns).sum());
    let uses: usize = search.layers.iter().map(|layer| layer.pagodas.len()).sum();
    if search.pagodas.len().max(uses) > most {
        let what = "pagoda functions";
        return Err(Flaw::SearchTooLarge { what, most });
    }
    let mut pagodas = Vec::new();
    for (index, weights) in search.pagodas.iter().enumerate() {
        let in_pagoda = |flaw| Flaw::InPagoda {
            pagoda: index,
            flaw: Box::new(flaw),
        };
        pagodas.push(Pagoda::checked(problem, weights, last_pegs, &regions).map_err(in_pagoda)?);
    }

    // The positions of the layer after the one that is being checked. All of them are lost.
    let mut lost = PositionSet::EMPTY;
    for (index, layer) in search.layers.iter().enumerate().rev() {
        let in_layer = |flaw| Flaw::InLayer {
            layer: index + 1,
            flaw: Box::new(flaw),
        };
        let mut scales =
            Scales::new(board, &regions, &pagodas, &layer.pagodas).map_err(in_layer)?;
        let positions = layer.positions.read(board).map_err(in_layer)?;
        check_layer(problem, &positions, &mut scales, &lost, &symmetries).map_err(in_layer)?;
        lost = positions;
    }
    let holds_start = |symmetry: &Symmetry| lost.contains(&symmetry.position(problem.start()));
    if !symmetries.iter().any(holds_start) {
        return Err(Flaw::MissingStart);
    }
    Ok(())
}

fn check_size(problem: &Problem, search: &Search) -> Result<(), Flaw> {
    let board = problem.board();
    let layer_pagodas = search.layers.iter().map(|layer| layer.pagodas.len());
    let in_a_layer = layer_pagodas.max().unwrap_or(0);
    for (what, count, most) in [
        ("positions", search.positions(), max_positions(board)),
        ("layers", search.layers.len(), board.size()),
        ("symmetries", search.symmetries.len(), MAX_SYMMETRIES),
        ("regions", search.regions.len(), MAX_REGIONS),
        ("pagoda functions in a layer", in_a_layer, MAX_LAYER_PAGODAS),
    ] {
        if count > most {
            return Err(Flaw::SearchTooLarge { what, most });
        }
    }
    Ok(())
}

/// Checks that no position wins, and that each jump leads to one that is too light or lost.
///
/// The first symmetry is the identity.
fn check_layer(
    problem: &Problem,
    positions: &PositionSet,
    scales: &mut Scales,
    lost: &PositionSet,
    symmetries: &[Symmetry],
) -> Result<(), Flaw> {
    let board = problem.board();
    let mut images = vec![Position::EMPTY; symmetries.len()];
    for (index, pegs) in positions.iter().enumerate() {
        let position = index + 1;
        if problem.goal().is_met(pegs) {
            return Err(Flaw::WinningPosition { position });
        }
        scales.put_on(pegs);
        for (image, symmetry) in images.iter_mut().zip(symmetries).skip(1) {
            *image = symmetry.position(pegs);
        }
        images[0] = pegs;
        for jump in board.legal_jumps(pegs) {
            let is_lost = |(&image, symmetry): (&Position, &Symmetry)| {
                lost.contains(&image_of(jump, symmetry).toggle(image))
            };
            if !scales.is_too_light_after(jump) && !images.iter().zip(symmetries).any(is_lost) {
                return Err(Flaw::JumpEscapes {
                    position,
                    from: board.name(jump.from),
                    to: board.name(jump.to),
                });
            }
        }
    }
    Ok(())
}

fn image_of(jump: Jump, symmetry: &Symmetry) -> Jump {
    let [from, over, to] = jump.holes().map(|hole| symmetry.hole(hole));
    Jump { from, over, to }
}

/// The map of the holes to these images, if it is one to one and takes each jump to a jump.
fn read_symmetry(board: &Board, images: &[Name]) -> Option<Symmetry> {
    let holes = images.iter().map(|&name| board.hole_named(name));
    let holes: Vec<Hole> = holes.collect::<Option<_>>()?;
    if holes.len() != board.size() || Position::from_iter(holes.iter().copied()) != board.full() {
        return None;
    }
    let symmetry = Symmetry::new(holes);
    let is_jump = |jump: Jump| board.jumps().binary_search(&jump).is_ok();
    let keeps_jumps = (board.jumps().iter()).all(|&jump| is_jump(image_of(jump, &symmetry)));
    keeps_jumps.then_some(symmetry)
}
