//! How far long work has come.

use pegsol_api::runtime;

/// A report for the listener of [`Budget::on_progress`](crate::Budget::on_progress).
///
/// Several methods may take turns on one question, and each counts its own steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The method that is running.
    pub stage: Stage,
    /// The steps that it has finished.
    pub done: u64,
    /// The most steps that it can take.
    pub total: u64,
}

/// The kind of method that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// A quick search for one solution, which proves nothing if it fails.
    Beam,
    /// The exhaustive search that has one bit for each position.
    Sweep,
    /// The exhaustive search that lists the positions after each number of jumps.
    Layers,
    /// The search for the fewest moves.
    #[non_exhaustive]
    Shortest {
        /// No solution has fewer moves.
        at_least: usize,
        /// The moves of the best solution so far.
        best: usize,
    },
}

impl Progress {
    pub(crate) const fn new(progress: runtime::Progress) -> Self {
        let stage = match progress.stage {
            runtime::Stage::Beam { .. } => Stage::Beam,
            runtime::Stage::Sweep => Stage::Sweep,
            runtime::Stage::Layers => Stage::Layers,
            runtime::Stage::Shortest { at_least, best } => Stage::Shortest { at_least, best },
        };
        Self {
            stage,
            done: progress.done,
            total: progress.total,
        }
    }
}
