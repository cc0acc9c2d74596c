//! `pegsol hint`: whether a game can still be won. The text gives away only what is asked for.

use std::io;

use pegsol_api::{HintAnswer, Judgement, Session, text};
use pegsol_notation::Naming;
use pegsol_rules::Problem;

use super::batch::{Batch, Case};
use crate::args::{EACH_HELP, MOVES_HELP, NamingArgs, ProblemArgs};
use crate::invocation::Invocation;
use crate::outcome::{Outcome, Status};
use crate::output::style::{BAD, FAINT, GOOD, UNSURE, paint};
use crate::output::{Out, drawing};

/// Learn whether you can still win and, a step at a time, how
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol hint english --moves 'd2-d4 d5-d3 b4-d4'
  pegsol hint my-board.txt --show jump")]
pub struct Hint {
    /// How much to give away; JSON has all of it
    #[arg(long, value_name = "HELP", default_value = "verdict")]
    show: Help,
    #[arg(long, allow_hyphen_values = true, conflicts_with = "each")]
    #[arg(help = format!("{MOVES_HELP}; judge the position after these"))]
    moves: Option<String>,
    #[arg(long, help = EACH_HELP)]
    each: bool,
    #[command(flatten)]
    naming: NamingArgs,
    #[command(flatten)]
    problem: ProblemArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Help {
    /// Whether you can still win
    Verdict,
    /// Which peg to move
    Peg,
    /// Which jump to play
    Jump,
    /// Every jump judged, and the whole way
    All,
}

impl Hint {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        if self.each {
            return self.run_each(invocation);
        }
        let parsed = self.problem.read_with_moves(self.moves.as_deref())?;
        let problem = &parsed.after_moves()?;
        let naming = &self.naming.on(problem.board())?;
        let answer = Session::default().hint(problem, true, &invocation.context());
        let has_game = !parsed.moves.is_empty() || parsed.game_so_far().is_some();
        invocation.answer(&parsed, &answer, |out| {
            self.write(problem, &answer, naming, out)?;
            if answer.verdict == Judgement::Impossible && has_game {
                out.next_paragraph("With the same moves, 'pegsol review' finds the mistake.")?;
            }
            out.tell_if_stopped(answer.stop)
        })?;
        Ok(Status::yes_unless(answer.stop))
    }

    fn run_each(&self, invocation: &mut Invocation) -> Outcome {
        let mut session = Session::default();
        let mut answer = |case: &Case, invocation: &mut Invocation| {
            let problem = &case.parsed.problem;
            let naming = &Naming::new(problem.board(), self.naming.to).map_err(io::Error::other)?;
            let answer = session.hint(problem, true, &invocation.context());
            let summary = || {
                let mut sentences = vec![describe_verdict(problem, &answer, naming)];
                sentences.extend(self.next_step(problem, &answer, naming));
                sentences.join(" ")
            };
            case.write(&answer, summary, invocation)?;
            Ok(Status::yes_unless(answer.stop))
        };
        Batch::new(invocation, self.naming.to, &mut answer)
            .run_each(self.problem.argument(), self.problem.options())
    }

    /// What to do next, if that is asked for and any jump is left.
    fn next_step(&self, problem: &Problem, answer: &HintAnswer, naming: &Naming) -> Option<String> {
        match self.show {
            Help::Verdict => None,
            Help::Peg => answer.next_step(problem, naming, false),
            Help::Jump | Help::All => answer.next_step(problem, naming, true),
        }
    }

    fn write(
        &self,
        problem: &Problem,
        answer: &HintAnswer,
        naming: &Naming,
        out: &mut Out,
    ) -> io::Result<()> {
        out.lines(drawing::position(naming, problem.start()))?;
        out.next_paragraph(&describe_verdict(problem, answer, naming))?;
        if answer.best_jump().is_none() {
            return Ok(());
        }
        let Some(step) = self.next_step(problem, answer, naming) else {
            return out.line(paint(
                FAINT,
                "For more help, add --show peg, --show jump or --show all.",
            ));
        };
        out.paragraph(&step)?;
        if self.show == Help::All {
            write_every_jump(problem, answer, naming, out)?;
        }
        Ok(())
    }
}

fn describe_verdict(problem: &Problem, answer: &HintAnswer, naming: &Naming) -> String {
    let style = match answer.verdict {
        Judgement::Solved => GOOD,
        Judgement::Impossible => BAD,
        Judgement::Unknown => UNSURE,
    };
    let headline = paint(style, answer.headline(problem));
    match answer.outlook(problem, naming) {
        Some(outlook) => format!("{headline} {outlook}"),
        None if problem.goal().is_met(problem.start()) => headline,
        None => format!(
            "{headline} The goal is {}.",
            text::named_goal(problem.goal(), naming)
        ),
    }
}

fn write_every_jump(
    problem: &Problem,
    answer: &HintAnswer,
    naming: &Naming,
    out: &mut Out,
) -> io::Result<()> {
    // In a lost game no jump wins, so a list of them would say nothing.
    if answer.verdict != Judgement::Impossible {
        let groups = [
            (Judgement::Solved, paint(GOOD, "Winning:")),
            (Judgement::Impossible, paint(BAD, "Losing:")),
            (Judgement::Unknown, paint(UNSURE, "Unknown:")),
        ];
        out.blank_line()?;
        for (verdict, heading) in groups {
            let options = answer
                .options
                .iter()
                .filter(|option| option.verdict == verdict);
            let jumps = Vec::from_iter(options.map(|option| option.jump));
            if !jumps.is_empty() {
                out.paragraph(&format!("{heading} {}", text::jump_list(&jumps, naming)))?;
            }
        }
    }
    let way = text::jump_list(answer.best_way(), naming);
    out.next_paragraph(&match answer.verdict {
        Judgement::Solved => format!("The whole way: {way}"),
        _ => format!(
            "The whole way to {}: {way}",
            answer.best_result(problem, naming)
        ),
    })
}
