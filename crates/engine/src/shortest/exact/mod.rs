//! Proves that no solution has fewer than so many moves.
//!
//! `bidirectional.rs` searches all games of at most some number of moves, from both ends, and
//! `rising.rs` raises that number by one each time. Bell calls this bidirectional breadth-first
//! iterative-deepening A* ("Solving triangular peg solitaire", 2008).

mod bidirectional;
mod bloom;
mod expander;
mod record;
mod rising;
mod side;

pub use bidirectional::{Bidirectional, Outcome};
pub use rising::RisingBound;
