//! Helps people to win: hints, the jump that lost a game, lessons made of purges, and new puzzles.
//!
//! | To find | Use |
//! |---|---|
//! | Which jumps keep the win | [`hint()`] |
//! | The jump that lost a game | [`review()`] |
//! | What can be done in place of an impossible problem | [`advice`] |
//! | A solution that can be remembered | [`lesson()`], or [`split_into_steps`] for a given one |
//! | A new puzzle, or a graded set of them | [`puzzle::generate()`], [`puzzle::collect`] |
//!
//! This crate is internal to `pegsol` and may change in any release.

#![forbid(unsafe_code)]

pub mod advice;
mod hint;
mod lesson;
pub mod puzzle;
mod review;

pub use hint::{Hint, JudgedJump, hint};
pub use lesson::{Lesson, Package, Step, lesson, split_into_steps};
pub use review::{Review, review};
