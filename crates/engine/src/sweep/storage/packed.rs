//! Rows without their empty pieces.
//!
//! On the large boards, nearly half of the 32-bit pieces of a row are zero. A packed row leaves
//! those out, and can still be read from any unit on, at little cost:
//!
//! ```text
//!   | entry | entry | ... | entry | piece, piece, ... | padding |
//! ```
//!
//! An entry stands for eight units. It has a byte for each, with a bit for each piece that is
//! present, and the place of their first piece. One more entry marks the end.

use bytemuck::{cast_slice, cast_slice_mut, must_cast};

use crate::bitboard::Unit;
use crate::simd::{Backend, Kernel, Pieces, Simd};

const UNIT_PIECES: usize = size_of::<Pieces>() / size_of::<u32>();
const ENTRY_UNITS: usize = 8;
const ENTRY_PIECES: usize = 3;

/// The bytes for eight units in its first two numbers, and the place of their pieces in the third.
type Entry = [u32; ENTRY_PIECES];

/// A row that has been packed by [`pack`].
#[derive(Clone, Copy)]
pub struct PackedRow<'a>(&'a [u32]);

/// The most units that a row of `len` units takes when it is packed.
pub fn max_packed_len(len: usize) -> usize {
    // A unit is read and written with eight pieces at once, even the last, so one unit is padding.
    len + 1 + entry_pieces(len).div_ceil(UNIT_PIECES)
}

fn entry_pieces(len: usize) -> usize {
    (len.div_ceil(ENTRY_UNITS) + 1) * ENTRY_PIECES
}

/// Packs a row into `room`, which must have [`max_packed_len`] units, and gives the units used.
#[inline(always)]
pub fn pack(simd: impl Simd, row: &[Unit], room: &mut [Unit]) -> usize {
    let pieces: &mut [u32] = cast_slice_mut(room);
    let mut next = entry_pieces(row.len());
    let mut entry = 0;
    for units in row.chunks(ENTRY_UNITS) {
        let first_piece = next as u32;
        let mut bytes = 0;
        for (at, &unit) in units.iter().enumerate() {
            let (front, present) = simd.compress(simd.load(unit));
            pieces[next..next + UNIT_PIECES].copy_from_slice(&front);
            next += present.count_ones() as usize;
            bytes |= u64::from(present) << (8 * at);
        }
        let [first, second]: [u32; 2] = must_cast(bytes);
        pieces[entry..entry + ENTRY_PIECES].copy_from_slice(&[first, second, first_piece]);
        entry += ENTRY_PIECES;
    }
    pieces[entry..entry + ENTRY_PIECES].copy_from_slice(&[0, 0, next as u32]);
    next.div_ceil(UNIT_PIECES) + 1
}

impl<'a> PackedRow<'a> {
    #[inline(always)]
    pub fn new(units: &'a [Unit]) -> Self {
        Self(cast_slice(units))
    }

    /// The unit with this index in the plain row.
    #[inline(always)]
    pub fn unit<S: Simd>(self, simd: S, index: usize) -> S::Vector {
        let [first, second, first_piece] = self.entries(index / ENTRY_UNITS, 1)[0];
        let bytes: u64 = must_cast([first, second]);
        let shift = 8 * (index % ENTRY_UNITS);
        let pieces_before = (bytes & ((1 << shift) - 1)).count_ones();
        let start = first_piece as usize + pieces_before as usize;
        let pieces = &self.0[start..start + UNIT_PIECES];
        simd.expand(&pieces.as_chunks().0[0], (bytes >> shift) as u8)
    }

    #[inline(always)]
    pub fn bytes_of_entries(self) -> &'a [u8] {
        let [_, _, first_piece] = self.entries(0, 1)[0];
        cast_slice(&self.0[..first_piece as usize])
    }

    /// The pieces of a block that has at least eight units.
    #[inline(always)]
    pub fn bytes_of_block(self, place: usize, len: usize) -> &'a [u8] {
        let count = len / ENTRY_UNITS;
        let entries = self.entries(place * count, count + 1);
        cast_slice(&self.0[entries[0][2] as usize..entries[count][2] as usize])
    }

    /// Writes out the row, which has as many units as `row`.
    pub fn unpack(self, row: &mut [Unit], backend: Backend) {
        backend.run(Unpack { packed: self, row });
    }

    #[inline(always)]
    fn entries(self, first: usize, count: usize) -> &'a [Entry] {
        &self.0.as_chunks().0[first..first + count]
    }
}

struct Unpack<'a> {
    packed: PackedRow<'a>,
    row: &'a mut [Unit],
}

impl Kernel for Unpack<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        for (at, unit) in self.row.iter_mut().enumerate() {
            *unit = simd.store(self.packed.unit(simd, at));
        }
    }
}
