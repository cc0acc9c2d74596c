//! The tables of a sweep: where each position has its bit, and how jumps and symmetries move it.
//!
//! A row belongs to one high half on one level. Its blocks lie side by side, one for each low half
//! that has the rest of the level's weight. On the English board a block has 512 lanes, which is
//! two units:
//!
//! ```text
//!   level 26:  row of high half A (weight 18)   row of high half B (weight 24)   ...
//!              +-------+-------+-- --+-------+  +-------+-- --+-------+
//!              | block | block | ... | block |  | block | ... | block |
//!              +-------+-------+-- --+-------+  +-------+-- --+-------+
//!               the low halves of weight 8       those of weight 2
//!
//!   a block:   lane 0, lane 1, ... lane 511     bit i of a lane's index: a peg on free hole i
//! ```
//!
//! Of the high halves that a symmetry takes to each other, only the least has rows. It is called
//! *canonical*.

mod elimination;
mod lane_tables;
mod lanes;
mod parity;
mod pattern;
mod permutation;
mod steps;
mod symmetry_map;
mod tables;

pub use lane_tables::LaneTables;
pub use lanes::{Lanes, LanesWithPegs, is_set, set_bits, word_of};
pub use parity::{Parity, lanes_passing};
pub use pattern::Pattern;
pub use permutation::Turn;
pub use steps::{Arrival, Direction, RimStep, Step, Steps};
pub use symmetry_map::SymmetryMap;
pub use tables::{High, Low, Place, Plan};
