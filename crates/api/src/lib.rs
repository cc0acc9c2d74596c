//! What can be asked of pegsol and what it answers, with their JSON. The terminal and the library both go through it.
//!
//! This crate is internal to `pegsol` and may change in any release. Its JSON is public, and may only grow.

#![forbid(unsafe_code)]

mod census;
mod error;
pub mod prose;
mod show;
mod solve;
mod statement;
mod verify;

pub use census::{CensusAnswer, census};
pub use error::Error;
pub use show::{Shown, show};
pub use solve::{Analysis, Argument, Reason, Solution, Stop, Verdict};
pub use statement::{Stated, Statement};
pub use verify::{IllegalJump, Verified, verify};
