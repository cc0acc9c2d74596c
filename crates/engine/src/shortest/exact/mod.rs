//! Proves that no solution has fewer than so many moves.
//!
//! `bidirectional.rs` searches all games of at most some number of moves, from both ends, and
//! `rising.rs` raises that number by one each time. Bell calls this bidirectional breadth-first
//! iterative-deepening A* ("Solving triangular peg solitaire", 2008).
//!
//! `expander.rs` makes a level. It drops the positions that are lost, by `judge.rs`, and those that
//! need too many moves, by the board's regions and by `patterns.rs`.

mod bidirectional;
mod bloom;
mod expander;
mod judge;
mod patterns;
mod record;
mod rising;
mod side;

pub use bidirectional::{Bidirectional, Outcome};
#[cfg(test)]
pub use patterns::{PatternDatabase, choose_holes};
pub use rising::RisingBound;
