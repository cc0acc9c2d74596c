//! `pegsol solve`: a solution, or the reason why there is none.

use std::io;
use std::path::PathBuf;

use pegsol_api::{
    Best, LongRun, Objective, ParsedProblem, Reason, Session, SolveAnswer, Stop, Verdict, text,
};
use pegsol_notation::Naming;
use pegsol_notation::moves::{self, Notation};
use pegsol_rules::{Goal, Jump, Problem, toggle_all};
use serde::Serialize;

use super::batch::{Batch, Case};
use crate::args::{EACH_HELP, ObjectiveArgs, PROBLEM_HELP, ProblemOptions, StorageArgs, notation};
use crate::invocation::Invocation;
use crate::outcome::{Outcome, Status};
use crate::output::style::{BAD, GOOD, UNSURE, paint};
use crate::output::{Out, drawing, files, messages, proof, score};

/// Find a solution, or the reason why there is none
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol solve english --shortest --steps
  pegsol solve european --vacate c1 --finish mirror
  pegsol solve english --after 'd2-d4 f3-d3'
  pegsol solve european --fewest-pegs
  pegsol solve european --finish a4,g4 --marked a4:g4,g4:a4
  pegsol solve --batch positions.txt --finish d4 --json")]
pub struct Solve {
    #[arg(help = PROBLEM_HELP, required_unless_present = "batch", conflicts_with = "batch")]
    problem: Option<String>,
    /// Solve each line of this file (- for standard input); the time limit is for each
    #[arg(long, value_name = "FILE", conflicts_with_all = ["steps", "spill", "checkpoint"])]
    batch: Option<PathBuf>,
    #[arg(long, help = EACH_HELP, conflicts_with_all = ["batch", "steps", "output", "spill", "checkpoint"])]
    each: bool,
    /// Draw the board before each move
    #[arg(long)]
    steps: bool,
    /// Name the holes in this notation, in moves and drawings [default: algebraic, or pddl for a planning task]
    #[arg(long, value_name = "NOTATION", ignore_case = true, value_parser = notation())]
    to: Option<Notation>,
    /// Write the moves alone to this file too: for a planning task, its plan
    #[arg(long, value_name = "FILE", conflicts_with = "batch")]
    output: Option<PathBuf>,
    #[command(flatten)]
    objective: ObjectiveArgs,
    #[command(flatten)]
    options: ProblemOptions,
    #[command(flatten)]
    pub storage: StorageArgs,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    answer: &'a SolveAnswer,
    /// The solution, in the notation that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<&'a str>,
}

impl Solve {
    pub fn run(mut self, invocation: &mut Invocation) -> Outcome {
        self.options.set_conditions(self.objective.conditions());
        if self.batch.is_none() && !self.each {
            return self.run_one(invocation);
        }
        let notation = self.to.unwrap_or_default();
        // One session serves all problems, so that they share its tables.
        let mut session = Session::default();
        let mut answer = |case: &Case, invocation: &mut Invocation| {
            let answer = session.best(
                &case.parsed,
                self.objective_for(&case.parsed),
                &invocation.context(),
            );
            case.write(&answer, || summarise(&answer, notation), invocation)?;
            Ok(Status::of_verdict(&answer.best.verdict))
        };
        let batch = Batch::new(invocation, notation, &mut answer);
        match &self.batch {
            Some(file) => batch.run_lines(file, &self.options),
            None => batch.run_each(self.problem.as_deref().unwrap_or_default(), &self.options),
        }
    }

    fn run_one(&self, invocation: &mut Invocation) -> Outcome {
        let parsed = self
            .options
            .read(self.problem.as_deref().unwrap_or_default(), None)?;
        let problem = &parsed.problem;
        let notation = match self.to {
            Some(notation) => notation,
            None if parsed.task.is_some() => Notation::Pddl,
            None => Notation::default(),
        };
        // A notation that does not suit the board is refused before the work, not after it.
        parsed.write_moves(&[], notation)?;
        if let Some(path) = &self.output
            && !self.storage.will_make_folder_of(path)
        {
            files::check(path)?;
        }

        let objective = self.objective_for(&parsed);
        let mut session = Session::default();
        let long_run = LongRun::solve(&parsed, objective);
        self.storage.refuse_unless(long_run.is_some())?;
        let mut answer = match long_run {
            Some(run) => invocation.run_long(run, problem, |context, invocation| {
                session.best(
                    &parsed,
                    objective,
                    &invocation.telling_improvements(context),
                )
            })?,
            None => session.best(&parsed, objective, &invocation.context()),
        };

        // A script that wants the fewest pegs can ask for them, and one that does not should not wait.
        let with_best_line = !invocation.json;
        answer.polish(
            &parsed,
            objective,
            with_best_line,
            &invocation.remaining_context(),
        );

        let naming = &naming_for(problem, notation);
        let verdict = &answer.best.verdict;
        let mut moves = None;
        let mut written = Ok(());
        if let Verdict::Solved(solution) = verdict {
            let text = parsed.write_moves_of(&answer.best.problem, solution.jumps(), notation)?;
            if let Some(path) = &self.output {
                written = files::write(path, format!("{text}\n").as_bytes());
            }
            moves = Some(text);
        }
        let moves = moves.as_deref();
        invocation.answer(
            &parsed,
            &Answer {
                answer: &answer,
                moves,
            },
            |out| match verdict {
                Verdict::Solved(solution) => self.write_game(
                    &answer,
                    solution.jumps(),
                    moves.unwrap_or_default(),
                    naming,
                    out,
                ),
                Verdict::Impossible(reason) => write_reason(&parsed, reason, naming, out),
                &Verdict::Unknown(limit) => {
                    out.paragraph(&messages::stopped("Unknown", Stop { limit }))
                }
            },
        )?;
        written?;
        Ok(Status::of_verdict(verdict))
    }

    /// The objective of the options, or else that of a planning task.
    fn objective_for(&self, parsed: &ParsedProblem) -> Objective {
        match self.objective.objective() {
            Objective::AnySolution if parsed.asks_for_fewest_moves() => Objective::FewestMoves,
            objective => objective,
        }
    }

    fn write_game(
        &self,
        answer: &SolveAnswer,
        jumps: &[Jump],
        moves: &str,
        naming: &Naming,
        out: &mut Out,
    ) -> io::Result<()> {
        let Best { problem, score, .. } = &answer.best;
        if self.steps {
            out.legend(text::JUMP_LEGEND)?;
            out.panels(&drawing::game(naming, problem.start(), jumps))?;
        } else {
            out.lines(drawing::position(naming, problem.start()))?;
        }

        let length = text::game_length(jumps);
        let from = describe_vacancy(answer, naming);
        let end = describe_end(problem, jumps, naming);
        out.next_paragraph(&match score {
            Some(score) if !score.objective.heeds_goal() => {
                let heading = paint(GOOD, text::count(score.value, "peg"));
                format!("{heading} left{from} after {length}: {end}.")
            }
            _ => format!("{}{from} in {length}, to {end}.", paint(GOOD, "Solved")),
        })?;
        if let Some(sentences) = score.as_ref().and_then(score::describe) {
            out.paragraph(&sentences)?;
        }
        if !jumps.is_empty() {
            out.blank_line()?;
            for line in moves.lines() {
                out.paragraph(line)?;
            }
        }
        Ok(())
    }
}

/// The names of a notation. Those of a plan are too long for a drawing, which then has the usual ones.
fn naming_for(problem: &Problem, notation: Notation) -> Naming {
    let board = problem.board();
    Naming::new(board, notation).unwrap_or_else(|_| Naming::usual(board))
}

/// An answer on one line, for a batch.
fn summarise(answer: &SolveAnswer, notation: Notation) -> String {
    let Best {
        problem,
        verdict,
        score,
    } = &answer.best;
    let naming = &naming_for(problem, notation);
    match verdict {
        Verdict::Solved(solution) => {
            let jumps = solution.jumps();
            let from = describe_vacancy(answer, naming);
            let length = text::game_length(jumps);
            let score = score.as_ref().map(score::summarise).unwrap_or_default();
            let moves = moves::write(problem, jumps, notation).unwrap_or_default();
            format!(
                "{}{from} in {length}{score}: {moves}",
                paint(GOOD, "solved")
            )
        }
        Verdict::Impossible(reason) => {
            format!("{} {}", paint(BAD, "impossible:"), reason.describe(naming))
        }
        &Verdict::Unknown(limit) => {
            format!("{} {}", paint(UNSURE, "unknown:"), Stop { limit }.text())
        }
    }
}

/// The goal that a solution reaches. Where any hole would do, it names the one that is reached.
fn describe_end(problem: &Problem, jumps: &[Jump], naming: &Naming) -> String {
    if problem.goal() != Goal::Any {
        return text::named_goal(problem.goal(), naming);
    }
    let end = toggle_all(problem.start(), jumps);
    text::named_goal(Goal::Exact(end), naming)
}

/// Where the game starts, if any vacancy would do.
fn describe_vacancy(answer: &SolveAnswer, naming: &Naming) -> String {
    match &answer.vacate {
        Some(holes) => format!(" from a start with {} empty", text::any_of(holes, naming)),
        None => String::new(),
    }
}

fn write_reason(
    parsed: &ParsedProblem,
    reason: &Reason,
    naming: &Naming,
    out: &mut Out,
) -> io::Result<()> {
    let pegs = match parsed.vacancies {
        Some(_) => naming.board().full(),
        None => parsed.problem.start(),
    };
    out.lines(drawing::position(naming, pegs))?;
    out.blank_line()?;
    proof::write_verdict(reason, naming, out)?;
    // `prove` takes neither marked pegs nor any vacancy.
    if parsed.is_plain() {
        proof::write_why(reason, out)?;
    }
    Ok(())
}
