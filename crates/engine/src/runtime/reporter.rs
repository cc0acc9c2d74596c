//! Tells the caller how a long computation is going.

use std::sync::Arc;

use serde::Serialize;

/// The method that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "stage", rename_all = "snake_case")]
pub enum Stage {
    /// A beam search for one solution.
    Beam {
        /// The positions that it keeps of each layer.
        width: usize,
    },
    /// The sweep, which has one bit for each position.
    Sweep,
    /// Breadth-first search, which has a sorted list for each layer.
    Layers,
    /// The search for the fewest moves.
    Shortest {
        /// No solution has fewer moves.
        at_least: usize,
        /// The moves of the best solution so far.
        best: usize,
    },
}

/// How far the running method has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Progress {
    /// The method.
    #[serde(flatten)]
    pub stage: Stage,
    /// The steps that it has finished.
    pub done: u64,
    /// The most steps that it can take.
    pub total: u64,
}

/// About what a long sweep needs, in bytes. It needs less if many of its rows are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The levels that are held at once, by all ranks together. A checkpoint holds as much.
    pub levels: u64,
    /// The memory of each rank, if nothing is spilled.
    pub memory: u64,
    /// The memory that each rank may use.
    pub limit: u64,
    /// Whether levels may go to disk. That begins a little short of the limit.
    pub spills: bool,
}

/// The caller's listeners. The default has none.
#[derive(Clone, Default)]
pub struct Reporter {
    on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    on_forecast: Option<Arc<dyn Fn(Forecast) + Send + Sync>>,
}

impl Reporter {
    /// Calls `listener` as the work goes on.
    #[must_use]
    pub fn with_progress(mut self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.on_progress = Some(Arc::new(listener));
        self
    }

    /// Calls `listener` before a long sweep, or during long work that may end in one.
    #[must_use]
    pub fn with_forecast(mut self, listener: impl Fn(Forecast) + Send + Sync + 'static) -> Self {
        self.on_forecast = Some(Arc::new(listener));
        self
    }

    /// Reports that a method has finished `done` of at most `total` steps.
    pub(crate) fn progress(&self, stage: Stage, done: usize, total: usize) {
        self.pass_on(Progress {
            stage,
            done: done as u64,
            total: total as u64,
        });
    }

    pub(crate) fn pass_on(&self, progress: Progress) {
        if let Some(listener) = &self.on_progress {
            listener(progress);
        }
    }

    pub(crate) fn wants_forecast(&self) -> bool {
        self.on_forecast.is_some()
    }

    pub(crate) fn forecast(&self, forecast: Forecast) {
        if let Some(listener) = &self.on_forecast {
            listener(forecast);
        }
    }
}
