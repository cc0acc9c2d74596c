//! Applies a symmetry to the lanes of blocks.
//!
//! A symmetry moves the pegs of the rim, and so takes each lane to another. Moving the bits one by
//! one would cost more than all the rest of the sweep. Instead it takes a few *delta swaps*, each of
//! which exchanges many pairs of bits at once, and then a move of whole words. `elimination.rs`
//! finds them.

use std::{array, mem};

use bytemuck::cast_slice;

use super::elimination::{Elimination, Exchange};
use super::parity::{Parity, lanes_passing};
use super::pattern::Masks;
use crate::bitboard::Unit;
use crate::simd::{Shuffle, Simd};

/// A permutation of the lanes of a block, for each class of block.
pub struct Permutation {
    swaps: Vec<DeltaSwap>,
    /// For each unit of a block of class 0: the words that its words come from, after the swaps.
    sources: Vec<[u16; Unit::WORDS]>,
    /// For each class, the bits in which its sources differ from those.
    source_flips: Vec<u16>,
    /// For each class, the same as a shuffle, if a block is one unit.
    shuffles: Vec<Shuffle>,
}

/// A block that is to be permuted. Its place and that of its image are counted in blocks.
#[derive(Clone, Copy, Default)]
pub struct Turn {
    pub from: u16,
    pub to: u16,
    pub class: u8,
}

/// Exchanges each lane of a mask with the lane that is `shift` bits above it in a partner word.
struct DeltaSwap {
    /// The mask for each class in turn, and the bits of a class on which it depends.
    masks: Vec<Unit>,
    class_bits: usize,
    partner: Partner,
    /// Brings the words of the partner's unit to the places of their partners.
    shuffle: Shuffle,
    shift: u32,
}

/// Where the partner word is. The nearer it is, the quicker is the swap.
#[derive(Clone, Copy)]
enum Partner {
    SameWord,
    SameUnit,
    /// In the unit whose index differs in these bits.
    OtherUnit(usize),
}

impl Permutation {
    /// `target[i]` gives bit `i` of the index to which a lane must go. The parities are of an index
    /// that has the class of the block above the bits of the lane.
    pub fn new(target: Vec<Parity>, class_count: usize) -> Self {
        let index_bits = target.len();
        let elimination = Elimination::run(target);
        let block_len = elimination.words() / Unit::WORDS;
        let mut sources = vec![[0; Unit::WORDS]; block_len];
        for word in 0..elimination.words() {
            let target = elimination.target_word(word << Unit::WORD_INDEX_BITS);
            sources.as_flattened_mut()[target] = word as u16;
        }
        let source_flip =
            |class: usize| sources.as_flattened()[elimination.target_word(class << index_bits)];
        let shuffle = |class| Shuffle::new(|word| (sources[0][word] ^ source_flip(class)).into());
        let swap = |exchange| DeltaSwap::new(exchange, block_len);
        Self {
            swaps: elimination.exchanges.iter().map(swap).collect(),
            source_flips: (0..class_count).map(source_flip).collect(),
            shuffles: (0..class_count).map(shuffle).collect(),
            sources,
        }
    }

    /// Adds the images of some blocks of the row `from` to the row `into`, and clears those blocks.
    ///
    /// Each swap must wait for the one before it. So it is quicker to take several blocks through
    /// one swap than one block through all.
    #[inline(always)]
    pub fn drain<S: Simd>(
        &self,
        simd: S,
        len: usize,
        turns: &[Turn],
        from: &mut [Unit],
        into: &mut [Unit],
    ) {
        for swap in &self.swaps {
            swap.apply(simd, len, turns, from);
        }
        let (sources, shuffles) = (&self.sources[..len], &self.shuffles[..]);
        for turn in turns {
            let from = &mut from[usize::from(turn.from) * len..][..len];
            let into = &mut into[usize::from(turn.to) * len..][..len];
            if len == 1 {
                let lanes = simd.load(mem::take(&mut from[0]));
                let image = simd.shuffle(lanes, shuffles[usize::from(turn.class)]);
                into[0] = simd.store(simd.or(simd.load(into[0]), image));
                continue;
            }
            let words: &[u64] = cast_slice(from);
            let flip = self.source_flips[usize::from(turn.class)];
            for at in 0..len {
                // The AND changes nothing, but lets the compiler drop the check of the index.
                let source =
                    |word: usize| usize::from(sources[at][word] ^ flip) & (words.len() - 1);
                let image = Unit(array::from_fn(|word| words[source(word)]));
                into[at] = simd.store(simd.or(simd.load(into[at]), simd.load(image)));
            }
            from.fill(Unit::ZERO);
        }
    }
}

impl DeltaSwap {
    fn new(exchange: &Exchange, block_len: usize) -> Self {
        let word_flip = exchange.word_flip;
        let lane_count = block_len << Unit::INDEX_BITS;
        let [first, second] = exchange.tests;
        let class_bits = (first.bits | second.bits) / lane_count;
        Self {
            masks: lanes_passing((class_bits + 1) * block_len, &exchange.tests),
            class_bits,
            partner: match word_flip {
                0 => Partner::SameWord,
                1..Unit::WORDS => Partner::SameUnit,
                _ => Partner::OtherUnit(word_flip / Unit::WORDS),
            },
            shuffle: Shuffle::new(|word| word ^ word_flip),
            shift: exchange.shift,
        }
    }

    /// Applies it to some blocks of a row.
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, len: usize, turns: &[Turn], row: &mut [Unit]) {
        let Self {
            partner,
            shuffle,
            shift,
            class_bits,
            ..
        } = *self;
        let all_masks = Masks {
            units: &self.masks,
            class_bits,
        };
        match partner {
            Partner::SameWord => {
                for turn in turns {
                    let (block, masks) = turn.block_and_masks(len, row, all_masks);
                    for at in 0..len {
                        let lanes = simd.load(block[at]);
                        let changes = differing(simd, lanes, lanes, shift, masks[at]);
                        let changes = simd.or(changes, simd.shift_up(changes, shift));
                        block[at] = simd.store(simd.xor(lanes, changes));
                    }
                }
            }
            Partner::SameUnit => {
                for turn in turns {
                    let (block, masks) = turn.block_and_masks(len, row, all_masks);
                    for at in 0..len {
                        let lanes = simd.load(block[at]);
                        let partners = simd.flip_words(lanes, shuffle);
                        let here = differing(simd, lanes, partners, shift, masks[at]);
                        let there = simd.flip_words(simd.shift_up(here, shift), shuffle);
                        block[at] = simd.store(simd.xor(simd.xor(lanes, here), there));
                    }
                }
            }
            Partner::OtherUnit(flip) => {
                // Of each pair, only the unit with the higher index has lanes in the mask.
                let highest_bit = 1 << flip.ilog2();
                for turn in turns {
                    let (block, masks) = turn.block_and_masks(len, row, all_masks);
                    for pair in 0..len / 2 {
                        let at = (pair + (pair & !(highest_bit - 1)) + highest_bit) & (len - 1);
                        let other = (at ^ flip) & (len - 1);
                        let (lanes, others) = (simd.load(block[at]), simd.load(block[other]));
                        let partners = simd.flip_words(others, shuffle);
                        let here = differing(simd, lanes, partners, shift, masks[at]);
                        let there = simd.flip_words(simd.shift_up(here, shift), shuffle);
                        block[at] = simd.store(simd.xor(lanes, here));
                        block[other] = simd.store(simd.xor(others, there));
                    }
                }
            }
        }
    }
}

impl Turn {
    #[inline(always)]
    fn block_and_masks<'a>(
        self,
        len: usize,
        row: &'a mut [Unit],
        masks: Masks<'a>,
    ) -> (&'a mut [Unit], &'a [Unit]) {
        let start = usize::from(self.from) * len;
        (
            &mut row[start..start + len],
            masks.of_class(self.class.into(), len),
        )
    }
}

/// The lanes of `mask` that differ from the lane that is `shift` bits above them in `partners`.
#[inline(always)]
fn differing<S: Simd>(
    simd: S,
    lanes: S::Vector,
    partners: S::Vector,
    shift: u32,
    mask: Unit,
) -> S::Vector {
    let differences = simd.xor(lanes, simd.shift_down(partners, shift));
    simd.and(differences, simd.load(mask))
}
