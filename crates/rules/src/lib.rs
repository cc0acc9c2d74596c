//! The rules of peg solitaire: boards, positions, jumps and problems.
//!
//! A [`Board`] is holes and lines of three. They come from [`Cell`]s on a [`Lattice`], or from a
//! [`Network`]. Users know a hole by its [`Name`]. The board numbers them as [`Hole`]s, and a
//! [`Position`] is a set of holes. A [`Problem`] adds a start and a [`Goal`] to a board. It is
//! solved by a list of [`Jump`]s, or shown to be impossible by a [`proof`].
//!
//! ```
//! use pegsol_rules::catalogue;
//!
//! let problem = catalogue::problem("rect:4x1")?; // o . o o
//! let mut position = problem.start();
//! let mut jumps = Vec::new();
//! while let Some(jump) = problem.board().legal_jumps(position).next() {
//!     position = jump.toggle(position);
//!     jumps.push(jump);
//! }
//! assert!(problem.is_solved_by(&jumps));
//! # Ok::<(), catalogue::NameError>(())
//! ```
//!
//! This crate is internal to `pegsol` and may change in any release. Every solution and proof is
//! checked here, so it stays plain: no I/O, no `unsafe`, no floating point.

#![forbid(unsafe_code)]

mod automorphisms;
mod board;
mod board_error;
pub mod catalogue;
mod cell;
mod class;
mod jump;
mod lattice;
mod marked;
mod name;
mod network;
mod position;
mod problem;
pub mod proof;
mod replay;
mod span;
mod symmetry;

pub use board::Board;
pub use board_error::{BoardError, MAX_LINES, MAX_SPAN};
pub use cell::Cell;
pub use class::Class;
pub use jump::{Jump, move_count, moves, toggle_all};
pub use lattice::Lattice;
pub use marked::MarkedPeg;
pub use name::{JumpName, MAX_NAME_BYTES, Name};
pub use network::Network;
pub use position::{Hole, MAX_HOLES, Position};
pub use problem::{Goal, Problem};
pub use replay::{Illegal, Replay};
pub use span::Span;
pub use symmetry::{Group, MAX_LISTED_SYMMETRIES, MAX_SYMMETRIES, Symmetry};
