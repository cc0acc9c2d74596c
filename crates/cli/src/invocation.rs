//! What every command is given: where its answer goes, and the context in which it works.

use std::io;
use std::sync::Arc;

use pegsol_api::runtime::{Backend, Communicator, Context, Reporter};
use pegsol_api::{LongRun, ParsedProblem, Stop, json};
use pegsol_rules::Problem;
use serde::Serialize;

use crate::args::LimitArgs;
use crate::clock;
use crate::cluster::Rank;
use crate::disk::Disk;
use crate::outcome::{Failure, Outcome, Status};
use crate::output::{Bar, Improvements, Out, messages};

pub struct Invocation {
    /// Whether answers are written as JSON.
    pub json: bool,
    pub out: Out,
    pub limits: LimitArgs,
    backend: Backend,
    disk: Disk,
    bar: Bar,
    /// It is made when it is first needed, so that quick commands do not pay for it.
    context: Option<Context>,
    /// With a checkpoint, whether that had any work.
    resumed: Option<bool>,
    /// In a cluster, this rank, for as long as the others wait for work.
    leader: Option<Arc<Rank>>,
    /// In a cluster, a line of statistics from each rank, once they have been dismissed.
    rank_stats: Vec<String>,
}

#[derive(Serialize)]
struct WithResumed<T> {
    #[serde(flatten)]
    answer: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    resumed: Option<bool>,
}

impl Invocation {
    pub fn new(
        json: bool,
        limits: LimitArgs,
        backend: Backend,
        disk: Disk,
        leader: Option<Arc<Rank>>,
    ) -> Self {
        Self {
            json,
            out: Out::new(),
            limits,
            backend,
            disk,
            bar: Bar::new(),
            context: None,
            resumed: None,
            leader,
            rank_stats: Vec::new(),
        }
    }

    /// The context for one question, with its time counted from now. From here on, Ctrl-C stops the
    /// work and not the program.
    pub fn context(&mut self) -> Context {
        let context = self.context.get_or_insert_with(|| {
            let processes = self.leader.as_ref().map_or(1, |leader| leader.ranks_here());
            let bar = self.bar.clone();
            Context {
                budget: self.limits.budget(processes),
                reporter: Reporter::default().with_progress(move |progress| bar.show(progress)),
                backend: self.backend,
                ..Context::default()
            }
        });
        context.budget = context.budget.renewed();
        context.clone()
    }

    /// The context of the last question, with the time that that has left.
    pub fn remaining_context(&mut self) -> Context {
        self.context.clone().unwrap_or_else(|| self.context())
    }

    /// Runs `work` in a context that also has the disk and the other ranks.
    pub fn run_long<T>(
        &mut self,
        run: LongRun,
        problem: &Problem,
        work: impl FnOnce(&Context, &mut Self) -> T,
    ) -> Result<T, Failure> {
        let mut context = self.context();
        let mut ranks = 1;
        if let Some(leader) = &self.leader {
            ranks = leader.size();
            context.storage = context.storage.with_communicator(leader.clone());
        }

        let disk = self.disk.clone();
        let bar = self.bar.clone();
        context.reporter = context.reporter.with_forecast(move |forecast| {
            bar.beside(|| messages::note(disk.describe_forecast(forecast, ranks)));
        });

        context.storage = self.disk.add_spill(context.storage).map_err(Failure::new)?;
        if let Some(name) = run.checkpoint_name
            && let Some(checkpoint) = self.disk.claim_checkpoint(name, problem)?
        {
            self.resumed = Some(checkpoint.is_resumed());
            if checkpoint.is_resumed() {
                messages::note("going on from the checkpoint.");
            }
            context.storage = context.storage.with_checkpoint(Arc::new(checkpoint));
        }

        let answer = work(&context, self);
        self.dismiss_followers()?;
        match self.disk.take_error() {
            Some(message) => Err(Failure::BadInput(message)),
            None => Ok(answer),
        }
    }

    /// A copy of `context` that tells of each shorter game on standard error, as it is found.
    pub fn telling_improvements(&self, context: &Context) -> Context {
        let bar = self.bar.clone();
        let improvements = Improvements::new();
        let reporter = context.reporter.clone().with_progress(move |progress| {
            if let Some(news) = improvements.news(progress) {
                bar.beside(|| messages::note(news));
            }
            bar.show(progress);
        });
        context.with_reporter(reporter)
    }

    /// Writes an answer as JSON, or has `for_people` write it.
    pub fn answer(
        &mut self,
        parsed: &ParsedProblem,
        answer: &impl Serialize,
        for_people: impl FnOnce(&mut Out) -> io::Result<()>,
    ) -> io::Result<()> {
        self.bar.clear();
        if !self.json {
            return for_people(&mut self.out);
        }
        let resumed = self.resumed;
        self.out.json(&json::with_notes(
            WithResumed { answer, resumed },
            &parsed.notes,
        ))
    }

    /// Writes one line of a list: `item` as JSON, or the text that `for_people` gives.
    pub fn item(
        &mut self,
        item: &impl Serialize,
        for_people: impl FnOnce() -> String,
    ) -> io::Result<()> {
        self.bar.clear();
        if self.json {
            self.out.json(item)
        } else {
            self.out.line(for_people())
        }
    }

    /// Ends a list. If it was cut short, standard error says so, as the list itself cannot.
    pub fn end_list(&self, listed: Result<(), Stop>) -> Status {
        self.bar.clear();
        if let Err(stop) = listed {
            messages::tell(messages::stopped("Not complete", stop));
        }
        Status::yes_unless(listed.err())
    }

    /// Does what is left after a command, which may still turn its outcome into a failure.
    pub fn finish(&mut self, outcome: Outcome) -> Outcome {
        self.bar.clear();
        self.dismiss_followers()?;
        let status = outcome?;
        self.out.flush()?;
        if status == Status::Undecided && self.resumed.is_some() {
            messages::note("run it again to go on from the checkpoint.");
        }
        Ok(status)
    }

    /// Prints what `--stats` asks for. Scripts rely on the work coming last.
    pub fn tell_stats(&self) {
        for line in &self.rank_stats {
            messages::tell(line);
        }
        let mut stats = self.disk.stats();
        if let Some(context) = &self.context
            && let bytes @ 1.. = context.budget.moved_bytes()
        {
            stats.push(format!("bytes swept: {bytes}"));
        }
        stats.push(format!("seconds: {:.3}", clock::elapsed().as_secs_f64()));
        stats.push(format!("kernel: {}", self.backend.name()));
        stats.push(format!("work: {}", self.work()));
        messages::tell(stats.join(", "));
    }

    /// In a cluster, lets the other ranks go. It fails if the files of any rank have failed.
    fn dismiss_followers(&mut self) -> Result<(), Failure> {
        let Some(leader) = self.leader.take() else {
            return Ok(());
        };
        leader.dismiss_followers();
        self.rank_stats = leader.share_stats(&self.disk, self.backend, self.work());
        leader.share_errors(self.disk.take_error().as_deref())
    }

    fn work(&self) -> u64 {
        self.context
            .as_ref()
            .map_or(0, |context| context.budget.work())
    }
}
