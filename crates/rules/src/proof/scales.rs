//! Weighs the positions of a search.
//!
//! A position is too light if its weight, less what its regions must still lose, is under that of
//! the lightest winning position.

use num_bigint::BigInt;

use crate::board::Board;
use crate::jump::Jump;
use crate::position::Position;
use crate::problem::Problem;
use crate::proof::data::Weights;
use crate::proof::flaw::Flaw;
use crate::proof::pagoda::{least_loss, lightest_win, unbounded_counts, weights_by_hole};
use crate::proof::region::Region;

/// Weights under which no jump gains. Each fits in 16 bits, so no sum here can overflow 32.
pub(super) struct Pagoda {
    weights: Vec<i16>,
    lightest_win: i32,
    /// For each region and each of its patterns, the least loss on the way to a win.
    least_losses: Vec<Vec<i32>>,
}

impl Pagoda {
    /// `last_pegs` are the finishes of a goal of one peg anywhere, or empty if any hole may be one.
    pub fn checked(
        problem: &Problem,
        weights: &Weights,
        last_pegs: Position,
        regions: &[Region],
    ) -> Result<Self, Flaw> {
        let board = problem.board();
        let weights = weights_by_hole(board, weights)?;
        // This fails if a jump gains.
        least_loss(board, &weights, &unbounded_counts(board))?;
        let lightest = match last_pegs.iter().map(|hole| &weights[hole.index()]).min() {
            Some(lightest) => lightest.clone(),
            None => lightest_win(problem, &weights)?,
        };
        let small = |weight: &BigInt| i16::try_from(weight).or(Err(Flaw::WeightTooLarge));
        let weights: Vec<i16> = weights.iter().map(small).collect::<Result<_, _>>()?;
        let of_region = |region: &Region| region.least_losses(&weights);
        Ok(Self {
            lightest_win: i32::try_from(lightest).or(Err(Flaw::WeightTooLarge))?,
            least_losses: regions.iter().map(of_region).collect(),
            weights,
        })
    }
}

/// The pagoda functions of one layer, side by side, so that a position is weighed by all at once.
pub(super) struct Scales<'a> {
    regions: &'a [Region],
    functions: Vec<&'a Pagoda>,
    /// For each hole, its weight under each function.
    weights: Vec<Vec<i32>>,
    /// For each region, the least loss of each pattern in turn under each function.
    least_losses: Vec<Vec<i32>>,
    /// For each function, by how much the position on the scales outweighs the lightest win.
    spare: Vec<i32>,
    /// For each region, its pattern in that position.
    patterns: Vec<usize>,
    /// Room for what is left of `spare` after a jump.
    left: Vec<i32>,
}

impl<'a> Scales<'a> {
    pub fn new(
        board: &Board,
        regions: &'a [Region],
        pagodas: &'a [Pagoda],
        chosen: &[usize],
    ) -> Result<Self, Flaw> {
        let mut functions = Vec::new();
        for &pagoda in chosen {
            functions.push(pagodas.get(pagoda).ok_or(Flaw::NoSuchPagoda { pagoda })?);
        }
        let of_hole = |hole: usize| {
            let weights = functions.iter().map(|function| function.weights[hole]);
            weights.map(i32::from).collect()
        };
        let mut least_losses = vec![Vec::new(); regions.len()];
        for (region, losses) in least_losses.iter_mut().enumerate() {
            for pattern in 0..regions[region].patterns() {
                let loss = |function: &&Pagoda| function.least_losses[region][pattern];
                losses.extend(functions.iter().map(loss));
            }
        }
        Ok(Self {
            regions,
            least_losses,
            weights: (0..board.size()).map(of_hole).collect(),
            spare: vec![0; functions.len()],
            patterns: vec![0; regions.len()],
            left: vec![0; functions.len()],
            functions,
        })
    }

    /// Puts a position on the scales, in place of the last.
    pub fn put_on(&mut self, pegs: Position) {
        for (spare, function) in self.spare.iter_mut().zip(&self.functions) {
            *spare = -function.lightest_win;
        }
        self.patterns.fill(0);
        for hole in pegs.iter() {
            for (spare, weight) in self.spare.iter_mut().zip(&self.weights[hole.index()]) {
                *spare += weight;
            }
            for (pattern, region) in self.patterns.iter_mut().zip(self.regions) {
                *pattern += region.bit(hole);
            }
        }
    }

    /// Whether some function finds the position on the scales too light, once `jump` is played.
    pub fn is_too_light_after(&mut self, jump: Jump) -> bool {
        let count = self.left.len();
        let (left, spare) = (&mut self.left[..count], &self.spare[..count]);
        let [from, over, to] = jump
            .holes()
            .map(|hole| &self.weights[hole.index()][..count]);
        for index in 0..count {
            left[index] = spare[index] - from[index] - over[index] + to[index];
        }
        for (index, region) in self.regions.iter().enumerate() {
            let pattern = self.patterns[index] ^ region.line(jump);
            let losses = &self.least_losses[index][pattern * count..][..count];
            for (left, loss) in left.iter_mut().zip(losses) {
                *left -= loss;
            }
        }
        // With no early exit, the compiler tests several functions in one instruction.
        left.iter()
            .fold(false, |is_light, &left| is_light | (left < 0))
    }
}
