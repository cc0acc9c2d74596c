//! A long list of positions, as short text.
//!
//! A position is a number: a peg on hole `i` is worth 2 to the power `i`. The numbers are sorted,
//! and written in base 64 with spaces between them. Neighbours mostly begin with the same digits,
//! so each leaves out those that it shares with the one before:
//!
//! ```text
//!   the numbers    BkA7   BkCa   BkCf   BmA0
//!   the text       BkA7     Ca      f    mA0
//! ```

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::position::{Hole, Position};
use crate::proof::flaw::Flaw;

/// The digits from 0 to 63, as in RFC 4648.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const HOLES_PER_DIGIT: usize = 6;

/// The text of a list of positions. It may make no sense until it has been read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PositionList(String);

impl PositionList {
    /// The list of some distinct positions, each given by as many of its [`Position::words`].
    pub fn new(mut positions: Vec<&[u64]>) -> Self {
        positions.sort_unstable_by(|first, second| compare(first, second));
        let mut text = String::new();
        let mut previous: &[u64] = &[];
        for words in positions {
            if !text.is_empty() {
                text.push(' ');
            }
            let places = 0..(64 * words.len()).div_ceil(HOLES_PER_DIGIT);
            let mut from_highest = places.rev();
            let first_change =
                from_highest.find(|&place| digit(words, place) != digit(previous, place));
            for place in (0..=first_change.unwrap_or(0)).rev() {
                text.push(DIGITS[digit(words, place)].into());
            }
            previous = words;
        }
        Self(text)
    }

    /// The number of positions.
    pub fn count(&self) -> usize {
        self.0.split_ascii_whitespace().count()
    }

    /// The length of the text.
    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    /// The positions, if they are on `board` and in order.
    pub(super) fn read(&self, board: &Board) -> Result<PositionSet, Flaw> {
        let width = board.size().div_ceil(64);
        let mut words = Vec::new();
        let mut position = Position::EMPTY;
        for (index, number) in self.0.split_ascii_whitespace().enumerate() {
            let is_in_order = |next: &Position| {
                index == 0 || compare(&next.words()[..width], &position.words()[..width]).is_gt()
            };
            let next = with_last_digits(position, number, board).filter(is_in_order);
            position = next.ok_or(Flaw::BadPosition {
                position: index + 1,
            })?;
            words.extend_from_slice(&position.words()[..width]);
        }
        Ok(PositionSet { words, width })
    }
}

/// A list that has been read. A whole [`Position`] for each would take up to 16 times the memory.
pub(super) struct PositionSet {
    /// The positions in order, with `width` words for each.
    words: Vec<u64>,
    width: usize,
}

impl PositionSet {
    pub const EMPTY: Self = Self {
        words: Vec::new(),
        width: 1,
    };

    pub fn iter(&self) -> impl Iterator<Item = Position> {
        self.words.chunks(self.width).map(Position::from_words)
    }

    /// A binary search.
    pub fn contains(&self, position: &Position) -> bool {
        let wanted = &position.words()[..self.width];
        let (mut low, mut high) = (0, self.words.len() / self.width);
        while low < high {
            let middle = low.midpoint(high);
            match compare(&self.words[middle * self.width..][..self.width], wanted) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return true,
                Ordering::Greater => high = middle,
            }
        }
        false
    }
}

/// Compares two numbers of equally many words.
fn compare(first: &[u64], second: &[u64]) -> Ordering {
    first.iter().rev().cmp(second.iter().rev())
}

/// One digit of a number. The last digit has place 0.
fn digit(words: &[u64], place: usize) -> usize {
    let first_hole = place * HOLES_PER_DIGIT;
    let word = |index: usize| u128::from(words.get(index).copied().unwrap_or(0));
    let two_words = word(first_hole / 64 + 1) << 64 | word(first_hole / 64);
    (two_words >> (first_hole % 64)) as usize % DIGITS.len()
}

/// Replaces the last digits of a position. It fails on other characters, and on pegs off the board.
fn with_last_digits(mut position: Position, digits: &str, board: &Board) -> Option<Position> {
    for (place, character) in digits.bytes().rev().enumerate() {
        let value = DIGITS.iter().position(|&digit| digit == character)?;
        for bit in 0..HOLES_PER_DIGIT {
            let index = place * HOLES_PER_DIGIT + bit;
            let has_peg = value >> bit & 1 == 1;
            if index >= board.size() {
                if has_peg {
                    return None;
                }
            } else if position.contains(Hole::new(index)) != has_peg {
                position.toggle(Hole::new(index));
            }
        }
    }
    Some(position)
}
