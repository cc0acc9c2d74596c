//! A Bloom filter: a small set that holds all of its keys, and a few in a hundred of the others.

use crate::bitboard::Key;
use crate::runtime::{Budget, Limit, Reservation};

/// The keys for each word. Both bits of a key lie in one word, so a test misses the cache once.
const KEYS_PER_WORD: usize = 8;

pub struct BloomFilter {
    words: Vec<u64>,
    _memory: Reservation,
}

impl BloomFilter {
    /// An empty filter with room for so many keys.
    pub fn with_capacity(keys: usize, budget: &Budget) -> Result<Self, Limit> {
        let words = (keys / KEYS_PER_WORD).next_power_of_two();
        Ok(Self {
            _memory: budget.reserve(words * size_of::<u64>())?,
            words: vec![0; words],
        })
    }

    #[inline]
    pub fn insert<const N: usize>(&mut self, key: Key<N>) {
        let (word, bits) = self.place(key);
        self.words[word] |= bits;
    }

    #[inline]
    pub fn may_contain<const N: usize>(&self, key: Key<N>) -> bool {
        let (word, bits) = self.place(key);
        self.words[word] & bits == bits
    }

    /// The word of a key, and its two bits there.
    #[inline]
    fn place<const N: usize>(&self, key: Key<N>) -> (usize, u64) {
        let hash = key.hash();
        let word = (hash >> 20) as usize & (self.words.len() - 1);
        (word, 1 << (hash >> 58) | 1 << (hash >> 52 & 63))
    }
}
