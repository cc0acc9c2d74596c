//! The rules of peg solitaire: boards, positions, jumps and problems.
//!
//! This crate is internal to `pegsol` and may change in any release. Every verdict is checked here, so it stays
//! plain: no I/O, no `unsafe`, no floating point.

#![forbid(unsafe_code)]

mod board;
pub mod catalogue;
mod cell;
mod class;
mod jump;
mod lattice;
mod position;
mod problem;
pub mod proof;
mod symmetry;

pub use board::{Board, BoardError, MAX_HOLES, MAX_SPAN};
pub use cell::Cell;
pub use class::{Class, Span};
pub use jump::{Illegal, Jump, Replay, move_count, moves};
pub use lattice::Lattice;
pub use position::{Hole, Position};
pub use problem::{Goal, Problem};
pub use symmetry::Symmetry;
