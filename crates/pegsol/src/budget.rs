//! The limits on one question, and what else it is given.

use std::panic::AssertUnwindSafe;
#[cfg(feature = "disk")]
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use pegsol_api::runtime::{self, Context, Reporter};

use crate::progress::Progress;

const DEFAULT_MEMORY: u64 = 4 << 30;

/// What each question may spend. When it runs out, the answer is "unknown", never a guess.
///
/// ```
/// use std::time::Duration;
///
/// let budget = pegsol::Budget::new().time(Duration::from_secs(30)).memory(1 << 30);
/// ```
///
/// The tables that are kept from earlier questions count against the memory of the budget that built
/// them, and of its clones.
#[derive(Clone)]
pub struct Budget {
    limits: runtime::Budget,
    /// A listener must not make a budget any less safe to unwind than it is without one.
    reporter: Arc<AssertUnwindSafe<Reporter>>,
    #[cfg(feature = "disk")]
    pub(crate) folders: pegsol_api::Folders,
}

impl Budget {
    /// All cores (one, without the feature `threads`), no time limit, and 4 GiB.
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let unlimited = Self {
            limits: runtime::Budget::default(),
            reporter: Arc::default(),
            #[cfg(feature = "disk")]
            folders: pegsol_api::Folders::default(),
        };
        unlimited.threads(cores).memory(DEFAULT_MEMORY)
    }

    /// Uses this many threads.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.limits = self.limits.with_threads(threads);
        self
    }

    /// Holds at most this many bytes of tables.
    #[must_use]
    pub fn memory(mut self, bytes: u64) -> Self {
        self.limits = self.limits.with_memory(bytes);
        self
    }

    /// Gives each question this long.
    #[must_use]
    pub fn time(mut self, limit: Duration) -> Self {
        static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
        self.limits = self.limits.with_time(limit, || BEGAN.elapsed());
        self
    }

    /// Stops soon after `flag` is set.
    #[must_use]
    pub fn cancel_on(mut self, flag: Arc<AtomicBool>) -> Self {
        self.limits = self.limits.with_cancel(flag);
        self
    }

    /// Calls `listener` as the work goes on: perhaps very often, and from any of its threads.
    #[must_use]
    pub fn on_progress(mut self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        let pass_on = move |progress| listener(Progress::new(progress));
        let reporter = Reporter::default().with_progress(pass_on);
        self.reporter = Arc::new(AssertUnwindSafe(reporter));
        self
    }

    /// Keeps in `folder` the positions that do not fit in memory.
    ///
    /// It serves a census, a count that is not of the shortest solutions, and their lists. With no
    /// marked pegs, it also serves the search for any solution of one problem, and for the shortest.
    /// Other questions stay in memory.
    #[cfg(feature = "disk")]
    #[must_use]
    pub fn spill(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folders.spill = Some(folder.into());
        self
    }

    /// Saves the work in `folder` after each `interval`, and when time runs out or it is cancelled.
    /// The same question goes on from there, here or on the command line.
    ///
    /// It serves the questions that can [spill](Budget::spill), but for lists and for games by their
    /// finish. A folder holds one question: for another, the answer is [`Limit::Disk`].
    ///
    /// [`Limit::Disk`]: crate::Limit::Disk
    #[cfg(feature = "disk")]
    #[must_use]
    pub fn checkpoint(mut self, folder: impl Into<PathBuf>, interval: Duration) -> Self {
        self.folders.checkpoint = Some((folder.into(), interval));
        self
    }

    /// The context of one question, whose time is counted from now.
    pub(crate) fn start(&self) -> Context {
        Context::new(self.limits.renewed()).with_reporter(self.reporter.0.clone())
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
