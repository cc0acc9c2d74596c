use std::io;
use std::path::PathBuf;

use pegsol_api::{Analysis, Argument, Solution, Verdict, prose};
use pegsol_notation::moves::{self, Notation};
use pegsol_rules::Problem;

use super::batch;
use crate::console::{BAD, FAINT, GOOD, Out, paint};
use crate::context::{Context, stopped};
use crate::stating::{PROBLEM_HELP, ProblemOptions, notation};
use crate::{Outcome, Status, drawing};

/// Find a solution, or the reason why there is none
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol solve english --shortest --steps
  pegsol solve european --vacate c1 --finish mirror
  pegsol solve english --after 'd2-d4 f3-d3'
  pegsol solve --batch positions.txt --finish d4 --json")]
pub struct Solve {
    #[arg(help = PROBLEM_HELP, required_unless_present = "batch", conflicts_with = "batch")]
    problem: Option<String>,
    /// Solve each line of this file (- for standard input); the time limit is for each
    #[arg(long, value_name = "FILE", conflicts_with = "steps")]
    batch: Option<PathBuf>,
    /// Find the fewest moves, and prove it; at a limit or on Ctrl-C, give the best so far
    #[arg(long)]
    shortest: bool,
    /// Draw the board after each move
    #[arg(long)]
    steps: bool,
    /// Write the moves in this notation
    #[arg(long, value_name = "NOTATION", default_value_t, ignore_case = true, value_parser = notation())]
    to: Notation,
    #[command(flatten)]
    options: ProblemOptions,
}

impl Solve {
    pub fn run(self, context: &mut Context) -> Outcome {
        let mut analysis = Analysis::default();
        let ask = if self.shortest { Analysis::shortest } else { Analysis::solve };
        let mut solve = |problem: &Problem, context: &mut Context| ask(&mut analysis, problem, &context.budget());
        if let Some(file) = &self.batch {
            return batch::run(file, self.options.statement()?, self.to, context, solve);
        }
        let stated = self.options.read(self.problem.as_deref().unwrap_or_default(), None)?;
        let problem = &stated.problem;
        // A notation that does not suit the board is refused before the work, not after it.
        moves::write(problem, &[], self.to)?;
        let verdict = solve(problem, context);
        context.answer(&stated, &verdict, |out| match &verdict {
            Verdict::Solved(solution) => self.write_solution(problem, solution, out),
            Verdict::Impossible { reason } => {
                out.lines(drawing::position(problem.board(), problem.start()))?;
                let more = if matches!(reason.argument, Argument::Search) {
                    ""
                } else {
                    " 'pegsol prove' sets the argument out."
                };
                out.block(out.wrap(&format!("{} {}{more}", paint(BAD, "Impossible."), reason.text)))
            }
            Verdict::Unknown(stop) => out.paragraph(&stopped("Unknown", *stop)),
        })?;
        Ok(status(&verdict))
    }

    fn write_solution(&self, problem: &Problem, solution: &Solution, out: &mut Out) -> io::Result<()> {
        let (board, jumps) = (problem.board(), &solution.played);
        if self.steps {
            let names = moves::write_each(board, jumps, self.to).map_err(io::Error::other)?;
            out.lines(drawing::steps(board, problem.start(), jumps, &names, out.width()))?;
            out.block([paint(FAINT, drawing::STEPS_KEY)])?;
        } else {
            out.lines(drawing::position(board, problem.start()))?;
        }
        let end = problem.with_goal(match problem.goal() {
            pegsol_rules::Goal::Any => {
                pegsol_rules::Goal::Exact(jumps.iter().fold(problem.start(), |pegs, jump| jump.toggle(pegs)))
            }
            goal => goal,
        });
        out.block(out.wrap(&format!("{} in {}, to {}.", paint(GOOD, "Solved"), length(solution), prose::goal(&end))))?;
        if let Some(known) = solution.optimality {
            out.paragraph(&match known.stop {
                None => "No solution has fewer moves.".into(),
                Some(stop) => format!(
                    "{} No solution has fewer than {}.",
                    stopped("Not proved shortest", stop),
                    prose::count(known.lower_bound, "move")
                ),
            })?;
        }
        if !jumps.is_empty() {
            out.block(out.wrap(&moves::write(problem, jumps, self.to).map_err(io::Error::other)?))?;
        }
        Ok(())
    }
}

/// Both counts, as people mix them up.
pub fn length(solution: &Solution) -> String {
    format!("{} ({})", prose::count(solution.jump_count, "jump"), prose::count(solution.move_count, "move"))
}

pub const fn status(verdict: &Verdict) -> Status {
    match verdict {
        Verdict::Solved(_) => Status::Yes,
        Verdict::Impossible { .. } => Status::No,
        Verdict::Unknown(_) => Status::Undecided,
    }
}
