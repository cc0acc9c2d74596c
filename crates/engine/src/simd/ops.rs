//! The operations that a back end provides.

use super::shift::{LaneShift, Shuffle};
use crate::bitboard::Unit;

/// A unit in eight pieces, of which a packed row leaves out those that are zero.
pub type Pieces = [u32; 8];

/// Work that is compiled once for each back end.
///
/// `run`, and all that it calls with `simd`, must be `#[inline(always)]` and must not use `simd`
/// inside a closure. A function that is compiled apart loses the back end's instructions, and is
/// many times slower.
pub trait Kernel {
    fn run<S: Simd>(self, simd: S);
}

/// A set of vector instructions. A value of this type proves that the processor has them.
///
/// A back end provides the operations on one unit, and `portable.rs` defines what each must do.
/// The operations on slices are written in terms of those.
pub trait Simd: Copy {
    /// One unit, in as many registers as that takes.
    type Vector: Copy;

    fn load(self, unit: Unit) -> Self::Vector;

    fn store(self, vector: Self::Vector) -> Unit;

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Shifts each word towards its high end, by fewer than 64 bits.
    fn shift_up(self, a: Self::Vector, bits: u32) -> Self::Vector;

    /// Shifts each word towards its low end, by fewer than 64 bits.
    fn shift_down(self, a: Self::Vector, bits: u32) -> Self::Vector;

    fn shuffle(self, a: Self::Vector, shuffle: Shuffle) -> Self::Vector;

    /// The same, for a shuffle that toggles the same bits in the index of each word. Where a unit
    /// takes several registers, that is much simpler.
    #[inline(always)]
    fn flip_words(self, a: Self::Vector, shuffle: Shuffle) -> Self::Vector {
        self.shuffle(a, shuffle)
    }

    /// Shifts each word up and then down. One of the two shifts is by zero.
    #[inline(always)]
    fn shift_either_way(self, a: Self::Vector, up: u32, down: u32) -> Self::Vector {
        self.shift_down(self.shift_up(a, up), down)
    }

    fn is_zero(self, a: Self::Vector) -> bool;

    /// Moves the pieces that are not zero to the front, and gives a bit for each of them. The
    /// pieces after those may hold anything.
    fn compress(self, a: Self::Vector) -> (Pieces, u8);

    /// Undoes [`Simd::compress`].
    fn expand(self, pieces: &Pieces, present: u8) -> Self::Vector;

    /// Asks for the line of memory that holds `byte` to be brought into the cache. It is only a
    /// hint.
    #[inline(always)]
    fn prefetch(self, _byte: &u8) {}

    /// Whether no bit of `units` is set.
    #[inline(always)]
    fn is_empty(self, units: &[Unit]) -> bool {
        let mut any = self.load(Unit::ZERO);
        for &unit in units {
            any = self.or(any, self.load(unit));
        }
        self.is_zero(any)
    }

    /// Sets in `into` the bits that are set in `from`.
    #[inline(always)]
    fn unite(self, into: &mut [Unit], from: &[Unit]) {
        for (into, &from) in into.iter_mut().zip(from) {
            *into = self.store(self.or(self.load(*into), self.load(from)));
        }
    }

    /// Clears in `into` the bits that are clear in `mask`.
    #[inline(always)]
    fn intersect(self, into: &mut [Unit], mask: &[Unit]) {
        for (into, &mask) in into.iter_mut().zip(mask) {
            *into = self.store(self.and(self.load(*into), self.load(mask)));
        }
    }

    /// Clears in `into` the bits that are set in `mask`.
    #[inline(always)]
    fn subtract(self, into: &mut [Unit], mask: &[Unit]) {
        for (into, &mask) in into.iter_mut().zip(mask) {
            let old = self.load(*into);
            *into = self.store(self.xor(old, self.and(old, self.load(mask))));
        }
    }

    /// Applies the part of `shift` that acts within a unit, and keeps the lanes of `mask`.
    #[inline(always)]
    fn shifted(self, from: Self::Vector, shift: LaneShift, mask: Unit) -> Self::Vector {
        self.shifted_in_words(self.flip_words(from, shift.shuffle), shift, mask)
    }

    /// The same, for the part that acts within a word.
    #[inline(always)]
    fn shifted_in_words(self, from: Self::Vector, shift: LaneShift, mask: Unit) -> Self::Vector {
        let moved = self.shift_either_way(from, shift.up, shift.down);
        self.and(moved, self.load(mask))
    }
}
