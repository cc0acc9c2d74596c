//! `pegsol verify`: whether some moves are legal, and reach the goal.

use std::io;

use pegsol_api::{ParsedProblem, VerifyAnswer, text};
use pegsol_notation::Naming;

use crate::args::{MOVES_HELP, NamingArgs, ProblemArgs};
use crate::invocation::Invocation;
use crate::outcome::{Outcome, Status};
use crate::output::style::{BAD, GOOD, UNSURE, paint};
use crate::output::{Out, drawing};

/// Check that moves are legal and reach the goal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol verify english --moves 'd2-d4 f3-d3'
  pegsol verify triangle:5 --vacate c5 --moves game.txt")]
pub struct Verify {
    #[arg(long, help = MOVES_HELP, allow_hyphen_values = true)]
    moves: String,
    #[command(flatten)]
    naming: NamingArgs,
    #[command(flatten)]
    problem: ProblemArgs,
}

impl Verify {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        let parsed = self.problem.read_with_moves(Some(&self.moves))?;
        let naming = &self.naming.on(parsed.problem.board())?;
        let answer = pegsol_api::verify(&parsed);
        invocation.answer(&parsed, &answer, |out| write(&parsed, &answer, naming, out))?;
        Ok(Status::yes_if(answer.solved))
    }
}

fn write(
    parsed: &ParsedProblem,
    answer: &VerifyAnswer,
    naming: &Naming,
    out: &mut Out,
) -> io::Result<()> {
    let length = text::game_length(&answer.replay.jumps);
    let goal = text::named_goal(parsed.problem.goal(), naming);
    let summary = if let Some(illegal) = &answer.error {
        let verdict = paint(BAD, "Invalid:");
        let number = illegal.jump;
        let jump = naming.rename_jump(parsed.moves[number - 1]);
        let cause = text::illegal(illegal.illegal, naming);
        format!(
            "{verdict} jump {number}, {jump}, is illegal: {cause}. Above is the board before it."
        )
    } else if answer.solved {
        format!("{} in {length}, to {goal}.", paint(GOOD, "Solved"))
    } else {
        let verdict = paint(UNSURE, "Unfinished:");
        let left = text::count(answer.replay.position.len(), "peg");
        format!("{verdict} {length}, all legal, and {left} left. The goal is {goal}.")
    };
    out.lines(drawing::position(naming, answer.replay.position))?;
    out.next_paragraph(&summary)
}
