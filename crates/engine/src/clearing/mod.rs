//! Clears a large board from its far ends towards the finish, as a person would.
//!
//! An ordinary beam plays everywhere at once. On a large board its positions then differ in places
//! that have nothing to do with each other, and it must be very wide to have a good choice in each.
//! This search puts the holes in an order, and only plays near the *front*: the first hole in that
//! order that still has a peg.
//!
//! ```text
//!     . . . . . . . . . . .       X  the front
//!     . . . . . . X o . . .       F  the finish
//!     . . . . . o o o o . .
//!     . . . o o o o o o o .       Only jumps within a few steps of X are tried, so all positions
//!     . . o o o o o o o o o       of the beam differ there alone, and a narrow one is enough.
//!     . o o o o F o o o o o       Its work grows only in proportion to the board.
//! ```
//!
//! If the front lies deep among pegs, a trail of jumps is dug to it first. The search can strand a
//! peg and fail, which proves nothing. The next attempt then goes another way.
//!
//! | File | Its job |
//! |---|---|
//! | `neighbours.rs` | Walks over the board, from one hole outwards |
//! | `route.rs` | The order of the holes, and the jumps near each |
//! | `search.rs` | One run of the beam along a route |
//! | `method.rs` | The attempts, and how they differ |

mod method;
mod neighbours;
mod route;
mod search;

pub use method::Clearing;
