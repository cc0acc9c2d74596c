//! `pegsol count`: counts solutions and games, or lists solutions.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;

use pegsol_api::text::{self, grouped};
use pegsol_api::{CountAnswer, Counts, LongRun, json};
use pegsol_notation::moves::{self, Notation};
use pegsol_rules::Problem;

use super::batch::{Batch, Case};
use crate::args::{EACH_HELP, PROBLEM_HELP, ProblemOptions, StorageArgs, notation};
use crate::invocation::Invocation;
use crate::outcome::{Outcome, Status};
use crate::output::{Out, columns};

/// Count the solutions exactly, with the chance that random play wins
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol count english --games
  pegsol count triangle:5 --shortest --by-finish
  pegsol count english-plus --list 5")]
pub struct Count {
    #[arg(help = PROBLEM_HELP, required_unless_present = "batch", conflicts_with = "batch")]
    problem: Option<String>,
    /// Count for each line of this file (- for standard input); the time limit is for each
    #[arg(long, value_name = "FILE", conflicts_with_all = ["each", "list", "spill", "checkpoint"])]
    batch: Option<PathBuf>,
    /// Count all games too: the sequences of jumps that end where no jump is left
    #[arg(long, conflicts_with = "list")]
    games: bool,
    /// Count all games too, by the pegs that they leave
    #[arg(long, conflicts_with_all = ["list", "checkpoint"])]
    by_finish: bool,
    /// Count only the solutions that have the fewest moves
    #[arg(long, conflicts_with_all = ["list", "spill", "checkpoint"])]
    shortest: bool,
    /// Print the first N solutions instead, one a line
    #[arg(long, value_name = "N", conflicts_with = "checkpoint")]
    list: Option<u64>,
    /// Write them in this notation
    #[arg(long, value_name = "NOTATION", default_value_t)]
    #[arg(ignore_case = true, value_parser = notation())]
    to: Notation,
    #[arg(long, help = EACH_HELP, conflicts_with_all = ["list", "spill", "checkpoint"])]
    each: bool,
    #[command(flatten)]
    options: ProblemOptions,
    #[command(flatten)]
    pub storage: StorageArgs,
}

impl Count {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        if self.each || self.batch.is_some() {
            return self.run_batch(invocation);
        }
        let parsed = self
            .options
            .read(self.problem.as_deref().unwrap_or_default(), None)?;
        let problem = &parsed.problem;
        if let Some(wanted) = self.list {
            return self.list(problem, wanted, invocation);
        }
        // The options refuse a folder that this count cannot use.
        let run = LongRun::count(self.counts()).unwrap_or(LongRun::LIST);
        let answer = invocation.run_long(run, problem, |context, _| {
            pegsol_api::count(problem, self.counts(), context)
        })?;
        invocation.answer(&parsed, &answer, |out| write(problem, &answer, out))?;
        Ok(Status::yes_unless(answer.stop))
    }

    fn counts(&self) -> Counts {
        Counts {
            shortest: self.shortest,
            games: self.games,
            by_finish: self.by_finish,
        }
    }

    fn run_batch(&self, invocation: &mut Invocation) -> Outcome {
        let mut answer = |case: &Case, invocation: &mut Invocation| {
            let answer =
                pegsol_api::count(&case.parsed.problem, self.counts(), &invocation.context());
            case.write(&answer, || summarise(&answer), invocation)?;
            Ok(Status::yes_unless(answer.stop))
        };
        let batch = Batch::new(invocation, Notation::default(), &mut answer);
        match &self.batch {
            Some(file) => batch.run_lines(file, &self.options),
            None => batch.run_each(self.problem.as_deref().unwrap_or_default(), &self.options),
        }
    }

    fn list(&self, problem: &Problem, wanted: u64, invocation: &mut Invocation) -> Outcome {
        if wanted == 0 {
            return Ok(Status::Yes);
        }
        // A notation that does not suit the board is refused before the work, not after it.
        moves::write(problem, &[], self.to)?;

        let mut found = 0;
        let mut written = Ok(());
        let listed = invocation.run_long(LongRun::LIST, problem, |context, invocation| {
            pegsol_api::list_solutions(problem, context, |solution| {
                found += 1;
                written = invocation.item(&json::solution(&solution), || {
                    moves::write(problem, solution.jumps(), self.to).unwrap_or_default()
                });
                if written.is_ok() && found < wanted {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })
        })?;
        written?;
        Ok(invocation.end_list(listed))
    }
}

fn write(problem: &Problem, answer: &CountAnswer, out: &mut Out) -> io::Result<()> {
    if let Some(solutions) = describe_solutions(answer) {
        out.paragraph(&format!("{solutions}, to {}.", text::goal(problem)))?;
    }
    if let Some(chance) = answer.random_win_probability
        && chance > 0.0
    {
        out.line(describe_chance(chance))?;
    }
    if let Some(rating) = answer.rating {
        let (value, grade) = (rating.value(), rating.grade().name());
        out.line(format!(
            "As a puzzle, that gives it a rating of {value:.2}: {grade}."
        ))?;
    }
    if let Some(games) = &answer.games {
        out.line(format!("{} in all.", text::count(games, "game")))?;
    }
    if let Some(finishes) = &answer.finishes {
        let mut rows = vec![["pegs left".into(), "games".into()]];
        for finish in finishes {
            rows.push([finish.pegs.to_string(), grouped(&finish.games)]);
        }
        out.blank_line()?;
        out.lines(columns(&rows))?;
    }
    out.tell_if_stopped(answer.stop)
}

fn describe_solutions(answer: &CountAnswer) -> Option<String> {
    let solutions = text::count(answer.solutions.as_ref()?, "solution");
    Some(match answer.move_count {
        Some(moves) => format!("{solutions} in the fewest moves, {moves}"),
        None => solutions,
    })
}

/// The counts on one line, for a batch.
fn summarise(answer: &CountAnswer) -> String {
    let mut parts = Vec::from_iter(describe_solutions(answer));
    if let Some(games) = &answer.games {
        parts.push(text::count(games, "game"));
    }
    for finish in answer.finishes.iter().flatten() {
        parts.push(format!(
            "{} to {}",
            grouped(&finish.games),
            text::count(finish.pegs, "peg")
        ));
    }
    if let Some(stop) = answer.stop {
        parts.push(format!("not complete: {}", stop.text()));
    }
    parts.join("; ")
}

/// Puts a chance in the form that is easiest to read at its size.
fn describe_chance(chance: f64) -> String {
    if chance >= 0.01 {
        format!("Random play wins {:.2}% of its games.", 100.0 * chance)
    } else if chance >= 1e-15 {
        let games = grouped(format!("{:.0}", 1.0 / chance));
        format!("Random play wins one game in {games}.")
    } else {
        format!("Random play wins with a chance of {chance:.3e}.")
    }
}
