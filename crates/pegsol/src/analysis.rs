//! What is kept from one question to the next. The questions themselves are in `questions`.

use pegsol_api::runtime::Context;
use pegsol_api::{LongRun, Session};

use crate::budget::Budget;
use crate::error::Error;
use crate::limit::Limit;

/// Answers questions. Keep one for many problems on a board: it reuses the tables that it builds.
#[derive(Debug, Default)]
pub struct Analysis {
    pub(crate) session: Session,
    disk_error: Option<Error>,
}

impl Analysis {
    /// One that knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The cause of the last [`Limit::Disk`], such as a full disk or a damaged checkpoint.
    pub const fn disk_error(&self) -> Option<&Error> {
        self.disk_error.as_ref()
    }

    /// Runs `work` within the budget, and with its folders if this is a long run.
    #[cfg_attr(not(feature = "disk"), allow(unused_variables))]
    pub(crate) fn run<T>(
        &mut self,
        long_run: Option<LongRun>,
        problem: &pegsol_rules::Problem,
        budget: &Budget,
        work: impl FnOnce(&mut Session, &Context) -> T,
    ) -> Result<T, Limit> {
        let context = budget.start();
        #[cfg(feature = "disk")]
        if let Some(run) = long_run {
            let work = |context: &Context| work(&mut self.session, context);
            let outcome = budget.folders.lend(run, problem, &context, work);
            return outcome.map_err(|cause| {
                self.disk_error = Some(Error::new(
                    crate::error::ErrorKind::Limit(Limit::Disk),
                    cause,
                ));
                Limit::Disk
            });
        }
        Ok(work(&mut self.session, &context))
    }
}
