//! Helps people to win: hints, the jump that lost a game, lessons made of purges, and new puzzles.
//!
//! This crate is internal to `pegsol` and may change in any release.

#![forbid(unsafe_code)]

mod hint;
mod lesson;
mod purge;
pub mod puzzle;
mod review;

pub use hint::{Fewest, Hint, fewest_pegs, hint};
pub use lesson::{Step, explain, lesson};
pub use purge::Package;
pub use review::{Review, review};
