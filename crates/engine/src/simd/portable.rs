//! The back end that every processor can run.
//!
//! It works on plain words. The compiler turns that into vectors where it can.

use bytemuck::must_cast;

use super::ops::{Pieces, Simd};
use super::shift::Shuffle;
use crate::bitboard::Unit;

#[derive(Clone, Copy, Debug)]
pub struct Portable;

type Words = [u64; Unit::WORDS];

impl Simd for Portable {
    type Vector = Words;

    #[inline(always)]
    fn load(self, unit: Unit) -> Words {
        unit.0
    }

    #[inline(always)]
    fn store(self, words: Words) -> Unit {
        Unit(words)
    }

    #[inline(always)]
    fn and(self, a: Words, b: Words) -> Words {
        [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
    }

    #[inline(always)]
    fn or(self, a: Words, b: Words) -> Words {
        [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]]
    }

    #[inline(always)]
    fn xor(self, a: Words, b: Words) -> Words {
        [a[0] ^ b[0], a[1] ^ b[1], a[2] ^ b[2], a[3] ^ b[3]]
    }

    #[inline(always)]
    fn shift_up(self, a: Words, bits: u32) -> Words {
        [a[0] << bits, a[1] << bits, a[2] << bits, a[3] << bits]
    }

    #[inline(always)]
    fn shift_down(self, a: Words, bits: u32) -> Words {
        [a[0] >> bits, a[1] >> bits, a[2] >> bits, a[3] >> bits]
    }

    #[inline(always)]
    fn shuffle(self, a: Words, shuffle: Shuffle) -> Words {
        [
            a[shuffle.source(0)],
            a[shuffle.source(1)],
            a[shuffle.source(2)],
            a[shuffle.source(3)],
        ]
    }

    #[inline(always)]
    fn is_zero(self, a: Words) -> bool {
        a[0] | a[1] | a[2] | a[3] == 0
    }

    #[inline(always)]
    fn compress(self, a: Words) -> (Pieces, u8) {
        let mut front = Pieces::default();
        let mut len = 0;
        let mut present = 0;
        for (index, piece) in must_cast::<Words, Pieces>(a).into_iter().enumerate() {
            front[len] = piece;
            len += usize::from(piece != 0);
            present |= u8::from(piece != 0) << index;
        }
        (front, present)
    }

    #[inline(always)]
    fn expand(self, pieces: &Pieces, present: u8) -> Words {
        let mut expanded = Pieces::default();
        let mut taken = 0;
        for (index, piece) in expanded.iter_mut().enumerate() {
            let bit = present >> index & 1;
            *piece = pieces[taken] * u32::from(bit);
            taken += usize::from(bit);
        }
        must_cast(expanded)
    }
}
