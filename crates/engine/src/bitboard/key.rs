//! Positions that are as wide as their board needs, so that a small board pays for one word.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use pegsol_rules::{Hole, MAX_HOLES, Position};

use super::bits::{mix, ones};

/// The width of keys that suits every board.
pub const MAX_KEY_WORDS: usize = MAX_HOLES / 64;

/// For wider keys, the longer operations are calls. Unrolled at each use, they would take longer to
/// compile than all the rest of the engine, and run no faster.
const MAX_INLINED_WORDS: usize = 2;

/// A set of holes in `N` words. Hole `i` is bit `i`, as in a [`Position`].
#[derive(Clone, Copy, Debug, Eq, PartialOrd, Ord)]
pub struct Key<const N: usize>(pub [u64; N]);

/// Evaluates an expression with a constant, the width of keys, set to suit a board.
///
/// For example: `at_width!(board, N => search::<N>(problem))`.
macro_rules! at_width {
    ($board:expr, $width:ident => $body:expr) => {
        match $board.size() {
            ..=64 => {
                const $width: usize = 1;
                $body
            }
            65..=128 => {
                const $width: usize = 2;
                $body
            }
            129..=320 => {
                const $width: usize = 5;
                $body
            }
            _ => {
                const $width: usize = $crate::bitboard::MAX_KEY_WORDS;
                $body
            }
        }
    };
}
pub(crate) use at_width;

impl<const N: usize> Default for Key<N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const N: usize> Key<N> {
    pub const EMPTY: Self = Self([0; N]);

    #[inline]
    pub fn new(position: Position) -> Self {
        debug_assert!(position.words()[N..].iter().all(|&word| word == 0));
        Self::from_words(position.words())
    }

    /// The key that begins with these words. Missing words are empty, and surplus ones must be.
    #[inline]
    pub fn from_words(words: &[u64]) -> Self {
        let mut key = Self::EMPTY;
        let len = words.len().min(N);
        key.0[..len].copy_from_slice(&words[..len]);
        key
    }

    /// The set of one hole.
    #[inline]
    pub fn of(hole: Hole) -> Self {
        let mut key = Self::EMPTY;
        key.insert(hole);
        key
    }

    #[inline]
    pub fn insert(&mut self, hole: Hole) {
        self.0[hole.index() / 64 % N] |= 1 << (hole.index() % 64);
    }

    pub fn position(self) -> Position {
        Position::from_words(&self.0)
    }

    /// The set itself if `condition` holds, and otherwise the empty set. It takes no branch.
    #[inline]
    pub fn only_if(self, condition: bool) -> Self {
        self & Self([u64::from(condition).wrapping_neg(); N])
    }

    /// The number of holes in the set.
    #[inline]
    pub fn len(self) -> usize {
        if N > MAX_INLINED_WORDS {
            count_ones_apart(&self.0)
        } else {
            count_ones(&self.0)
        }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Calls `visit` with the index of each hole, in order.
    #[inline(always)]
    pub fn for_each_hole(self, mut visit: impl FnMut(usize)) {
        for word in 0..N {
            for bit in ones(self.0[word]) {
                visit(64 * word + bit);
            }
        }
    }

    /// The set that holds `i` if this one holds `i + offset`.
    ///
    /// Where `i + offset` is outside the key, the result is rubbish that the caller must mask off.
    #[inline]
    pub fn seen_from(self, offset: isize) -> Self {
        if N == 1 {
            // A rotation serves for both directions without a branch.
            return Self([self.0[0].rotate_right(offset as u32); N]);
        }
        if N > MAX_INLINED_WORDS {
            self.shifted_apart(offset)
        } else {
            self.shifted(offset)
        }
    }

    #[inline(never)]
    fn shifted_apart(self, offset: isize) -> Self {
        self.shifted(offset)
    }

    #[inline(always)]
    fn shifted(self, offset: isize) -> Self {
        let whole_words = offset.div_euclid(64);
        let bits = offset.rem_euclid(64);
        let source = |word: usize| {
            let index = word.wrapping_add_signed(whole_words);
            u128::from(if index < N { self.0[index] } else { 0 })
        };
        let mut shifted = Self::EMPTY;
        for word in 0..N {
            shifted.0[word] = ((source(word + 1) << 64 | source(word)) >> bits) as u64;
        }
        shifted
    }

    /// A hash whose high bits are the best mixed.
    #[inline]
    pub fn hash(self) -> u64 {
        let mut hash = 0;
        for word in 0..N {
            hash = mix(hash ^ self.0[word]);
        }
        hash
    }
}

/// The derived test would call `memcmp` for wide keys, which takes several times as long.
impl<const N: usize> PartialEq for Key<N> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let mut differences = 0;
        for word in 0..N {
            differences |= self.0[word] ^ other.0[word];
        }
        differences == 0
    }
}

#[inline(always)]
fn count_ones(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

#[inline(never)]
fn count_ones_apart(words: &[u64]) -> usize {
    count_ones(words)
}

macro_rules! word_by_word {
    ($operator:ident, $method:ident) => {
        impl<const N: usize> $operator for Key<N> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for word in 0..N {
                    self.0[word] = self.0[word].$method(other.0[word]);
                }
                self
            }
        }
    };
}

word_by_word!(BitAnd, bitand);
word_by_word!(BitOr, bitor);
word_by_word!(BitXor, bitxor);

impl<const N: usize> Not for Key<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; N])
    }
}
