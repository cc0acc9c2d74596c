//! Boards, problems and moves as text, in and out.
//!
//! This crate is internal to `pegsol` and may change in any release.

#![forbid(unsafe_code)]

pub mod diagram;
mod error;
mod holes;
pub mod moves;
mod note;
pub mod problem_file;
mod reading;
mod sketch;
pub mod text;

pub use error::{Error, Fault, Place};
pub use holes::{read_holes, write_holes};
pub use note::Note;
pub use reading::{Hints, Reading, read_problem};
pub use sketch::Sketch;
