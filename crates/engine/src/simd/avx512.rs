//! The back end for x86-64 processors with AVX-512.
//!
//! It keeps one unit in a register, as AVX2 does, since the blocks of many boards are no longer than
//! that. It gains masks that pack and unpack a unit in one instruction. The compiler also joins its
//! logical operations into ternary ones, and counts bits with vectors.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::must_cast;

use super::avx2::Avx2;
use super::ops::{Kernel, Pieces, Simd};
use super::shift::Shuffle;
use crate::bitboard::Unit;

/// Proof that the processor has the parts of AVX-512 that are used: only [`Avx512::detect`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let is_supported = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().filter(|_| is_supported).map(Self)
    }

    pub fn run(self, kernel: impl Kernel) {
        #[target_feature(enable = "avx2,bmi2,popcnt,avx512f,avx512vl,avx512vpopcntdq")]
        fn run_with_features(avx512: Avx512, kernel: impl Kernel) {
            kernel.run(avx512);
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { run_with_features(self, kernel) }
    }
}

impl Simd for Avx512 {
    type Vector = __m256i;

    #[inline(always)]
    fn load(self, unit: Unit) -> __m256i {
        self.0.load(unit)
    }

    #[inline(always)]
    fn store(self, vector: __m256i) -> Unit {
        self.0.store(vector)
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        self.0.and(a, b)
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        self.0.or(a, b)
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        self.0.xor(a, b)
    }

    #[inline(always)]
    fn shift_up(self, a: __m256i, bits: u32) -> __m256i {
        self.0.shift_up(a, bits)
    }

    #[inline(always)]
    fn shift_down(self, a: __m256i, bits: u32) -> __m256i {
        self.0.shift_down(a, bits)
    }

    #[inline(always)]
    fn shuffle(self, a: __m256i, shuffle: Shuffle) -> __m256i {
        self.0.shuffle(a, shuffle)
    }

    #[inline(always)]
    fn is_zero(self, a: __m256i) -> bool {
        self.0.is_zero(a)
    }

    #[inline(always)]
    fn compress(self, a: __m256i) -> (Pieces, u8) {
        // SAFETY: they touch no memory, and `self` proves that the processor has them.
        unsafe {
            let present = _mm256_test_epi32_mask(a, a);
            (must_cast(_mm256_maskz_compress_epi32(present, a)), present)
        }
    }

    #[inline(always)]
    fn expand(self, pieces: &Pieces, present: u8) -> __m256i {
        // SAFETY: it touches no memory, and `self` proves that the processor has it.
        unsafe { _mm256_maskz_expand_epi32(present, must_cast(*pieces)) }
    }

    #[inline(always)]
    fn prefetch(self, byte: &u8) {
        self.0.prefetch(byte);
    }
}
