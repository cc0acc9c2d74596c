//! `pegsol check`: whether a certificate is true.

use std::io;
use std::path::PathBuf;

use pegsol_api::{CheckAnswer, text};
use pegsol_rules::Problem;

use crate::input;
use crate::invocation::Invocation;
use crate::outcome::{Outcome, Status};
use crate::output::style::{BAD, GOOD, paint};
use crate::output::{Out, drawing};

/// Check a certificate, in exact arithmetic
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  pegsol prove european --json | pegsol check -")]
pub struct Check {
    /// The certificate, or - for standard input
    file: PathBuf,
}

impl Check {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        let (problem, proof) = input::certificate(&self.file)?;
        let answer = pegsol_api::check(&problem, &proof);
        if invocation.json {
            invocation.out.json(&answer)?;
        } else {
            write(&problem, &answer, &mut invocation.out)?;
        }
        Ok(Status::yes_if(answer.valid))
    }
}

fn write(problem: &Problem, answer: &CheckAnswer, out: &mut Out) -> io::Result<()> {
    out.lines(drawing::start(problem))?;
    if let Some(flaw) = answer.flaw() {
        return out.next_paragraph(&format!("{} {flaw}.", paint(BAD, "Not valid:")));
    }
    // The claim is spelt out, because a true certificate may be about another problem.
    let board = match problem.board().lattice() {
        Some(lattice) => format!("the {lattice} lattice"),
        None => format!(
            "the certificate's {}",
            text::count(problem.board().lines().count(), "line")
        ),
    };
    let goal = text::goal(problem);
    out.next_paragraph(&format!(
        "{} From this start, on {board}, no game reaches the goal: {goal}.",
        paint(GOOD, "Valid.")
    ))
}
