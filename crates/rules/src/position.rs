use std::ops::{BitAnd, BitOr, BitXor, Sub};
use std::{array, fmt, iter};

use crate::MAX_HOLES;

const WORDS: usize = MAX_HOLES / 64;

/// A hole of a board, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u16);

impl Hole {
    /// The hole with this number, which must be below [`MAX_HOLES`].
    pub const fn new(index: usize) -> Self {
        assert!(index < MAX_HOLES);
        Self(index as u16)
    }

    /// Its number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of holes: usually those that hold a peg.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position([u64; WORDS]);

impl Position {
    /// No pegs.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The set whose hole `64 * w + b` is bit `b` of word `w`.
    pub fn from_words(words: &[u64]) -> Self {
        Self(array::from_fn(|w| words.get(w).copied().unwrap_or(0)))
    }

    /// The inverse of [`Position::from_words`].
    pub const fn words(&self) -> &[u64] {
        &self.0
    }

    /// Whether `hole` is in the set.
    pub const fn contains(&self, hole: Hole) -> bool {
        self.0[hole.index() / 64] >> (hole.index() % 64) & 1 == 1
    }

    /// Whether all of `other` is in the set.
    pub fn contains_all(&self, other: Self) -> bool {
        (other - *self).is_empty()
    }

    /// Adds `hole`.
    pub const fn insert(&mut self, hole: Hole) {
        self.0[hole.index() / 64] |= 1 << (hole.index() % 64);
    }

    /// Adds `hole` if it is missing, and removes it otherwise.
    pub const fn toggle(&mut self, hole: Hole) {
        self.0[hole.index() / 64] ^= 1 << (hole.index() % 64);
    }

    /// The number of pegs.
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are no pegs.
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The holes, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Hole> + use<> {
        self.0.into_iter().enumerate().flat_map(|(w, mut word)| {
            iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
                word &= word - 1;
                Some(Hole::new(w * 64 + bit))
            })
        })
    }
}

impl From<Hole> for Position {
    fn from(hole: Hole) -> Self {
        Self::from_iter([hole])
    }
}

impl FromIterator<Hole> for Position {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        let mut position = Self::EMPTY;
        holes.into_iter().for_each(|hole| position.insert(hole));
        position
    }
}

macro_rules! set_operator {
    ($name:ident, $method:ident, $on_words:expr) => {
        impl $name for Position {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|w| $on_words(self.0[w], other.0[w])))
            }
        }
    };
}

set_operator!(BitAnd, bitand, u64::bitand);
set_operator!(BitOr, bitor, u64::bitor);
set_operator!(BitXor, bitxor, u64::bitxor);
set_operator!(Sub, sub, |kept: u64, removed: u64| kept & !removed);

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Hole::index)).finish()
    }
}
