//! Boards, problems and moves as text, in and out.
//!
//! This crate is internal to `pegsol` and may change in any release.

#![forbid(unsafe_code)]

pub mod diagram;
mod error;
mod game;
mod holes;
pub mod moves;
mod note;
mod pasted;
mod pddl;
pub mod problem_file;
mod reading;
mod sketch;
mod tatham;
pub mod text;

pub use error::{Error, Fault, Place};
pub use game::Game;
pub use holes::{read_holes, write_holes};
pub use note::{Alternative, Note};
pub use pddl::Task;
pub use reading::{Hints, Reading, Shape, read_problem};
pub use sketch::Sketch;
