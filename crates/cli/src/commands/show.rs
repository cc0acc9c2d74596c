//! `pegsol show`: a problem as it was understood.

use std::io::{self, IsTerminal};

use pegsol_api::ShowAnswer;
use pegsol_api::text::{self, count};
use pegsol_notation::moves::Notation;
use pegsol_notation::{Naming, problem_file};
use pegsol_rules::Problem;

use super::batch::{Batch, Case};
use crate::args::{EACH_HELP, NamingArgs, ProblemArgs};
use crate::invocation::Invocation;
use crate::outcome::{Outcome, Status};
use crate::output::{Out, drawing};

/// Print a problem as it was understood, as a problem file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol show english-arrow
  pegsol show triangle:6 --vacate a4 --finish a1 > puzzle.txt")]
pub struct Show {
    /// Print only the one-line form, for batches
    #[arg(long)]
    line: bool,
    #[arg(long, help = EACH_HELP)]
    each: bool,
    #[command(flatten)]
    naming: NamingArgs,
    #[command(flatten)]
    problem: ProblemArgs,
}

impl Show {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        if self.each {
            return self.run_each(invocation);
        }
        let parsed = self.problem.read()?;
        let naming = &self.naming.on(parsed.problem.board())?;
        let answer = pegsol_api::show(&parsed);
        invocation.answer(&parsed, &answer, |out| {
            self.write(&parsed.problem, &answer, naming, out)
        })?;
        Ok(Status::Yes)
    }

    fn run_each(&self, invocation: &mut Invocation) -> Outcome {
        let mut answer = |case: &Case, invocation: &mut Invocation| {
            let answer = pegsol_api::show(&case.parsed);
            if self.line && !invocation.json {
                // Without the numbers of their lines, the problems are a file for `--batch`.
                invocation.out.line(&answer.problem)?;
            } else {
                case.write(&answer, || answer.problem.clone(), invocation)?;
            }
            Ok(Status::Yes)
        };
        Batch::new(invocation, Notation::default(), &mut answer)
            .run_each(self.problem.argument(), self.problem.options())
    }

    fn write(
        &self,
        problem: &Problem,
        answer: &ShowAnswer,
        naming: &Naming,
        out: &mut Out,
    ) -> io::Result<()> {
        if self.line {
            return out.line(&answer.problem);
        }
        out.lines(problem_file::write(problem, answer.title.as_deref()).lines())?;
        // What is sent to a file or a pipe must read back as a problem file.
        if !io::stdout().is_terminal() {
            return Ok(());
        }
        out.blank_line()?;
        out.lines(drawing::position(naming, problem.start()))?;
        let holes = count(answer.holes, "hole");
        let pegs = count(answer.pegs, "peg");
        let goal = text::named_goal(problem.goal(), naming);
        out.next_paragraph(&format!("{holes} and {pegs}. The goal is {goal}."))
    }
}
