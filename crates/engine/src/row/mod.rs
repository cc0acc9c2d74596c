//! Decides any position on one row of holes, in time that grows only in proportion to its length.
//!
//! A hole is touched only by the jumps over itself and over its two neighbours. A game is legal if
//! each hole, seen alone, loses and gains its peg by turns. So all that the left of a row needs to
//! know of the right is the order of the jumps over two holes side by side. That is a *crossing*.
//!
//! ```text
//!     a b c d       The game a-c, d-b jumps over b to the right, and then over c to the left.
//!     o o . o       Its crossing at (a, b) is "b right", at (b, c) it is "b right, c left",
//!                   and at (c, d) it is "c left".
//! ```
//!
//! Crossings are few, because no hole is jumped over more than three times. Give the hole the
//! weight 1, and let the weights fall by the golden ratio with each step from it. No jump gains
//! weight, and a jump over that hole loses 1. A full row weighs less than 4.24, and the peg that has
//! jumped weighs 0.61, which leaves too little for a fourth jump.
//!
//! The search goes from left to right, and keeps the best way to each crossing. Orders that agree
//! wherever they overlap can always be merged into one, and that is the game. Nothing is left out,
//! so where it finds no game there is none.
//!
//! | File | Its job |
//! |---|---|
//! | `crossings.rs` | The crossings, and which of them can follow which |
//! | `search.rs` | The pass along the row, and the game that it finds |

mod crossings;
mod search;

pub use search::Row;
