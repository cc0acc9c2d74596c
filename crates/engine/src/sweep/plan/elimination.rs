//! Finds the delta swaps that make up a permutation of lanes.
//!
//! Each bit of a lane's new index is a parity of its old index. Gaussian elimination turns such a
//! map into a few swaps. They put each lane at the right bit of some word, and then only whole words
//! are left to move.
//!
//! The parities also take in the class of the block, as further bits above those of the lane. No
//! swap changes those, so one list of swaps serves all classes.

use super::parity::Parity;
use crate::bitboard::Unit;

/// The low bits of a lane's index, so many of them, select the bit within its word.
const WORD_BITS: usize = Unit::WORD_INDEX_BITS;

/// Exchanges each lane that passes both `tests` with the lane that is `shift` bits above it, in the
/// word whose index differs by `word_flip`.
///
/// Unless `word_flip` is zero, its highest bit is set in the index of each word with such a lane.
pub struct Exchange {
    pub tests: [Parity; 2],
    pub word_flip: usize,
    pub shift: u32,
}

/// The swaps that have been found so far, and where each lane must still go after them.
pub struct Elimination {
    target: Vec<Parity>,
    pub exchanges: Vec<Exchange>,
}

impl Elimination {
    /// `target[i]` gives bit `i` of the index to which a lane must go.
    pub fn run(target: Vec<Parity>) -> Self {
        let mut elimination = Self {
            target,
            exchanges: Vec::new(),
        };
        for bit in 0..WORD_BITS {
            elimination.settle_bit(bit);
        }
        elimination.gather_words();
        elimination
    }

    /// The words in a block.
    pub fn words(&self) -> usize {
        1 << (self.target.len() - WORD_BITS)
    }

    /// Adds the swaps after which one bit of every lane's index is right. Those below it must be
    /// right already.
    fn settle_bit(&mut self, bit: usize) {
        // The target must depend on this bit. If it does not, a pivot takes the bit's place.
        let pivot = bit + (self.target[bit].bits >> bit).trailing_zeros() as usize;
        let has_bit = Parity::bit(bit);
        let has_pivot = Parity::bit(pivot);
        if pivot != bit {
            if pivot < WORD_BITS {
                self.exchange([has_bit, !has_pivot], 0, (1 << pivot) - (1 << bit));
            } else {
                self.exchange([!has_bit, has_pivot], 1 << (pivot - WORD_BITS), 1 << bit);
            }
            self.follow(1 << bit | 1 << pivot, has_bit ^ has_pivot);
        }
        let is_wrong = self.target[bit] ^ has_bit;
        if is_wrong != Parity::default() {
            self.exchange([!has_bit, is_wrong], 0, 1 << bit);
            self.follow(1 << bit, is_wrong);
        }
    }

    /// Adds the swaps after which all lanes of one word are bound for the same word.
    fn gather_words(&mut self) {
        while let Some(word_flip) = (0..WORD_BITS).find_map(|bit| self.detour(bit)) {
            let mut is_astray = Parity::default();
            for bit in 0..WORD_BITS {
                if self.detour(bit) == Some(word_flip) {
                    is_astray.bits |= 1 << bit;
                }
            }
            let is_upper_partner = Parity::bit(WORD_BITS + word_flip.ilog2() as usize);
            self.exchange([is_astray, is_upper_partner], word_flip, 0);
            self.follow(word_flip << WORD_BITS, is_astray);
        }
    }

    /// The word whose lane `1 << bit` is bound for the same word as lane 0, unless that is word 0.
    fn detour(&self, bit: usize) -> Option<usize> {
        let goal = self.target_word(0);
        (1..self.words()).find(|word| self.target_word(word << WORD_BITS | 1 << bit) == goal)
    }

    /// The word to which a lane must go.
    pub fn target_word(&self, lane: usize) -> usize {
        let mut word = 0;
        for (bit, parity) in self.target[WORD_BITS..].iter().enumerate() {
            word |= usize::from(parity.passes(lane)) << bit;
        }
        word
    }

    fn exchange(&mut self, tests: [Parity; 2], word_flip: usize, shift: u32) {
        self.exchanges.push(Exchange {
            tests,
            word_flip,
            shift,
        });
    }

    /// Brings the target up to date, after the lanes that pass `moved` have had the bits of `flip`
    /// toggled in their index.
    fn follow(&mut self, flip: usize, moved: Parity) {
        for parity in &mut self.target {
            if (parity.bits & flip).count_ones() % 2 == 1 {
                *parity = *parity ^ moved;
            }
        }
    }
}
