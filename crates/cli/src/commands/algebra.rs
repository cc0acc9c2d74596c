//! `pegsol algebra`: the class of a problem, and its generalised game.

use std::io;

use pegsol_api::AlgebraAnswer;
use pegsol_api::text::{self, count, grouped};
use pegsol_notation::Naming;
use pegsol_rules::{Name, Problem};

use crate::args::{NamingArgs, ProblemArgs};
use crate::invocation::Invocation;
use crate::outcome::{Outcome, Status};
use crate::output::style::{FAINT, GOOD, paint};
use crate::output::{Out, Panel, drawing};

/// The class, where a last peg may stand, and the game of toggling lines
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol algebra english --vacate c1
  pegsol algebra english --finish complement")]
pub struct Algebra {
    #[command(flatten)]
    naming: NamingArgs,
    #[command(flatten)]
    problem: ProblemArgs,
}

impl Algebra {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        let parsed = self.problem.read()?;
        let naming = &self.naming.on(parsed.problem.board())?;
        let answer = pegsol_api::algebra(&parsed.problem, &invocation.context());
        invocation.answer(&parsed, &answer, |out| {
            write(&parsed.problem, &answer, naming, out)
        })?;
        Ok(Status::Yes)
    }
}

fn write(
    problem: &Problem,
    answer: &AlgebraAnswer,
    naming: &Naming,
    out: &mut Out,
) -> io::Result<()> {
    let board = problem.board();
    let finishes = drawing::marked(naming, |hole| {
        if answer.finishes.contains(&board.name(hole)) {
            paint(GOOD, "o")
        } else {
            paint(FAINT, ".")
        }
    });
    out.panels(&[
        Panel::new("Start", drawing::position(naming, problem.start())),
        Panel::new("Where a last peg may be", finishes),
    ])?;
    out.next_paragraph(&describe_class(answer, naming))?;
    out.next_paragraph(&describe_toggles(answer, naming))
}

fn describe_class(answer: &AlgebraAnswer, naming: &Naming) -> String {
    let classes = grouped(&answer.classes);
    let class = pegs_on(&answer.class, naming);
    let finishes = if answer.finishes.is_empty() {
        "no last peg".into()
    } else {
        format!("a last peg on {}", text::any_of(&answer.finishes, naming))
    };
    format!(
        "A class is a family of positions that no jump can leave. The board has {classes}, and the start \
         shares its class with {class}. It allows {finishes}, which does not mean that a game gets there."
    )
}

fn describe_toggles(answer: &AlgebraAnswer, naming: &Naming) -> String {
    let lines = count(answer.lines, "line");
    let rank = answer.rank;
    let finish = pegs_on(&answer.finish, naming);
    let sets = count(&answer.toggle_solutions, "set");
    let mut description = format!(
        "In the generalised game a step toggles any line of three: its pegs go, and its empty holes \
         get pegs. \
         The board has {lines}, of which {rank} are independent. To leave {finish}, it has {sets} of toggles."
    );

    let size = count(answer.toggles.len(), "line");
    let toggles = text::jump_list(&answer.toggles, naming);
    if answer.fewest_toggles.is_some() {
        description += &format!(" The smallest has {size}: {toggles}");
    } else if answer.fewest_toggles_at_most.is_some() {
        description += &format!(
            " They are too many to try. As a bound, the smallest has at most {size}: {toggles}"
        );
    }
    description
}

fn pegs_on(holes: &[Name], naming: &Naming) -> String {
    if holes.is_empty() {
        "no pegs".into()
    } else {
        let names = Vec::from_iter(holes.iter().map(|&hole| naming.rename(hole)));
        format!("pegs on {}", text::list(&names, "and"))
    }
}
