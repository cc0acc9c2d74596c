//! Chooses a back end at run time.

use std::fmt;

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
#[cfg(target_arch = "x86_64")]
use super::avx512::Avx512;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
use super::neon::Neon;
use super::ops::Kernel;
#[cfg(not(target_feature = "simd128"))]
use super::portable::Portable;
#[cfg(target_feature = "simd128")]
use super::simd128::Simd128;

/// A set of vector instructions that this processor can run. All give the same answers.
///
/// The default is the fastest, except for AVX-512. That has been measured on only one processor,
/// where it gains little.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    /// A module that needs SIMD128 leaves it out, to be smaller.
    #[cfg(not(target_feature = "simd128"))]
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

impl Backend {
    /// The back ends that this processor can run. The default is the last.
    pub fn available() -> Vec<Self> {
        let candidates = [
            #[cfg(not(target_feature = "simd128"))]
            Some(Instructions::Portable),
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Instructions::Avx512),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Instructions::Avx2),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Some(Instructions::Neon),
            #[cfg(target_feature = "simd128")]
            Some(Instructions::Simd128),
        ];
        candidates.into_iter().flatten().map(Self).collect()
    }

    /// The back end with this [`name`](Self::name), if this processor can run it.
    pub fn from_name(name: &str) -> Result<Self, BackendError> {
        let has_name = |backend: &Self| backend.name().eq_ignore_ascii_case(name);
        let found = Self::available().into_iter().find(has_name);
        found.ok_or_else(|| BackendError(name.into()))
    }

    /// Its name, such as `portable` or `avx2`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(not(target_feature = "simd128"))]
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(_) => "avx512",
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Instructions::Neon => "neon",
            #[cfg(target_feature = "simd128")]
            Instructions::Simd128 => "simd128",
        }
    }

    pub(crate) fn run(self, kernel: impl Kernel) {
        match self.0 {
            #[cfg(not(target_feature = "simd128"))]
            Instructions::Portable => kernel.run(Portable),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(avx2) => avx2.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(avx512) => avx512.run(kernel),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Instructions::Neon => kernel.run(Neon),
            #[cfg(target_feature = "simd128")]
            Instructions::Simd128 => kernel.run(Simd128),
        }
    }
}

impl Default for Backend {
    fn default() -> Self {
        let fastest = Self::available().pop();
        fastest.expect("every processor has a back end")
    }
}

/// No back end that this processor can run has the name that was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BackendError(String);

impl fmt::Display for BackendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = Backend::available()
            .into_iter()
            .map(Backend::name)
            .collect();
        write!(
            f,
            "there is no kernel '{}' for this processor; choose {}",
            self.0.escape_debug(),
            names.join(" or ")
        )
    }
}

impl std::error::Error for BackendError {}
