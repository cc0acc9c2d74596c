//! `pegsol census`: counts or lists the positions that can arise.

use std::io;
use std::ops::ControlFlow;

use pegsol_api::text::grouped;
use pegsol_api::{CensusAnswer, Counting, LongRun};
use pegsol_notation::diagram;
use pegsol_rules::Problem;
use serde::Serialize;

use crate::args::{ProblemArgs, StorageArgs};
use crate::invocation::Invocation;
use crate::outcome::{Outcome, Status};
use crate::output::{Out, columns};

/// Count the positions that can arise, for each number of jumps
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol census english
  pegsol census english --winning --symmetry
  pegsol census triangle:5 --list 3
  pegsol census wiegleb --memory-limit 4GiB --spill scratch --checkpoint saved")]
pub struct Census {
    /// Count as one the positions that a symmetry of the start makes alike
    #[arg(long)]
    symmetry: bool,
    /// Count only the positions that can still reach the goal
    #[arg(long)]
    winning: bool,
    /// Print the positions after this many jumps instead, one a line
    #[arg(long, value_name = "JUMPS", conflicts_with = "checkpoint")]
    list: Option<usize>,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    pub storage: StorageArgs,
}

/// One position of `--list`.
#[derive(Serialize)]
struct Listed<'a> {
    diagram: &'a str,
}

impl Census {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        let parsed = self.problem.read()?;
        let problem = &parsed.problem;
        pegsol_api::check_census(problem, self.counting())?;
        if let Some(jumps) = self.list {
            return self.list(problem, jumps, invocation);
        }
        let answer =
            invocation.run_long(LongRun::census(self.counting()), problem, |context, _| {
                pegsol_api::census(problem, self.counting(), context)
            })?;
        invocation.answer(&parsed, &answer, |out| write(&answer, out))?;
        Ok(Status::yes_unless(answer.stop))
    }

    const fn counting(&self) -> Counting {
        Counting {
            symmetry: self.symmetry,
            winning: self.winning,
        }
    }

    fn list(&self, problem: &Problem, jumps: usize, invocation: &mut Invocation) -> Outcome {
        let mut written = Ok(());
        let listed = invocation.run_long(LongRun::LIST, problem, |context, invocation| {
            pegsol_api::list_positions(problem, self.counting(), jumps, context, |position| {
                let diagram = diagram::write(problem.board(), position);
                written = invocation.item(&Listed { diagram: &diagram }, || diagram.clone());
                match written {
                    Ok(()) => ControlFlow::Continue(()),
                    Err(_) => ControlFlow::Break(()),
                }
            })
        })?;
        written?;
        Ok(invocation.end_list(listed))
    }
}

fn write(answer: &CensusAnswer, out: &mut Out) -> io::Result<()> {
    let mut rows = vec![["jumps", "pegs", "positions", "dead ends"].map(String::from)];
    let mut dead_ends = 0;
    for layer in &answer.layers {
        rows.push([
            grouped(layer.jumps),
            grouped(layer.pegs),
            grouped(layer.positions),
            grouped(layer.dead_ends),
        ]);
        dead_ends += layer.dead_ends;
    }
    let label = if answer.complete { "total" } else { "so far" };
    rows.push([
        label.into(),
        String::new(),
        grouped(answer.total),
        grouped(dead_ends),
    ]);
    out.lines(columns(&rows))?;
    if !answer.complete {
        out.blank_line()?;
    }
    out.tell_if_stopped(answer.stop)
}
