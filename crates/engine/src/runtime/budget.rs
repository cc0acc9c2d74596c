//! All that limits a computation, in one value.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::deadline::{Clock, Deadline};
use super::limit::{Interrupt, Limit};
use super::memory::{MemoryPool, Reservation};
use super::threads::Threads;
use super::work::{WorkCounter, WorkSlice};

/// The time, the memory and the threads that a computation may use, and a flag that cancels it.
///
/// Clones draw on the same memory and count the same work. The default has one thread and no
/// limits.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    deadline: Option<Deadline>,
    cancel: Option<Arc<AtomicBool>>,
    memory: MemoryPool,
    threads: Threads,
    work: WorkCounter,
    slice: WorkSlice,
    moved_bytes: WorkCounter,
}

impl Budget {
    /// Runs on this many threads. Without the feature `threads` there is only ever one.
    #[must_use]
    pub fn with_threads(mut self, count: usize) -> Self {
        self.threads = Threads::new(count);
        self
    }

    /// Holds at most this many bytes of tables at once.
    #[must_use]
    pub fn with_memory(mut self, bytes: u64) -> Self {
        self.memory = self.memory.with_limit(bytes);
        self
    }

    /// Stops when `allowed` has passed on `clock`, counted from now.
    #[must_use]
    pub fn with_time(mut self, allowed: Duration, clock: Clock) -> Self {
        self.deadline = Some(Deadline::after(allowed, clock));
        self
    }

    /// Stops when `flag` is set.
    #[must_use]
    pub fn with_cancel(mut self, flag: Arc<AtomicBool>) -> Self {
        self.cancel = Some(flag);
        self
    }

    /// A copy whose time is counted from now.
    #[must_use]
    pub fn renewed(&self) -> Self {
        Self {
            deadline: self.deadline.map(Deadline::renewed),
            ..self.clone()
        }
    }

    /// A copy that neither time nor the caller stops, for a short piece of work that must be finished.
    pub(crate) fn without_stop(&self) -> Self {
        Self {
            deadline: None,
            cancel: None,
            ..self.clone()
        }
    }

    /// Whether its time can run out.
    pub fn has_time_limit(&self) -> bool {
        self.deadline.is_some()
    }

    /// Fails if the caller wants the work to stop.
    ///
    /// It reads the clock, so call it about once a millisecond.
    pub fn check(&self) -> Result<(), Limit> {
        if self.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed)) {
            return Err(Limit::Cancelled);
        }
        if self.deadline.is_some_and(Deadline::has_passed) {
            return Err(Limit::Time);
        }
        Ok(())
    }

    /// Sets `bytes` aside until the reservation is dropped. Call it before allocating them.
    pub fn reserve(&self, bytes: usize) -> Result<Reservation, Limit> {
        self.memory.reserve(bytes)
    }

    /// The work done so far, in units of about a nanosecond of one core.
    ///
    /// It depends on neither the processor nor the number of threads.
    pub fn work(&self) -> u64 {
        self.work.total()
    }

    pub(crate) fn add_work(&self, work: u64) {
        self.work.add(work);
    }

    /// The bytes that sweeps have read from rows and written to rows, counted as if none were packed.
    pub fn moved_bytes(&self) -> u64 {
        self.moved_bytes.total()
    }

    pub(crate) fn add_moved_bytes(&self, bytes: u64) {
        self.moved_bytes.add(bytes);
    }

    /// A copy for one turn of a method, whose slice ends after `work` more.
    pub(crate) fn with_slice(&self, work: u64) -> Self {
        Self {
            slice: self.slice.narrowed(work, &self.work),
            ..self.clone()
        }
    }

    /// A copy for one of several jobs that run side by side. It has no slice, and counts its work
    /// apart, which the caller must add to its own afterwards.
    ///
    /// With one counter, a slice within one job would end by chance, as the others add to it.
    pub(crate) fn for_parallel_job(&self) -> Self {
        Self {
            work: WorkCounter::default(),
            slice: WorkSlice::default(),
            ..self.clone()
        }
    }

    /// Fails as [`Budget::check`] does, and also if `work` more would pass the end of the slice.
    ///
    /// Methods call it between their steps, on one thread, so that the number of threads does not
    /// change where a slice ends.
    pub(crate) fn check_slice(&self, work: u64) -> Result<(), Interrupt> {
        self.check()?;
        if self.slice.has_room_for(work, &self.work) {
            Ok(())
        } else {
            Err(Interrupt::SliceEnded)
        }
    }

    pub(crate) fn threads(&self) -> &Threads {
        &self.threads
    }

    pub(crate) fn memory_limit(&self) -> usize {
        self.memory.limit()
    }

    pub(crate) fn free_memory(&self) -> usize {
        self.memory.free()
    }
}
