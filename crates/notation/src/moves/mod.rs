//! Lists of moves, in every notation.
//!
//! Reading goes in steps, of which each has one file and takes time in proportion to the text.
//!
//! | Step | File | `1. Move peg 4 over 2 to 1` becomes |
//! |---|---|---|
//! | Cut the text into words and signs | `tokens.rs`, `vocabulary.rs` | `1` `.` `Move` `peg` `4` … |
//! | Drop titles, counts and comments | `remarks.rs` | the same |
//! | Drop the numbers of the moves | `numbering.rs` | `Move` `peg` `4` `over` `2` `to` `1` |
//! | Read holes and directions | `items.rs`, `spelling.rs` | a3, over a2, to a1 |
//! | Group them into moves | `phrases.rs` | one move |
//! | Find the jumps of each move | `path.rs` | a3-a1 |
//!
//! The last three steps depend on the notation. `read.rs` takes them in each that `clues.rs` allows,
//! and keeps the reading that is legal for longest.
//!
//! A network has one notation, and `named.rs` reads that.

mod clues;
mod directions;
mod header;
mod items;
mod named;
mod numbering;
mod path;
mod phrases;
mod read;
mod remarks;
mod spelling;
mod tokens;
mod vocabulary;
mod write;

pub use header::{Header, header};
pub use read::{Moves, read};
pub(crate) use remarks::is_written_move;
pub(crate) use spelling::require_suitable;
pub(crate) use write::{hole_name, write_move};
pub use write::{write, write_each};

pub use crate::move_notation::Notation;
