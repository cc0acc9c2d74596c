//! Rows that have been brought into memory for a while, and how to find one among them.

use super::level::Level;
use super::row::Row;
use super::slab::Buffer;
use super::stretch::{RowRef, Stretch};
use crate::bitboard::Unit;
use crate::runtime::Reservation;

/// Rows that are not in the memory of their levels.
#[derive(Default)]
pub struct FetchedRows {
    /// In the order of their stretches.
    pub(super) placements: Vec<Placement>,
    pub(super) buffers: Vec<Buffer>,
    pub(super) memory: Vec<Reservation>,
}

/// Where a stretch has been put.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub stretch: Stretch,
    buffer: usize,
    start: usize,
}

impl FetchedRows {
    /// The most memory that it takes to fetch a row of so many units.
    pub fn bytes_for(units: usize) -> usize {
        const BOOKKEEPING_BYTES: usize = 64;
        units * Unit::BYTES + BOOKKEEPING_BYTES
    }

    /// Takes a buffer in which these stretches lie end to end.
    pub(super) fn add(&mut self, stretches: &[Stretch], buffer: Buffer) {
        let mut start = 0;
        for &stretch in stretches {
            self.placements.push(Placement {
                stretch,
                buffer: self.buffers.len(),
                start,
            });
            start += stretch.len();
        }
        self.buffers.push(buffer);
    }

    /// A stretch that has been fetched, or a part of one.
    pub(super) fn get(&self, part: Stretch) -> &[Unit] {
        if part.len() == 0 {
            return &[];
        }
        let later = self
            .placements
            .partition_point(|placement| placement.stretch.begins_by(part));
        let placement = self.placements[later - 1];
        let offset = placement
            .stretch
            .offset_of(part)
            .expect("the row has been fetched");
        &self.buffers[placement.buffer][placement.start + offset..][..part.len()]
    }
}

/// Some levels, together with those of their rows that had to be fetched.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub levels: &'a [&'a Level],
    pub fetched: &'a FetchedRows,
}

impl<'a> Rows<'a> {
    #[inline(always)]
    pub fn get(self, level: usize, row: usize) -> Row<'a> {
        let units = match self.levels[level].try_row(row) {
            Some(units) => units,
            None => self
                .fetched
                .get(Stretch::of_row(self.levels, RowRef::new(level, row))),
        };
        let format = self.levels[level].format;
        Row { units, format }
    }
}
