//! The back end for WebAssembly with SIMD128, in which two vectors hold one unit.

use std::arch::wasm32::*;

use bytemuck::must_cast;

use super::ops::{Pieces, Simd};
use super::shift::Shuffle;
use super::tables::SHUFFLES;
use crate::bitboard::Unit;

/// This file is compiled only for modules that use SIMD128.
#[derive(Clone, Copy, Debug)]
pub struct Simd128;

type Halves = [v128; 2];

impl Simd128 {
    /// Takes each piece of the result from the piece that `sources` names.
    #[inline(always)]
    fn select(self, a: Halves, sources: Pieces) -> Halves {
        let [low, high]: Halves = must_cast(sources);
        [self.select_half(a, low), self.select_half(a, high)]
    }

    #[inline(always)]
    fn select_half(self, a: Halves, sources: v128) -> v128 {
        let pieces = v128_and(sources, u32x4_splat(7));
        let first_bytes = u32x4_mul(pieces, u32x4_splat(0x0404_0404));
        let bytes = u32x4_add(first_bytes, u32x4_splat(0x0302_0100));
        // A swizzle gives zero for a byte that is not in its vector.
        let from_low = u8x16_swizzle(a[0], bytes);
        let from_high = u8x16_swizzle(a[1], v128_xor(bytes, u8x16_splat(16)));
        v128_or(from_low, from_high)
    }
}

impl Simd for Simd128 {
    type Vector = Halves;

    #[inline(always)]
    fn load(self, unit: Unit) -> Halves {
        must_cast(unit.0)
    }

    #[inline(always)]
    fn store(self, halves: Halves) -> Unit {
        Unit(must_cast(halves))
    }

    #[inline(always)]
    fn and(self, a: Halves, b: Halves) -> Halves {
        [v128_and(a[0], b[0]), v128_and(a[1], b[1])]
    }

    #[inline(always)]
    fn or(self, a: Halves, b: Halves) -> Halves {
        [v128_or(a[0], b[0]), v128_or(a[1], b[1])]
    }

    #[inline(always)]
    fn xor(self, a: Halves, b: Halves) -> Halves {
        [v128_xor(a[0], b[0]), v128_xor(a[1], b[1])]
    }

    #[inline(always)]
    fn shift_up(self, a: Halves, bits: u32) -> Halves {
        [u64x2_shl(a[0], bits), u64x2_shl(a[1], bits)]
    }

    #[inline(always)]
    fn shift_down(self, a: Halves, bits: u32) -> Halves {
        [u64x2_shr(a[0], bits), u64x2_shr(a[1], bits)]
    }

    #[inline(always)]
    fn shuffle(self, a: Halves, shuffle: Shuffle) -> Halves {
        self.select(a, shuffle.0)
    }

    #[inline(always)]
    fn flip_words(self, [low, high]: Halves, shuffle: Shuffle) -> Halves {
        let swap = |half| u64x2_shuffle::<1, 0>(half, half);
        match shuffle.source(0) {
            0 => [low, high],
            1 => [swap(low), swap(high)],
            2 => [high, low],
            _ => [swap(high), swap(low)],
        }
    }

    #[inline(always)]
    fn shift_either_way(self, a: Halves, up: u32, down: u32) -> Halves {
        if down == 0 {
            self.shift_up(a, up)
        } else {
            self.shift_down(a, down)
        }
    }

    #[inline(always)]
    fn is_zero(self, a: Halves) -> bool {
        !v128_any_true(v128_or(a[0], a[1]))
    }

    #[inline(always)]
    fn compress(self, a: Halves) -> (Pieces, u8) {
        let [low, high] = a.map(|half| u32x4_bitmask(u32x4_ne(half, u32x4_splat(0))));
        let present = low | high << 4;
        let front = self.select(a, SHUFFLES.compress[usize::from(present)]);
        (must_cast(front), present)
    }

    #[inline(always)]
    fn expand(self, pieces: &Pieces, present: u8) -> Halves {
        let sources = SHUFFLES.expand[usize::from(present)];
        let is_present =
            must_cast::<Pieces, Halves>(sources).map(|half| u32x4_ne(half, u32x4_splat(0)));
        self.and(self.select(must_cast(*pieces), sources), is_present)
    }
}
