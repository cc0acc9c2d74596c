//! The lanes of a block: one bit for each way to fill the free holes of the rim.
//!
//! The fixed holes then take whatever pegs give the rim the class that the block's core leaves to
//! it. That class is called the *class of the block*.

use std::hint::select_unpredictable;

use super::parity::Parity;
use crate::bitboard::{Unit, lowest_bits, ones};
use crate::sweep::layout::Layout;

/// What the lanes of a layout's blocks stand for.
pub struct Lanes {
    core: usize,
    free: usize,
    /// For each fixed hole, the free holes whose pegs toggle it, one bit each.
    toggled_by: Vec<usize>,
}

/// The lanes of a block whose rim has a given number of pegs.
pub struct LanesWithPegs {
    pub pegs: usize,
    pub lanes: Vec<Unit>,
}

impl Lanes {
    pub fn new(layout: &Layout) -> Self {
        let free_classes = &layout.classes()[layout.core()..][..layout.free()];
        let mut toggled_by = vec![0; layout.fixed()];
        for (free, &class) in free_classes.iter().enumerate() {
            for fixed in ones(class) {
                toggled_by[fixed] |= 1 << free;
            }
        }
        Self {
            core: layout.core(),
            free: layout.free(),
            toggled_by,
        }
    }

    /// The bits in a lane's index. A block is at least a unit, so a small rim leaves some unused.
    #[inline]
    pub fn index_bits(&self) -> usize {
        self.free.max(Unit::INDEX_BITS)
    }

    /// The units in a block.
    #[inline]
    pub fn block_len(&self) -> usize {
        1 << (self.index_bits() - Unit::INDEX_BITS)
    }

    /// The number of classes that a block can have.
    pub fn class_count(&self) -> usize {
        1 << self.toggled_by.len()
    }

    /// The lane of a position.
    #[inline]
    pub fn lane(&self, pegs: u64) -> usize {
        (pegs >> self.core & lowest_bits(self.free)) as usize
    }

    /// The pegs on the rim in one lane of a block.
    pub fn rim_pegs(&self, lane: usize, class: usize) -> u64 {
        let mut pegs = (lane as u64) << self.core;
        for fixed in 0..self.toggled_by.len() {
            let bit = self.core + self.free + fixed;
            pegs |= u64::from(self.has_peg(bit, class).passes(lane)) << bit;
        }
        pegs
    }

    /// The test for a peg on the rim hole that has this bit, in a block of this class.
    pub fn has_peg(&self, bit: usize, class: usize) -> Parity {
        let test = self.has_peg_in_any_class(bit);
        Parity {
            bits: test.bits % (1 << self.index_bits()),
            negated: test.passes(class << self.index_bits()),
        }
    }

    /// The same test, on an index that has the class of the block above the bits of the lane.
    pub fn has_peg_in_any_class(&self, bit: usize) -> Parity {
        let on_rim = bit - self.core;
        if on_rim < self.free {
            return Parity::bit(on_rim);
        }
        let fixed = on_rim - self.free;
        Parity {
            bits: self.toggled_by[fixed] | 1 << (self.index_bits() + fixed),
            negated: false,
        }
    }

    /// The class of a block whose first unit has the fixed holes filled as this unit has them in a
    /// block of class 0.
    pub fn class_of_unit(&self, unit: usize) -> usize {
        let pegs = self.rim_pegs(unit << Unit::INDEX_BITS, 0);
        match self.toggled_by.len() {
            0 => 0,
            _ => (pegs >> (self.core + self.free)) as usize,
        }
    }

    /// For each class of block: the lanes of its first `units`, sorted by their number of pegs. A
    /// number that no lane has is left out.
    pub fn by_class_and_pegs(&self, units: usize) -> Vec<Vec<LanesWithPegs>> {
        (0..self.class_count())
            .map(|class| self.by_pegs(class, units))
            .collect()
    }

    fn by_pegs(&self, class: usize, units: usize) -> Vec<LanesWithPegs> {
        let rim = self.free + self.toggled_by.len();
        let no_lanes = |pegs| LanesWithPegs {
            pegs,
            lanes: vec![Unit::ZERO; units],
        };
        let mut sets: Vec<LanesWithPegs> = (0..=rim).map(no_lanes).collect();
        for word in 0..units * Unit::WORDS {
            // The lanes of this word that have each number of pegs on the holes so far.
            let mut with_pegs = vec![0; rim + 1];
            with_pegs[0] = lowest_bits((1usize << self.free).saturating_sub(64 * word));
            for hole in 0..rim {
                let has_peg = self.has_peg(self.core + hole, class).word(word);
                for pegs in (1..=hole + 1).rev() {
                    with_pegs[pegs] = with_pegs[pegs] & !has_peg | with_pegs[pegs - 1] & has_peg;
                }
                with_pegs[0] &= !has_peg;
            }
            for (set, lanes) in sets.iter_mut().zip(with_pegs) {
                set.lanes[word / Unit::WORDS].0[word % Unit::WORDS] = lanes;
            }
        }
        sets.retain(|set| set.lanes.iter().any(|&unit| unit != Unit::ZERO));
        sets
    }
}

/// The indices of the bits that are set in a run of words.
pub fn set_bits(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words
        .enumerate()
        .flat_map(|(index, word)| ones(word).map(move |bit| 64 * index + bit))
}

/// Whether a bit of a row is set. An empty row is not stored, and has none set.
#[inline]
pub fn is_set(row: &[Unit], bit: usize) -> bool {
    word_of(row, bit) >> (bit % 64) & 1 == 1
}

/// The word in which that bit lies.
#[inline(always)]
pub fn word_of(row: &[Unit], bit: usize) -> &u64 {
    // Whether the row is stored is a toss-up, so a branch on it would cost more than the rest.
    let row = select_unpredictable(row.is_empty(), &[Unit::ZERO][..], row);
    let unit = &row[(bit >> Unit::INDEX_BITS).min(row.len() - 1)];
    &unit.0[(bit >> Unit::WORD_INDEX_BITS) % Unit::WORDS]
}
