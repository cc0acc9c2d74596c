//! The options that limit time, memory and threads, and the budget that they make.

use std::num::NonZeroUsize;
use std::time::Duration;

use pegsol_api::runtime::Budget;

use super::values::{duration, size};
use crate::{clock, machine, signals};

/// The share of the free memory that tables may take by default.
const FREE_MEMORY_PERCENT: u64 = 80;

// A doc comment here would become the text of `--help`.
#[allow(missing_docs)]
#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Budget")]
pub struct LimitArgs {
    /// Threads to work on [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Give up after this long, such as 30s or 10m [default: never]
    #[arg(long, global = true, value_name = "TIME", value_parser = duration)]
    pub time_limit: Option<Duration>,
    /// Give up rather than hold more than this, such as 2GiB [default: most of the free memory]
    #[arg(long, global = true, value_name = "SIZE", value_parser = size)]
    pub memory_limit: Option<u64>,
}

impl LimitArgs {
    /// The budget of one of so many processes on this machine. From here on, a signal cancels it.
    pub fn budget(&self, processes: usize) -> Budget {
        self.budget_without_signals(processes)
            .with_cancel(signals::catch_interrupt())
    }

    /// The same, for a caller that keeps the process's signals to itself.
    pub fn budget_without_signals(&self, processes: usize) -> Budget {
        let threads = self.threads(processes);
        let memory = match self.memory_limit {
            Some(bytes) => bytes,
            None => machine::free_memory() / 100 * FREE_MEMORY_PERCENT / processes as u64,
        };
        let budget = Budget::default()
            .with_threads(threads)
            .with_memory(memory.min(machine::address_space(threads)));
        match self.time_limit {
            Some(time) => budget.with_time(time, clock::elapsed),
            None => budget,
        }
    }

    /// The threads of one of so many processes on this machine.
    pub fn threads(&self, processes: usize) -> usize {
        match self.threads {
            Some(threads) => threads.get(),
            None => machine::cores(processes),
        }
    }
}
