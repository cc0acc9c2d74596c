//! Sets of at most 64 holes, as one word.

use std::iter;

/// The indices of the bits that are set, lowest first.
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// The word whose lowest `count` bits are set.
pub const fn lowest(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// A linear map of words over GF(2), such as a permutation of bits, looked up a byte at a time.
#[derive(Clone, Debug)]
pub struct BitMap(Vec<[u64; 256]>);

impl BitMap {
    /// The map that takes each bit, from the lowest, to its image. Later bits are ignored.
    pub fn new(images: impl IntoIterator<Item = u64>) -> Self {
        let images: Vec<u64> = images.into_iter().collect();
        let table = |images: &[u64]| {
            let mut table = [0; 256];
            for byte in 1..256usize {
                table[byte] = table[byte & (byte - 1)] ^ images.get(byte.trailing_zeros() as usize).unwrap_or(&0);
            }
            table
        };
        Self(images.chunks(8).map(table).collect())
    }

    #[inline(always)]
    pub fn of(&self, word: u64) -> u64 {
        self.0.iter().zip(word.to_le_bytes()).fold(0, |image, (table, byte)| image ^ table[usize::from(byte)])
    }
}
