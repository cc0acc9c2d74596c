//! The back end for x86-64 processors with AVX2, in which one register holds one unit.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ptr;

use bytemuck::must_cast;

use super::ops::{Kernel, Pieces, Simd};
use super::shift::Shuffle;
use super::tables::SHUFFLES;
use crate::bitboard::Unit;

/// Proof that the processor has AVX2, BMI2 and POPCNT: only [`Avx2::detect`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let is_supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        is_supported.then_some(Self(()))
    }

    pub fn run(self, kernel: impl Kernel) {
        #[target_feature(enable = "avx2,bmi2,popcnt")]
        fn run_with_features(avx2: Avx2, kernel: impl Kernel) {
            kernel.run(avx2);
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { run_with_features(self, kernel) }
    }
}

/// Evaluates intrinsics that take and give values alone, inside a method of [`Avx2`].
macro_rules! intrinsics {
    ($body:expr) => {
        // SAFETY: they touch no memory, and the method's `self` proves that the processor has them.
        unsafe { $body }
    };
}

impl Simd for Avx2 {
    type Vector = __m256i;

    #[inline(always)]
    fn load(self, unit: Unit) -> __m256i {
        must_cast(unit.0)
    }

    #[inline(always)]
    fn store(self, vector: __m256i) -> Unit {
        Unit(must_cast(vector))
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        intrinsics!(_mm256_and_si256(a, b))
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        intrinsics!(_mm256_or_si256(a, b))
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        intrinsics!(_mm256_xor_si256(a, b))
    }

    #[inline(always)]
    fn shift_up(self, a: __m256i, bits: u32) -> __m256i {
        intrinsics!(_mm256_sllv_epi64(a, _mm256_set1_epi64x(bits.into())))
    }

    #[inline(always)]
    fn shift_down(self, a: __m256i, bits: u32) -> __m256i {
        intrinsics!(_mm256_srlv_epi64(a, _mm256_set1_epi64x(bits.into())))
    }

    #[inline(always)]
    fn shuffle(self, a: __m256i, shuffle: Shuffle) -> __m256i {
        intrinsics!(_mm256_permutevar8x32_epi32(a, must_cast(shuffle.0)))
    }

    #[inline(always)]
    fn is_zero(self, a: __m256i) -> bool {
        intrinsics!(_mm256_testz_si256(a, a)) == 1
    }

    #[inline(always)]
    fn compress(self, a: __m256i) -> (Pieces, u8) {
        intrinsics!({
            let is_zero = _mm256_cmpeq_epi32(a, _mm256_setzero_si256());
            let present = !_mm256_movemask_ps(_mm256_castsi256_ps(is_zero)) as u8;
            let sources = SHUFFLES.compress[usize::from(present)];
            let front = _mm256_permutevar8x32_epi32(a, must_cast(sources));
            (must_cast(front), present)
        })
    }

    #[inline(always)]
    fn expand(self, pieces: &Pieces, present: u8) -> __m256i {
        let sources = must_cast(SHUFFLES.expand[usize::from(present)]);
        intrinsics!({
            let spread = _mm256_permutevar8x32_epi32(must_cast(*pieces), sources);
            _mm256_sign_epi32(spread, sources)
        })
    }

    #[inline(always)]
    fn prefetch(self, byte: &u8) {
        // SAFETY: `self` proves that the processor has the instruction, which changes nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(ptr::from_ref(byte).cast()) }
    }
}
