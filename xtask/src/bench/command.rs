//! `cargo xtask bench`: chooses jobs, repeats each, and prints a line for it.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::bandwidth;
use super::jobs::{self, Job};
use super::measure::measure;
use crate::workspace;

/// Without `--repeat`, a job is repeated until this time has passed, or [`MAX_REPEATS`] times.
const TIME_PER_JOB: Duration = Duration::from_secs(3);
const MAX_REPEATS: usize = 11;

/// Time pegsol's main jobs, and print a count of work that is the same on every machine
#[derive(clap::Args)]
pub struct Bench {
    /// Run the jobs whose names hold one of these [default: all but the long ones]
    names: Vec<String>,
    /// Repeat each job this often, and give the median [default: as often as fits in 3 s, at most 11]
    #[arg(long)]
    repeat: Option<usize>,
    /// Run this command after each run of pegsol, and give the ratio of the times
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
}

/// What one repetition of a job has cost.
#[derive(Default)]
struct Sample {
    seconds: f64,
    peak_bytes: u64,
    work: u64,
    /// What its sweeps have read and written.
    swept_bytes: u64,
}

impl Bench {
    pub fn run(&self) -> Result<()> {
        let jobs = jobs::all()?;
        let chosen: Vec<&Job> = jobs.iter().filter(|job| self.chooses(job)).collect();
        if chosen.is_empty() {
            let names: Vec<&str> = jobs.iter().map(|job| job.name).collect();
            bail!("no such job; there are {}", names.join(", "));
        }
        workspace::cargo(&["build", "--release", "--package", "pegsol"])?;
        let bandwidth = bandwidth::measure_apart()?;
        println!("This machine reads {:.1} GB/s.\n", bandwidth / 1e9);
        println!(
            "{:26} {:>9} {:>7} {:>16} {:>11} {:>8}",
            "job", "seconds", "MiB", "work", "swept GB/s", "of that"
        );
        for job in chosen {
            self.report(job, bandwidth)?;
        }
        Ok(())
    }

    fn chooses(&self, job: &Job) -> bool {
        if self.names.is_empty() {
            !job.is_long
        } else {
            self.names.iter().any(|name| job.name.contains(name))
        }
    }

    fn has_enough(&self, samples: usize, elapsed: Duration) -> bool {
        match self.repeat {
            Some(repeat) => samples >= repeat,
            None => samples >= MAX_REPEATS || elapsed >= TIME_PER_JOB,
        }
    }

    /// Repeats a job, and prints its line.
    fn report(&self, job: &Job, bandwidth: f64) -> Result<()> {
        let began = Instant::now();
        let mut samples = Vec::new();
        let mut other_times = Vec::new();
        while samples.is_empty() || !self.has_enough(samples.len(), began.elapsed()) {
            samples.push(take_sample(job)?);
            // The two programs take turns, so that a busy machine slows both alike.
            if let Some(command) = &self.against {
                other_times.push(time_other(command)?);
            }
        }

        let seconds = median(samples.iter().map(|sample| sample.seconds).collect());
        let peak_bytes = samples.iter().map(|sample| sample.peak_bytes).max();
        let mebibytes = peak_bytes.unwrap_or(0) >> 20;
        let work = samples[0].work;
        print!("{:26} {seconds:9.3} {mebibytes:7} {work:16}", job.name);
        if job.is_census() {
            let speed = samples[0].swept_bytes as f64 / seconds;
            print!(" {:11.1} {:7.0}%", speed / 1e9, 100.0 * speed / bandwidth);
        }
        if samples.iter().any(|sample| sample.work != work) {
            print!("  (varies: a limit cut it short)");
        }
        if !other_times.is_empty() {
            let other_seconds = median(other_times);
            let ratio = other_seconds / seconds;
            print!("  other: {other_seconds:.3} s, {ratio:.1} times as long");
        }
        println!();
        Ok(())
    }
}

/// Makes each run of a job once.
fn take_sample(job: &Job) -> Result<Sample> {
    let mut sample = Sample::default();
    for arguments in &job.runs {
        let mut command = Command::new(workspace::target().join("release/pegsol"));
        command.args(arguments.split(' '));
        command.args(["--json", "--stats"]);
        let run = measure(&mut command, &job.input)?;
        // The status 1 means "impossible", which is a verdict too.
        ensure!(
            matches!(run.status, Some(0 | 1)),
            "pegsol {arguments} gave no verdict: {}{}",
            run.stdout,
            run.stderr
        );
        if job.reports_slowest {
            sample.seconds = sample.seconds.max(run.seconds);
        } else {
            sample.seconds += run.seconds;
        }
        sample.peak_bytes = sample.peak_bytes.max(run.peak_bytes);
        sample.work += statistic("work", &run.stderr).context("no count of work")?;
        sample.swept_bytes += statistic("bytes swept", &run.stderr).unwrap_or(0);
    }
    Ok(sample)
}

/// The number that has this name in the output of `--stats`.
fn statistic(name: &str, stats: &str) -> Option<u64> {
    let (_, rest) = stats.rsplit_once(&format!("{name}: "))?;
    rest.split(',').next()?.trim().parse().ok()
}

/// The seconds that the command of `--against` takes.
fn time_other(command: &str) -> Result<f64> {
    let mut words = command.split_whitespace();
    let program = words.next().context("the command is empty")?;
    let run = measure(Command::new(program).args(words), "")?;
    ensure!(run.status == Some(0), "{command} failed: {}", run.stderr);
    Ok(run.seconds)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
