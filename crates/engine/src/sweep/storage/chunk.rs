//! A few neighbouring rows of a level: what one task computes, and what is stored together.

use std::ops::Range;

use super::slab::Buffer;
use crate::bitboard::Unit;
use crate::sweep::limits::CHUNK_ROWS;

/// Rows, end to end. One that has no position takes no room.
#[derive(Default)]
pub struct Chunk {
    /// Where each row begins, and where the last one ends.
    pub starts: [u32; CHUNK_ROWS + 1],
    /// There are none here if they are on disk, or with another rank.
    pub units: Buffer,
}

impl Chunk {
    /// Where a row lies in the chunk. `row` is its index in the whole level.
    #[inline(always)]
    pub fn span(&self, row: usize) -> Range<usize> {
        let row = row % CHUNK_ROWS;
        self.starts[row] as usize..self.starts[row + 1] as usize
    }

    /// The number of its units, wherever they are.
    pub fn len(&self) -> usize {
        self.starts[CHUNK_ROWS] as usize
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn bytes(&self) -> usize {
        self.len() * Unit::BYTES
    }

    pub fn is_in_memory(&self) -> bool {
        self.units.len() == self.len()
    }

    /// The rows that have a position, one bit each.
    pub fn occupied_rows(&self) -> u16 {
        let mut occupied = 0;
        for row in 0..CHUNK_ROWS {
            occupied |= u16::from(!self.span(row).is_empty()) << row;
        }
        occupied
    }
}
