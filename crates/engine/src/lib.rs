//! Solves problems and counts positions.
//!
//! This crate is internal to `pegsol` and may change in any release.

mod answer;
mod budget;
mod workers;

pub use answer::{Census, Counting, Layer, Reason, Verdict};
pub use budget::{Budget, Clock, Limit, Progress, Stage};
