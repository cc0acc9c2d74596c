//! Lends a long run its folders. The command does this in its own way, because it has ranks too.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use pegsol_engine::Context;
use pegsol_notation::problem_file;
use pegsol_rules::Problem;
pub use pegsol_store::Error as DiskError;
use pegsol_store::{CheckpointFolder, Ledger, Question, SpillFolder};

use crate::long_run::LongRun;

/// The folders that a long run may use.
#[derive(Clone, Debug, Default)]
pub struct Folders {
    /// The folder for positions that do not fit in memory.
    pub spill: Option<PathBuf>,
    /// The folder in which the work is saved, and the time from one save to the next.
    pub checkpoint: Option<(PathBuf, Duration)>,
}

impl Folders {
    /// Runs `work` in a context that also has these folders, as far as the question can use them.
    pub fn lend<T>(
        &self,
        run: LongRun,
        problem: &Problem,
        context: &Context,
        work: impl FnOnce(&Context) -> T,
    ) -> Result<T, DiskError> {
        let ledger = Ledger::default();
        let mut storage = context.storage.clone();
        if let Some(folder) = &self.spill {
            storage = storage.with_spill(Arc::new(SpillFolder::open(folder, ledger.clone())?));
        }
        if let (Some((folder, interval)), Some(name)) = (&self.checkpoint, run.checkpoint_name) {
            let question = Question {
                command: name.into(),
                problem: problem_file::write_line(problem, None),
            };
            let checkpoint = CheckpointFolder::claim(folder, question, *interval, ledger.clone())?;
            storage = storage.with_checkpoint(Arc::new(checkpoint));
        }
        let answer = work(&context.with_storage(storage));
        match ledger.take_error() {
            Some(error) => Err(error),
            None => Ok(answer),
        }
    }
}
