//! What every command has: where its answer goes, and its budget.

use std::io;

use crate::Status;
use pegsol_api::{Stated, Stop};
use pegsol_engine::{Budget, Limit};
use serde::Serialize;

use crate::console::{self, Out, UNSURE, paint};
use crate::limits::{self, Limits};
use crate::progress::Bar;

pub struct Context {
    pub json: bool,
    pub out: Out,
    pub bar: Bar,
    limits: Limits,
    budget: Option<Budget>,
}

impl Context {
    pub fn new(json: bool, limits: Limits) -> Self {
        limits::clock();
        Self { json, out: Out::new(), bar: Bar::new(), limits, budget: None }
    }

    /// The budget, with its time counted from now. From here on, Ctrl-C stops the work and not the program.
    pub fn budget(&mut self) -> Budget {
        let bar = self.bar.clone();
        self.budget
            .get_or_insert_with(|| self.limits.budget().with_progress(move |progress| bar.show(progress)))
            .renewed()
    }

    /// Writes an answer as JSON, or has `for_people` write it.
    pub fn answer(
        &mut self,
        stated: &Stated,
        answer: &impl Serialize,
        for_people: impl FnOnce(&mut Out) -> io::Result<()>,
    ) -> io::Result<()> {
        self.bar.clear();
        if self.json { self.out.json(&stated.with_notes(answer)) } else { for_people(&mut self.out) }
    }

    /// Writes one line of a list.
    pub fn item(&mut self, item: &impl Serialize, for_people: impl FnOnce() -> String) -> io::Result<()> {
        self.bar.clear();
        if self.json { self.out.json(item) } else { self.out.line(for_people()) }
    }

    /// Says on standard error if a list was cut short.
    pub fn end_list(&self, listed: Result<(), Limit>) -> Status {
        self.bar.clear();
        listed
            .inspect_err(|&limit| console::tell(stopped("Not complete", limit.into())))
            .map_or(Status::Undecided, |()| Status::Yes)
    }

    pub fn finish(&self, with_stats: bool) {
        self.bar.clear();
        if with_stats {
            let work = self.budget.as_ref().map_or(0, Budget::work);
            console::tell(format!("seconds: {:.3}, work: {work}", limits::clock().as_secs_f64()));
        }
    }
}

/// Says that work was cut short, and what would let it go on.
pub fn stopped(heading: &str, stop: Stop) -> String {
    let cure = match stop.limit {
        Limit::Time => " A longer --time-limit may help.",
        Limit::Memory => " A larger --memory-limit may help.",
        Limit::Cancelled => "",
    };
    format!("{} {}.{cure}", paint(UNSURE, format!("{heading}:")), stop.text)
}
