//! Describes movements of bits, in a form that every back end can apply quickly.

use std::array;

use crate::bitboard::Unit;

/// A rearrangement of the words of a unit.
///
/// It lists where each half word comes from, which is what the shuffle instructions take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Shuffle(pub(super) [u32; 2 * Unit::WORDS]);

impl Shuffle {
    /// The shuffle in which word `w` comes from word `source(w)`, modulo the words of a unit.
    pub fn new(source: impl Fn(usize) -> usize) -> Self {
        Self(array::from_fn(|half| {
            let word = source(half / 2) % Unit::WORDS;
            (2 * word + half % 2) as u32
        }))
    }

    /// The word from which `word` comes.
    #[inline(always)]
    pub(super) fn source(self, word: usize) -> usize {
        self.0[2 * word] as usize / 2 % Unit::WORDS
    }
}

/// Toggles some bits in the index of each lane of a block, in lanes where their values are known.
///
/// The high bits of an index select a unit, the next two a word, and the lowest six a bit of that
/// word. So toggling them takes an XOR on the unit's index, a shuffle of words, and a shift. Lanes
/// in which the bits have other values come out as rubbish, which the caller masks off.
#[derive(Clone, Copy, Debug)]
pub struct LaneShift {
    pub unit_flip: usize,
    /// The values of those bits in the units that get a lane.
    unit_bits: usize,
    pub(super) shuffle: Shuffle,
    pub(super) up: u32,
    pub(super) down: u32,
}

impl LaneShift {
    /// The shift that takes lane `from` to lane `to`.
    pub fn new(from: usize, to: usize) -> Self {
        let toggled = from ^ to;
        let from_bit = from as u32 % 64;
        let to_bit = to as u32 % 64;
        Self {
            unit_flip: toggled >> Unit::INDEX_BITS,
            unit_bits: (to & toggled) >> Unit::INDEX_BITS,
            shuffle: Shuffle::new(|word| word ^ (toggled >> Unit::WORD_INDEX_BITS)),
            up: to_bit.saturating_sub(from_bit),
            down: from_bit.saturating_sub(to_bit),
        }
    }

    /// Whether each lane stays in its word.
    #[inline(always)]
    pub fn stays_in_words(self) -> bool {
        self.unit_flip == 0 && self.shuffle.source(0) == 0
    }

    /// The units of a block that get a lane.
    pub fn target_units(self, block_len: usize) -> Vec<u16> {
        let gets_lane = |unit: &usize| unit & self.unit_flip == self.unit_bits;
        let units = (0..block_len).filter(gets_lane);
        units.map(|unit| unit as u16).collect()
    }
}
