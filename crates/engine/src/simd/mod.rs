//! The vector instructions of the sweep, with one file for each back end.
//!
//! The sweep's inner loops are written once, as a [`Kernel`] over the trait [`Simd`], and compiled
//! once for each back end. [`Backend`] chooses among them at run time.
//!
//! They use `std::arch`, and not a portable wrapper, because the sweep shuffles words by patterns
//! that are known only at run time.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod backend;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod ops;
#[cfg(not(target_feature = "simd128"))]
mod portable;
mod shift;
#[cfg(target_feature = "simd128")]
mod simd128;
#[allow(
    dead_code,
    reason = "a processor with only the portable back end has no use for them"
)]
mod tables;

pub use backend::{Backend, BackendError};
pub(crate) use ops::{Kernel, Pieces, Simd};
pub(crate) use shift::{LaneShift, Shuffle};
