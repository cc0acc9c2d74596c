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

use num_bigint::BigInt;

use crate::board::Board;
use crate::jump::Jump;
use crate::name::Name;
use crate::position::{Hole, Position};
use crate::problem::{Goal, Problem};
use crate::proof::data::{Search, Weights};
use crate::proof::flaw::Flaw;
use crate::proof::limits::{MAX_LAYER_PAGODAS, max_nodes, max_positions};
use crate::proof::pagoda::{least_loss, lightest_win, unbounded_counts, weights_by_hole};
use crate::proof::position_list::PositionSet;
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
    let mut symmetries = Vec::new();
    for (index, images) in search.symmetries.iter().enumerate() {
        let symmetry = read_symmetry(board, images)
            .filter(|symmetry| symmetry.keeps(problem.goal().holes()) && symmetry.keeps(last_pegs));
        symmetries.push(symmetry.ok_or(Flaw::FalseSymmetry {
            symmetry: index + 1,
        })?);
    }
    let mut pagodas = Vec::new();
    for (index, weights) in search.pagodas.iter().enumerate() {
        let in_pagoda = |flaw| Flaw::InPagoda {
            pagoda: index,
            flaw: Box::new(flaw),
        };
        pagodas.push(Pagoda::checked(problem, weights, last_pegs).map_err(in_pagoda)?);
    }

    // The positions of the layer after the one that is being checked. All of them are lost.
    let mut lost = PositionSet::EMPTY;
    for (index, layer) in search.layers.iter().enumerate().rev() {
        let in_layer = |flaw| Flaw::InLayer {
            layer: index + 1,
            flaw: Box::new(flaw),
        };
        let scales = Scales::new(board, &pagodas, &layer.pagodas).map_err(in_layer)?;
        let positions = layer.positions.read(board).map_err(in_layer)?;
        let is_lost = |position: &Position| has_image_in(&lost, position, &symmetries);
        check_layer(problem, &positions, &scales, &is_lost).map_err(in_layer)?;
        lost = positions;
    }
    if !has_image_in(&lost, &problem.start(), &symmetries) {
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
        ("pagoda functions", search.pagodas.len(), max_nodes(board)),
        ("pagoda functions in a layer", in_a_layer, MAX_LAYER_PAGODAS),
    ] {
        if count > most {
            return Err(Flaw::SearchTooLarge { what, most });
        }
    }
    Ok(())
}

/// Checks that no position wins, and that each jump leads to one that is too light or lost.
fn check_layer(
    problem: &Problem,
    positions: &PositionSet,
    scales: &Scales,
    is_lost: &dyn Fn(&Position) -> bool,
) -> Result<(), Flaw> {
    let board = problem.board();
    for (index, pegs) in positions.iter().enumerate() {
        let position = index + 1;
        if problem.goal().is_met(pegs) {
            return Err(Flaw::WinningPosition { position });
        }
        let spare = scales.spare(pegs);
        for jump in board.legal_jumps(pegs) {
            if !scales.loses_more(jump, &spare) && !is_lost(&jump.toggle(pegs)) {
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

fn has_image_in(set: &PositionSet, position: &Position, symmetries: &[Symmetry]) -> bool {
    let mut images = symmetries.iter().map(|map| map.position(*position));
    set.contains(position) || images.any(|image| set.contains(&image))
}

/// The map of the holes to these images, if it is one to one and takes each jump to a jump.
fn read_symmetry(board: &Board, images: &[Name]) -> Option<Symmetry> {
    let holes = images.iter().map(|&name| board.hole_named(name));
    let holes: Vec<Hole> = holes.collect::<Option<_>>()?;
    if holes.len() != board.size() || Position::from_iter(holes.iter().copied()) != board.full() {
        return None;
    }
    let symmetry = Symmetry::new(holes);
    let keeps_jumps = board.jumps().iter().all(|jump| {
        let [from, over, to] = jump.holes().map(|hole| symmetry.hole(hole));
        let image = Jump { from, over, to };
        board.jumps().binary_search(&image).is_ok()
    });
    keeps_jumps.then_some(symmetry)
}

/// Weights under which no jump gains. Each fits in 16 bits, so no sum here can overflow 32.
struct Pagoda {
    weights: Vec<i16>,
    lightest_win: i32,
}

impl Pagoda {
    fn checked(problem: &Problem, weights: &Weights, last_pegs: Position) -> Result<Self, Flaw> {
        let board = problem.board();
        let weights = weights_by_hole(board, weights)?;
        least_loss(board, &weights, &unbounded_counts(board))?;
        let lightest = match last_pegs.iter().map(|hole| &weights[hole.index()]).min() {
            Some(lightest) => lightest.clone(),
            None => lightest_win(problem, &weights)?,
        };
        let small = |weight: &BigInt| i16::try_from(weight).or(Err(Flaw::WeightTooLarge));
        Ok(Self {
            weights: weights.iter().map(small).collect::<Result<_, _>>()?,
            lightest_win: i32::try_from(lightest).or(Err(Flaw::WeightTooLarge))?,
        })
    }
}

/// The pagoda functions of one layer, side by side, so that a position is weighed by all at once.
struct Scales {
    /// For each hole, its weight under each function.
    weights: Vec<Vec<i32>>,
    lightest_wins: Vec<i32>,
}

impl Scales {
    fn new(board: &Board, pagodas: &[Pagoda], chosen: &[usize]) -> Result<Self, Flaw> {
        let mut weights = vec![Vec::new(); board.size()];
        let mut lightest_wins = Vec::new();
        for &pagoda in chosen {
            let function = pagodas.get(pagoda).ok_or(Flaw::NoSuchPagoda { pagoda })?;
            for (of_hole, &weight) in weights.iter_mut().zip(&function.weights) {
                of_hole.push(weight.into());
            }
            lightest_wins.push(function.lightest_win);
        }
        Ok(Self {
            weights,
            lightest_wins,
        })
    }

    /// For each function, by how much `pegs` outweigh the lightest winning position.
    fn spare(&self, pegs: Position) -> Vec<i32> {
        let mut spare: Vec<i32> = self.lightest_wins.iter().map(|weight| -weight).collect();
        for hole in pegs.iter() {
            for (spare, weight) in spare.iter_mut().zip(&self.weights[hole.index()]) {
                *spare += weight;
            }
        }
        spare
    }

    /// Whether a jump loses more than can be spared, under some function.
    fn loses_more(&self, jump: Jump, spare: &[i32]) -> bool {
        let [from, over, to] = jump
            .holes()
            .map(|hole| &self.weights[hole.index()][..spare.len()]);
        // With no early exit, the compiler tests several functions in one instruction.
        let mut loses_more = false;
        for index in 0..spare.len() {
            loses_more |= from[index] + over[index] - to[index] > spare[index];
        }
        loses_more
    }
}
