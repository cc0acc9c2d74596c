//! `pegsol review`: the jump that lost a game, and why it did.

use std::io;

use pegsol_api::{Judgement, ReviewAnswer, Session, text};
use pegsol_notation::Naming;
use pegsol_rules::{Jump, Problem, toggle_all};

use crate::args::{MOVES_HELP, NamingArgs, ProblemArgs};
use crate::invocation::Invocation;
use crate::outcome::{Failure, Outcome, Status};
use crate::output::style::{BAD, GOOD, STRONG, UNSURE, paint};
use crate::output::{Out, Panel, drawing, proof};

/// Find the jump that lost a game, and what would have kept the win
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol review english --moves 'd2-d4 d5-d3 b4-d4 d3-d5'
  pegsol review saved-game.txt")]
pub struct Review {
    #[arg(long, help = MOVES_HELP, allow_hyphen_values = true)]
    moves: Option<String>,
    #[command(flatten)]
    naming: NamingArgs,
    #[command(flatten)]
    problem: ProblemArgs,
}

impl Review {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        let parsed = self.problem.read_with_moves(self.moves.as_deref())?;
        let (problem, jumps) = if self.moves.is_some() {
            (&parsed.problem, parsed.legal_moves()?)
        } else if let Some(game) = parsed.game_so_far() {
            (&game.problem, game.played().to_vec())
        } else {
            return Err(Failure::new(
                "there is no game to review; give --moves or --after, or a saved game as the problem",
            ));
        };
        let naming = &self.naming.on(problem.board())?;
        let answer = Session::default().review(problem, &jumps, &invocation.context());
        invocation.answer(&parsed, &answer, |out| {
            write(problem, &jumps, &answer, naming, out)
        })?;
        Ok(Status::yes_unless(answer.stop))
    }
}

fn write(
    problem: &Problem,
    jumps: &[Jump],
    answer: &ReviewAnswer,
    naming: &Naming,
    out: &mut Out,
) -> io::Result<()> {
    let style = match answer.verdict {
        Judgement::Solved => GOOD,
        Judgement::Impossible => BAD,
        Judgement::Unknown => UNSURE,
    };
    out.paragraph(&paint(style, answer.summary(problem, jumps, naming)))?;

    // The reason is about the position after the losing jump, or else about the start.
    let until_lost = &jumps[..answer.losing_jump.unwrap_or(0)];
    let lost_position = toggle_all(problem.start(), until_lost);
    let mut why = "Why is it lost from its start?".to_owned();
    if let Some(&losing_jump) = until_lost.last() {
        let number = until_lost.len();
        let before =
            drawing::before_move(naming, losing_jump.toggle(lost_position), &[losing_jump]);
        out.blank_line()?;
        out.legend(text::JUMP_LEGEND)?;
        out.panels(&[
            Panel::named(&format!("Before jump {number}"), before),
            Panel::named(
                &format!("After jump {number}"),
                drawing::position(naming, lost_position),
            ),
        ])?;
        why = format!("Why is it lost after jump {number}?");
    }

    if let Some(reason) = &answer.reason {
        let goal = text::named_goal(problem.goal(), naming);
        let argument = match reason.cause() {
            Some(_) => reason.headline(naming),
            None => format!("{} rules out the goal: {goal}.", reason.argument()),
        };
        out.next_paragraph(&format!("{} {argument}", paint(STRONG, why)))?;
        proof::write_figures(&answer.figures, lost_position, naming, out)?;
        if answer.figures.is_empty() && reason.cause().is_none() {
            out.paragraph(
                "For a proof that can be checked, give that position to 'pegsol prove'.",
            )?;
        }
    }
    out.tell_if_stopped(answer.stop)
}
