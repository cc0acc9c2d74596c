//! Boards, problems and moves as text, in and out.
//!
//! | To read or write | Use |
//! |---|---|
//! | The bytes of a file, as text | [`text`] |
//! | A problem in any form | [`read_problem`], which recognises the form |
//! | Several problems in one text | [`read_each`] |
//! | Our own forms | [`diagram`], [`problem_file`], [`Game`] |
//! | A list of holes | [`read_holes`], [`write_holes`] |
//! | The moves of a game in any form | [`read_moves`] |
//! | A list of moves | [`moves`], or a [`Task`] for a plan in PDDL |
//! | A board for people to look at | [`Sketch`], [`layout`], [`Naming`] |
//! | A list of graphs from nauty | [`graph6`] |
//!
//! The readers work on slices of the user's text, so an [`Error`] can name its line and column.
//! Whatever a reader has to guess, it reports in a [`Note`]. No reader is recursive.
//!
//! This crate is internal to `pegsol` and may change in any release.

#![forbid(unsafe_code)]

mod board_names;
pub mod diagram;
mod digits;
mod drawn_holes;
mod error;
mod game;
pub mod graph6;
mod hints;
mod hole_names;
mod holes;
pub mod layout;
mod limits;
mod move_notation;
pub mod moves;
mod naming;
mod network_fields;
mod note;
mod pasted;
mod pddl;
mod played;
pub mod problem_file;
mod problems;
mod reading;
mod recognise;
mod series;
mod several;
mod sketch;
mod tatham;
pub mod text;

pub use board_names::board_names;
pub use error::{Error, Fault, Place};
pub use game::Game;
pub use hints::{Hints, Shape};
pub use holes::{Holes, read_holes, write_holes};
pub use naming::{Axes, Naming};
pub use note::{Alternative, Note};
pub use pddl::Task;
pub use played::read_moves;
pub use problems::{Case, read_each, read_goal, read_problem};
pub use reading::Reading;
pub use sketch::Sketch;
