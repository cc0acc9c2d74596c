//! Positions as bits, and the operations on them that every method needs.
//!
//! The rules' `Position` always has room for 1,024 holes. The searches use a [`Key`] instead,
//! which is only as wide as its board needs, and are compiled once for each width.

mod bits;
mod goal;
mod key;
mod movegen;
mod symmetry;
mod unit;

pub use bits::{LinearMap, lowest_bits, mix, ones, words_by_popcount, words_with_popcount};
pub use goal::GoalTest;
pub(crate) use key::at_width;
pub use key::{Key, MAX_KEY_WORDS};
pub use movegen::MoveGen;
pub use symmetry::KeySymmetries;
pub use unit::Unit;
