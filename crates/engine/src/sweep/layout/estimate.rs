//! What a sweep with some layout will cost, before it runs.
//!
//! These figures take no row to be empty. So a sweep in which play soon dies out costs far less.

use pegsol_rules::Position;

use super::checked::Layout;
use super::weights::{block_units, cores_by_weight, longest_row, peak_cores};
use crate::options::{cost, sweep};

impl Layout {
    /// The work of sweeping all levels from that of `start` down.
    pub fn work(&self, start: Position) -> u64 {
        let tables = (cost::HIGH_HALF << self.high())
            + (cost::LOW_HALF << self.low())
            + (cost::LANE << self.free());
        self.units(start) * self.board().jumps().len() as u64 / 2 + tables
    }

    /// The units in all those levels.
    pub fn units(&self, start: Position) -> u64 {
        let first_level = self.weigh(self.encode(start));
        let cores = cores_by_weight(&self.shape().weights);
        self.units_of(cores[..=first_level].iter().sum())
    }

    /// The most of those units that lie in one window.
    pub fn window_units(&self, start: Position) -> u64 {
        self.window_units_from(self.weigh(self.encode(start)))
    }

    /// The most units that any sweep holds at once, if it keeps all levels, or else a window.
    pub fn units_held(&self, keeps_all: bool) -> u64 {
        if keeps_all {
            self.units_of(1 << self.core())
        } else {
            self.window_units_from(self.top_level())
        }
    }

    /// Whether a window can be so large that [`Layout::spread`] is worth its time.
    pub fn is_crowded(&self) -> bool {
        self.units_held(false) >= sweep::CROWDED_WINDOW_UNITS
    }

    /// No row has more units than this.
    pub fn longest_row(&self) -> u64 {
        longest_row(&self.shape().weights[..self.low()], self.free())
    }

    fn window_units_from(&self, first_level: usize) -> u64 {
        self.units_of(peak_cores(
            &self.shape().weights,
            &self.lines(),
            first_level,
        ))
    }

    /// The units that stand for so many cores.
    fn units_of(&self, cores: u64) -> u64 {
        // A core has a block only if the rim can make up the class.
        let blocks = cores >> (self.rank() - self.fixed());
        blocks * block_units(self.free()) / self.symmetries().len() as u64
    }
}
