//! The rows of one level, in memory.

use std::ops::Range;

use super::lanes::{Pattern, set_lanes};
use super::plan::{High, Plan};
use crate::budget::Reservation;
use crate::vector::Vector;

/// The rows in a [`Chunk`].
pub const CHUNK_ROWS: usize = 16;

/// Neighbouring rows of a level: the unit of work and of storage. An empty row takes no room.
#[derive(Debug, Default)]
pub struct Chunk {
    /// Where each row begins, and the last one ends.
    pub starts: [u32; CHUNK_ROWS + 1],
    pub vectors: Box<[Vector]>,
}

impl Chunk {
    /// The indices of the rows of a level's chunk.
    pub fn rows(plan: &Plan, chunk: usize) -> Range<usize> {
        chunk * CHUNK_ROWS..plan.highs.len().min((chunk + 1) * CHUNK_ROWS)
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Vector] {
        &self.vectors[self.starts[row % CHUNK_ROWS] as usize..self.starts[row % CHUNK_ROWS + 1] as usize]
    }
}

/// The positions whose core has one weight.
#[derive(Debug, Default)]
pub struct Level {
    pub weight: usize,
    /// None at all if the level is empty.
    pub chunks: Vec<Chunk>,
    pub _memory: Vec<Reservation>,
}

/// The positions that share a core.
pub struct Block<'a> {
    pub high: &'a High,
    pub core: u64,
    pub class: usize,
    pub vectors: &'a [Vector],
}

impl Block<'_> {
    /// Its positions that lie in the lanes of `mask`.
    pub fn positions(&self, plan: &Plan, mask: &[Vector]) -> impl Iterator<Item = u64> {
        let common = self.vectors.iter().zip(mask).map(|(a, b)| Vector(std::array::from_fn(|w| a.0[w] & b.0[w])));
        set_lanes(common).map(|lane| self.core | plan.lanes.pegs(lane, self.class))
    }
}

impl Level {
    /// The blocks of a row, side by side; nothing if it has no position.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Vector] {
        self.chunks.get(row / CHUNK_ROWS).map_or(&[], |chunk| chunk.row(row))
    }

    /// The blocks of the rows that `wanted` picks.
    pub fn blocks<'a>(&'a self, plan: &'a Plan, wanted: impl Fn(&High) -> bool) -> impl Iterator<Item = Block<'a>> {
        let rows = plan.highs.iter().take(self.chunks.len() * CHUNK_ROWS).enumerate();
        rows.filter(move |(_, high)| wanted(high)).flat_map(move |(row, high)| {
            self.row(row).chunks(plan.lanes.vectors()).zip(plan.lows(self.weight, high)).map(move |(vectors, low)| {
                Block { high, core: high.pegs | u64::from(low.pegs), class: (high.class ^ low.class).into(), vectors }
            })
        })
    }

    /// A stored position that fits `pattern`.
    pub fn find(&self, plan: &Plan, pattern: &Pattern) -> Option<u64> {
        let layout = &plan.layout;
        if !pattern.levels(layout).contains(&self.weight) {
            return None;
        }
        self.blocks(plan, |high| pattern.fits(high.pegs, layout.high_mask()))
            .filter(|block| pattern.fits(block.core, layout.low_mask()))
            .find_map(|block| block.positions(plan, pattern.lanes.of(block.class, block.vectors.len())).next())
    }
}
