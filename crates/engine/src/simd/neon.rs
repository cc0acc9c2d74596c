//! The back end for 64-bit Arm processors, in which two registers hold one unit.

#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::arch::asm;

use bytemuck::must_cast;

use super::ops::{Pieces, Simd};
use super::shift::Shuffle;
use super::tables::SHUFFLES;
use crate::bitboard::Unit;

/// This file is compiled only for processors that have NEON.
#[derive(Clone, Copy, Debug)]
pub struct Neon;

type Halves = [uint64x2_t; 2];

/// Evaluates intrinsics that take and give values alone.
macro_rules! intrinsics {
    ($body:expr) => {
        // SAFETY: they touch no memory, and the target has NEON.
        unsafe { $body }
    };
}

impl Neon {
    /// Shifts each word up, or down if `bits` is negative.
    #[inline(always)]
    fn shift(self, a: Halves, bits: i64) -> Halves {
        intrinsics!(a.map(|half| vshlq_u64(half, vdupq_n_s64(bits))))
    }

    /// Takes each piece of the result from the piece that `sources` names.
    #[inline(always)]
    fn select(self, a: Halves, sources: Pieces) -> Halves {
        intrinsics!({
            let table = uint8x16x2_t(must_cast(a[0]), must_cast(a[1]));
            must_cast::<Pieces, [uint32x4_t; 2]>(sources).map(|sources| {
                let pieces = vandq_u32(sources, vdupq_n_u32(7));
                let bytes = vmlaq_n_u32(vdupq_n_u32(0x0302_0100), pieces, 0x0404_0404);
                must_cast(vqtbl2q_u8(table, must_cast(bytes)))
            })
        })
    }
}

impl Simd for Neon {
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
        intrinsics!([vandq_u64(a[0], b[0]), vandq_u64(a[1], b[1])])
    }

    #[inline(always)]
    fn or(self, a: Halves, b: Halves) -> Halves {
        intrinsics!([vorrq_u64(a[0], b[0]), vorrq_u64(a[1], b[1])])
    }

    #[inline(always)]
    fn xor(self, a: Halves, b: Halves) -> Halves {
        intrinsics!([veorq_u64(a[0], b[0]), veorq_u64(a[1], b[1])])
    }

    #[inline(always)]
    fn shift_up(self, a: Halves, bits: u32) -> Halves {
        self.shift(a, bits.into())
    }

    #[inline(always)]
    fn shift_down(self, a: Halves, bits: u32) -> Halves {
        self.shift(a, -i64::from(bits))
    }

    #[inline(always)]
    fn shuffle(self, a: Halves, shuffle: Shuffle) -> Halves {
        self.select(a, shuffle.0)
    }

    #[inline(always)]
    fn shift_either_way(self, a: Halves, up: u32, down: u32) -> Halves {
        self.shift(a, i64::from(up) - i64::from(down))
    }

    #[inline(always)]
    fn is_zero(self, a: Halves) -> bool {
        intrinsics!(vmaxvq_u32(must_cast(vorrq_u64(a[0], a[1])))) == 0
    }

    #[inline(always)]
    fn compress(self, a: Halves) -> (Pieces, u8) {
        let [low, high]: [uint32x4_t; 2] = must_cast(a);
        let present = intrinsics!({
            let low_bits = vandq_u32(vtstq_u32(low, low), must_cast([1_u32, 2, 4, 8]));
            let high_bits = vandq_u32(vtstq_u32(high, high), must_cast([16_u32, 32, 64, 128]));
            vaddvq_u32(vorrq_u32(low_bits, high_bits)) as u8
        });
        let front = self.select(a, SHUFFLES.compress[usize::from(present)]);
        (must_cast(front), present)
    }

    #[inline(always)]
    fn expand(self, pieces: &Pieces, present: u8) -> Halves {
        let sources = SHUFFLES.expand[usize::from(present)];
        let halves: [uint32x4_t; 2] = must_cast(sources);
        let is_present = intrinsics!(halves.map(|half| vtstq_u32(half, half)));
        let spread = self.select(must_cast(*pieces), sources);
        self.and(spread, must_cast(is_present))
    }

    #[inline(always)]
    fn prefetch(self, byte: &u8) {
        // SAFETY: the instruction is only a hint, and changes neither memory nor registers.
        unsafe {
            asm!("prfm pldl2keep, [{}]", in(reg) byte, options(nostack, readonly, preserves_flags))
        }
    }
}
