//! Sets of positions that are given by some of their holes.
//!
//! "The start", "a jump is legal" and "a jump has just been played" are all such sets. A pattern is
//! matched in three steps: its high half picks rows, its low half picks blocks, and its rim is a
//! mask of lanes.

use std::ops::RangeInclusive;

use super::lanes::Lanes;
use super::parity::{Parity, lanes_passing};
use crate::bitboard::{Unit, ones};
use crate::sweep::layout::Layout;

/// The positions that have `pegs`, and no others, on `holes`.
pub struct Pattern {
    pub holes: u64,
    pub pegs: u64,
    /// For each class of block in turn, the lanes whose rim fits.
    masks: Vec<Unit>,
    /// The bits of a class on which they depend.
    class_bits: usize,
}

impl Pattern {
    pub fn new(layout: &Layout, lanes: &Lanes, holes: u64, pegs: u64) -> Self {
        debug_assert_eq!(pegs & !holes, 0);
        let first_fixed = (layout.core() + layout.free()) as u32;
        let class_bits = holes.checked_shr(first_fixed).unwrap_or(0) as usize;
        let mut masks = Vec::with_capacity((class_bits + 1) * lanes.block_len());
        for class in 0..=class_bits {
            let mut tests = Vec::new();
            for bit in ones(holes & !layout.core_mask()) {
                let has_peg = lanes.has_peg(bit, class);
                tests.push(if pegs >> bit & 1 == 1 {
                    has_peg
                } else {
                    !has_peg
                });
            }
            for unused in layout.free()..lanes.index_bits() {
                tests.push(!Parity::bit(unused));
            }
            masks.extend(lanes_passing(lanes.block_len(), &tests));
        }
        Self {
            holes,
            pegs,
            masks,
            class_bits,
        }
    }

    /// Whether `pegs` fits the pattern on the holes of `part`.
    #[inline(always)]
    pub fn fits(&self, pegs: u64, part: u64) -> bool {
        (pegs ^ self.pegs) & self.holes & part == 0
    }

    /// The lanes that fit, in a block of this class and length.
    #[inline(always)]
    pub fn lanes(&self, class: usize, block_len: usize) -> &[Unit] {
        self.masks().of_class(class, block_len)
    }

    /// The same for all classes, for a loop to hold in registers.
    #[inline(always)]
    pub fn masks(&self) -> Masks<'_> {
        Masks {
            units: &self.masks,
            class_bits: self.class_bits,
        }
    }

    /// The levels on which its positions lie.
    pub fn levels(&self, layout: &Layout) -> RangeInclusive<usize> {
        let left_open = layout.core_mask() & !self.holes;
        layout.weigh(self.pegs)..=layout.weigh(self.pegs | left_open)
    }
}

/// A set of lanes for each class of block.
#[derive(Clone, Copy)]
pub struct Masks<'a> {
    pub(super) units: &'a [Unit],
    /// Classes that agree in these bits share a mask, which then is likely to be in the cache.
    pub(super) class_bits: usize,
}

impl<'a> Masks<'a> {
    #[inline(always)]
    pub fn of_class(self, class: usize, block_len: usize) -> &'a [Unit] {
        let start = (class & self.class_bits) * block_len;
        &self.units[start..start + block_len]
    }
}
