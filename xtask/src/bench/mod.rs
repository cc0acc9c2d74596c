//! The benchmark, whose results are in docs/performance.md.
//!
//! It times whole processes of the release build. Beside each time it prints the engine's count of
//! work, which is the same on every machine. So a change that keeps the counts has not changed what
//! the searches do.

pub mod bandwidth;
mod command;
mod jobs;
mod measure;

pub use command::Bench;
