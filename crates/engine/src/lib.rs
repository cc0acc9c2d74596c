//! Solves problems and counts positions.
//!
//! This crate is internal to `pegsol` and may change in any release.

mod answer;
mod beam;
mod bits;
mod budget;
mod census;
mod frontier;
mod key;
mod layers;
mod mover;
mod path;
mod planner;
mod solver;
mod sweep;
#[cfg(test)]
mod tests;
mod vector;
mod workers;

pub use answer::{Census, Counting, Layer, Reason, Verdict};
pub use budget::{Budget, Clock, Limit, Progress, Stage};
pub use census::{Visit, census, list};
pub use solver::Solver;
