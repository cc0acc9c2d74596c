//! Everything that a method is given besides its problem.

use pegsol_rules::Problem;
use serde_json::json;

use crate::answer::Counting;
use crate::external::{Checkpointer, ProblemRecord, Ranks, Spill, Storage};
use crate::runtime::{Budget, Interrupt, Limit, Reporter};
use crate::simd::Backend;

/// What limits a computation, what reports on it, where it is stored, and what it runs on.
///
/// Code that needs only one of these takes that one alone.
#[derive(Clone, Default)]
pub struct Context {
    /// Time, memory, threads and cancellation.
    pub budget: Budget,
    /// The listeners for progress and forecasts.
    pub reporter: Reporter,
    /// The disk, the checkpoint and the other ranks.
    pub storage: Storage,
    /// The instructions that a sweep uses.
    pub backend: Backend,
}

/// A computation that can save its state in a checkpoint between two of its steps.
pub(crate) trait Resumable {
    fn save(&mut self, checkpointer: &Checkpointer) -> Result<(), Limit>;
}

impl Context {
    /// A context that reports nothing, keeps all in memory, and uses the fastest back end.
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            ..Self::default()
        }
    }

    /// A copy with another budget.
    #[must_use]
    pub fn with_budget(&self, budget: Budget) -> Self {
        Self {
            budget,
            ..self.clone()
        }
    }

    /// A copy with other listeners.
    #[must_use]
    pub fn with_reporter(&self, reporter: Reporter) -> Self {
        Self {
            reporter,
            ..self.clone()
        }
    }

    /// A copy with other storage.
    #[must_use]
    pub fn with_storage(&self, storage: Storage) -> Self {
        Self {
            storage,
            ..self.clone()
        }
    }

    /// A copy for one turn of a method, whose slice ends after `work` more.
    pub(crate) fn with_slice(&self, work: u64) -> Self {
        self.with_budget(self.budget.with_slice(work))
    }

    /// A copy for work whose result must be in this process's memory.
    pub(crate) fn in_memory(&self) -> Self {
        self.with_storage(Storage::default())
    }

    /// Whether it has no disk, no checkpoint and no other ranks.
    pub(crate) fn is_in_memory(&self) -> bool {
        self.spill().is_none() && self.checkpointer().is_none() && self.ranks().size() == 1
    }

    /// A copy for work that shows its results as it goes, and so can be neither shared with other
    /// ranks nor resumed.
    pub(crate) fn streaming(&self) -> Self {
        self.with_storage(Storage {
            spill: self.storage.spill.clone(),
            ..Storage::default()
        })
    }

    /// A copy whose checkpoint is keyed by `problem` and, for a census, by what is counted.
    ///
    /// Each question calls this before it reads or writes a checkpoint.
    pub(crate) fn keyed_by(
        &self,
        problem: &Problem,
        counting: Option<Counting>,
    ) -> Result<Self, Limit> {
        let mut keyed = self.clone();
        if let Some(checkpointer) = self.checkpointer() {
            let key = json!({ "problem": ProblemRecord::new(problem), "counting": counting });
            keyed.storage.checkpointer = Some(checkpointer.with_key(key)?);
        }
        Ok(keyed)
    }

    pub(crate) fn spill(&self) -> Option<&dyn Spill> {
        self.storage.spill.as_deref()
    }

    pub(crate) fn checkpointer(&self) -> Option<&Checkpointer> {
        self.storage.checkpointer.as_ref()
    }

    pub(crate) fn ranks(&self) -> Ranks<'_> {
        self.storage.ranks()
    }

    /// Ends work that has met something that cannot be, so that no verdict is built on it.
    ///
    /// With a checkpoint the likely cause is its contents, and it is rejected. Without one, the
    /// cause is a fault in the engine, and this panics.
    pub(crate) fn broken_invariant(&self, fault: &str) -> Limit {
        match self.checkpointer() {
            Some(checkpointer) => checkpointer.reject(fault),
            None => panic!("{fault}, which is a fault in pegsol"),
        }
    }

    /// Takes one step of a computation, and keeps the checkpoint up to date around it.
    ///
    /// The state is saved before the step if that is due, and after it if the caller has stopped
    /// the work. So a step that fails must leave the state as it was.
    pub(crate) fn take_step<S: Resumable, T>(
        &self,
        state: &mut S,
        step: impl FnOnce(&mut S) -> Result<T, Interrupt>,
    ) -> Result<T, Interrupt> {
        if let Some(checkpointer) = self.checkpointer()
            && checkpointer.is_due()
        {
            state.save(checkpointer)?;
        }
        let result = step(state);
        // The end of a slice, or a lack of memory, only hands over to another method.
        if let Some(checkpointer) = self.checkpointer()
            && let Err(Interrupt::Limit(Limit::Time | Limit::Cancelled)) = result
        {
            state.save(checkpointer)?;
        }
        result
    }
}
