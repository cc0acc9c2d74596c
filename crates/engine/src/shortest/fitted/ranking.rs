//! Estimates how many moves a position still needs.
//!
//! The estimate is a sum: a weight for the pattern in each window, and one for the number of pegs.
//! This is the *n-tuple network* of programs that play Othello or 2048. A [`Model`] holds the
//! weights while they are fitted, and a [`Ranking`] is a copy of them that is quick to add up.

use pegsol_rules::{Board, Symmetry};

use super::windows::{Toggle, Windows};
use crate::options::training::{FIRST_MOVES_PER_PEG, PEG_COUNT_RATE};

/// One move, in the units of a [`Ranking`]. They are whole numbers, so that the estimate of a
/// position does not depend on the way to it.
pub const MOVE: i32 = 1 << 10;

/// No weight counts for more moves than this, so no sum over 1,024 windows overflows.
const MAX_MOVES: f32 = 1000.0;

/// The weights, in moves.
pub struct Model {
    /// For each slot, where its weight is. Patterns that the symmetries make alike share one.
    canonical_slots: Vec<u32>,
    /// One for each slot, and then one for each number of pegs.
    pub weights: Vec<f32>,
}

impl Model {
    /// A model that knows nothing but that more pegs need more moves.
    pub fn new(board: &Board, windows: &Windows, symmetries: &[Symmetry]) -> Self {
        let mut weights = vec![0.0; windows.slot_count()];
        weights.extend((0..=board.size()).map(|pegs| pegs as f32 * FIRST_MOVES_PER_PEG));
        Self {
            canonical_slots: windows.canonical_slots(symmetries),
            weights,
        }
    }

    /// Brings the estimate of a position closer to `moves`, by about the share `rate` of its error.
    pub fn fit(&mut self, slots: &[u32], pegs: usize, moves: f32, rate: f32) {
        let (of_slots, of_pegs) = self.weights.split_at_mut(self.canonical_slots.len());
        let places = || {
            slots
                .iter()
                .map(|&slot| self.canonical_slots[slot as usize] as usize)
        };
        let estimate = of_pegs[pegs] + places().map(|place| of_slots[place]).sum::<f32>();
        let step = (moves - estimate) * rate / slots.len() as f32;
        for place in places() {
            of_slots[place] += step;
        }
        of_pegs[pegs] += step * PEG_COUNT_RATE;
    }

    pub fn ranking(&self) -> Ranking {
        let (of_slots, of_pegs) = self.weights.split_at(self.canonical_slots.len());
        let whole = |moves: f32| (moves.clamp(-MAX_MOVES, MAX_MOVES) * MOVE as f32) as i32;
        let places = self.canonical_slots.iter();
        Ranking {
            of_slots: places
                .map(|&place| whole(of_slots[place as usize]))
                .collect(),
            of_pegs: of_pegs.iter().copied().map(whole).collect(),
        }
    }
}

/// The weights, in units of which a move has [`MOVE`].
pub struct Ranking {
    of_slots: Vec<i32>,
    of_pegs: Vec<i32>,
}

impl Ranking {
    /// The weight of all patterns of a position.
    pub fn of_patterns(&self, slots: &[u32]) -> i32 {
        slots.iter().map(|&slot| self.of_slots[slot as usize]).sum()
    }

    /// What some changes to the patterns add to that.
    #[inline]
    pub fn change(&self, slots: &[u32], toggles: &[Toggle]) -> i32 {
        let mut change = 0;
        for toggle in toggles {
            let before = slots[usize::from(toggle.window)] as usize;
            let after = before ^ usize::from(toggle.bits);
            change += self.of_slots[after] - self.of_slots[before];
        }
        change
    }

    #[inline]
    pub fn of_pegs(&self, pegs: usize) -> i32 {
        self.of_pegs[pegs]
    }
}
