//! Runs long work without the interpreter's lock.
//!
//! Python runs its signal handlers only on its main thread, and only when that asks for them. So the
//! work gets a thread of its own, and the caller's thread wakes now and then to look for Ctrl-C and
//! to report progress.
//!
//! Each call starts its own threads and shares no lock with any other. So a process that forks, even
//! in the middle of a call, leaves its child nothing to wait for.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{panic, thread};

use pegsol_api::runtime::{Context, Progress, Reporter, Stage};
use pegsol_api::{Folders, LongRun};
use pegsol_cli::{LimitArgs, backend_from_environment, duration, size};
use pyo3::prelude::*;

use crate::errors::{DiskError, InputError};
use crate::problem::Problem;

/// How often the caller's thread wakes.
const WAKE_INTERVAL: Duration = Duration::from_millis(50);

/// The keywords that limit a call. Times and sizes are texts, as on the command line.
#[derive(FromPyObject)]
pub struct Limits {
    time_limit: Option<String>,
    memory_limit: Option<String>,
    threads: Option<NonZeroUsize>,
    progress: Option<Py<PyAny>>,
    spill: Option<PathBuf>,
    checkpoint: Option<PathBuf>,
    checkpoint_every: String,
}

impl Limits {
    /// Runs `work` in memory.
    pub fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Context) -> T + Send + 'static,
    ) -> PyResult<T> {
        self.refuse_folders(None)?;
        self.run_on_thread(py, work)
    }

    /// Runs `work` with the folders, if it is a question that can use them.
    pub fn run_long<T: Send + 'static>(
        &self,
        py: Python<'_>,
        long_run: Option<LongRun>,
        problem: &Problem,
        work: impl FnOnce(&Context) -> T + Send + 'static,
    ) -> PyResult<T> {
        let Some(run) = long_run else {
            return self.run(py, work);
        };
        self.refuse_folders(long_run)?;
        let interval = read("checkpoint_every", &self.checkpoint_every, duration)?;
        let folders = Folders {
            spill: self.spill.clone(),
            checkpoint: self.checkpoint.clone().map(|folder| (folder, interval)),
        };
        let problem = problem.rules().clone();
        let outcome = self.run_on_thread(py, move |context| {
            folders.lend(run, &problem, context, work)
        })?;
        outcome.map_err(|cause| DiskError::new_err(cause.to_string()))
    }

    fn refuse_folders(&self, long_run: Option<LongRun>) -> PyResult<()> {
        let can_resume = long_run.is_some_and(|run| run.checkpoint_name.is_some());
        let keyword = match (&self.spill, &self.checkpoint) {
            (Some(_), _) if long_run.is_none() => "spill",
            (_, Some(_)) if !can_resume => "checkpoint",
            _ => return Ok(()),
        };
        let message = format!("this question cannot use {keyword}; see help(pegsol.DiskLimits)");
        Err(InputError::new_err(message))
    }

    fn run_on_thread<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Context) -> T + Send + 'static,
    ) -> PyResult<T> {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let latest = Arc::new(Mutex::new(None));
        let context = self.context(is_cancelled.clone(), latest.clone())?;
        // The channel carries nothing. It closes when the work ends, in whatever way.
        let (is_working, mut has_ended) = mpsc::channel::<()>();
        let worker = thread::Builder::new().spawn(move || {
            let _is_working = is_working;
            work(&context)
        })?;

        if let Err(error) = self.watch(py, &mut has_ended, &latest) {
            is_cancelled.store(true, Relaxed);
            // Work in memory can wind down by itself, but a checkpoint has yet to be saved.
            if self.spill.is_some() || self.checkpoint.is_some() {
                _ = py.detach(|| worker.join());
            }
            return Err(error);
        }
        Ok(worker
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause)))
    }

    /// Waits until the work has ended, or until a signal's handler or the listener raises.
    fn watch(
        &self,
        py: Python<'_>,
        has_ended: &mut Receiver<()>,
        latest: &Mutex<Option<Progress>>,
    ) -> PyResult<()> {
        loop {
            let receiver = &mut *has_ended;
            let waited = py.detach(move || receiver.recv_timeout(WAKE_INTERVAL));
            py.check_signals()?;
            let news = latest.lock().expect("no thread has panicked").take();
            if let (Some(listener), Some(progress)) = (&self.progress, news) {
                listener.call1(py, describe(progress))?;
            }
            if waited != Err(RecvTimeoutError::Timeout) {
                return Ok(());
            }
        }
    }

    fn context(
        &self,
        is_cancelled: Arc<AtomicBool>,
        latest: Arc<Mutex<Option<Progress>>>,
    ) -> PyResult<Context> {
        let read_time = |text: &String| read("time_limit", text, duration);
        let read_size = |text: &String| read("memory_limit", text, size);
        let limits = LimitArgs {
            threads: self.threads,
            time_limit: self.time_limit.as_ref().map(read_time).transpose()?,
            memory_limit: self.memory_limit.as_ref().map(read_size).transpose()?,
        };
        Ok(Context {
            budget: limits.budget_without_signals(1).with_cancel(is_cancelled),
            reporter: Reporter::default().with_progress(move |progress| {
                *latest.lock().expect("no thread has panicked") = Some(progress);
            }),
            backend: backend_from_environment().map_err(InputError::new_err)?,
            ..Context::default()
        })
    }
}

fn read<T>(keyword: &str, text: &str, parse: fn(&str) -> Result<T, &'static str>) -> PyResult<T> {
    parse(text).map_err(|advice| InputError::new_err(format!("{keyword}: {advice}")))
}

/// The fields of `pegsol.Progress`.
fn describe(progress: Progress) -> (&'static str, u64, u64, Option<usize>, Option<usize>) {
    let (stage, at_least, best) = match progress.stage {
        Stage::Beam { .. } => ("beam", None, None),
        Stage::Sweep => ("sweep", None, None),
        Stage::Layers => ("layers", None, None),
        Stage::Shortest { at_least, best } => ("shortest", Some(at_least), Some(best)),
    };
    (stage, progress.done, progress.total, at_least, best)
}
