//! `pegsol teach`: a solution in steps, with a drawing of each.

use std::io;

use pegsol_api::runtime::Budget;
use pegsol_api::text::{self, CATALYST_LEGEND, JUMP_LEGEND, PURGE_LEGEND, StepMark, count};
use pegsol_api::{LessonStep, Session, StepKind, Stop, Verdict, pictures};
use pegsol_notation::Naming;
use pegsol_rules::{Goal, Problem};

use crate::args::{MOVES_HELP, NamingArgs, ProblemArgs, SheetArgs};
use crate::invocation::Invocation;
use crate::outcome::{Outcome, Status};
use crate::output::style::{GOOD, STRONG, paint};
use crate::output::{Out, Panel, PictureFile, drawing, messages, proof};

/// Learn a solution that can be remembered, in steps that each clear a few pegs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol teach english
  pegsol teach triangle:5 --to numbers --output lesson.pdf
  pegsol teach english --moves solution.txt")]
pub struct Teach {
    #[arg(long, allow_hyphen_values = true)]
    #[arg(help = format!("{MOVES_HELP}; find the steps in these instead"))]
    moves: Option<String>,
    /// Draw the lesson in this .pdf, .svg or .png file too
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parse)]
    output: Option<PictureFile>,
    #[command(flatten)]
    sheet: SheetArgs,
    #[command(flatten)]
    naming: NamingArgs,
    #[command(flatten)]
    problem: ProblemArgs,
}

impl Teach {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        let parsed = self.problem.read_with_moves(self.moves.as_deref())?;
        let problem = &parsed.problem;
        let naming = &self.naming.on(problem.board())?;
        let given = match self.moves {
            Some(_) => Some(parsed.legal_moves()?),
            None => None,
        };
        if let Some(output) = &self.output {
            output.check()?;
        }
        let context = invocation.context();
        let answer = Session::default().teach(problem, given.as_deref(), &context);
        invocation.answer(&parsed, &answer, |out| match &answer.verdict {
            Some(Verdict::Solved(_)) | None => write_steps(problem, &answer.steps, naming, out),
            Some(Verdict::Impossible(reason)) => {
                proof::write_verdict(reason, naming, out)?;
                proof::write_why(reason, out)
            }
            &Some(Verdict::Unknown(limit)) => {
                out.paragraph(&messages::stopped("Unknown", Stop { limit }))
            }
        })?;
        match answer
            .verdict
            .as_ref()
            .map_or(Status::Yes, Status::of_verdict)
        {
            Status::Yes => self.write_sheet(problem, &answer.steps, naming, &context.budget),
            status => Ok(status),
        }
    }

    /// Writes the file of `--output`, if there is one.
    fn write_sheet(
        &self,
        problem: &Problem,
        steps: &[LessonStep],
        naming: &Naming,
        budget: &Budget,
    ) -> Outcome {
        let Some(output) = self.output.clone() else {
            return Ok(Status::Yes);
        };
        let steps = Vec::from_iter(steps.iter().map(|described| described.step.clone()));
        let sheet = pictures::lesson(problem, &steps, naming, self.sheet.title.clone());
        let file = output.on_paper(self.sheet.paper);
        let stop = file.write(&sheet, budget)?;
        match stop {
            Some(stop) => messages::tell(messages::stopped("No picture", stop)),
            None => messages::tell(format!("Wrote {}.", file.name())),
        }
        Ok(Status::yes_unless(stop))
    }
}

fn write_steps(
    problem: &Problem,
    steps: &[LessonStep],
    naming: &Naming,
    out: &mut Out,
) -> io::Result<()> {
    let mut pegs = problem.start();
    let mut panels = Vec::new();
    let mut descriptions = Vec::new();
    let mut purged = 0;
    for (number, step) in (1..).zip(steps) {
        let name = format!("{number}. {}", step.kind.name());
        let mark_on = |hole| StepMark::before_step(&step.step, pegs, hole);
        panels.push(Panel::named(
            &name,
            drawing::before_step(naming, pegs, mark_on),
        ));
        let jumps = text::jump_list(&step.jumps, naming);
        descriptions.push(format!("{} {jumps}", paint(STRONG, name + ":")));
        if let StepKind::Purge(_) = step.kind {
            purged += step.removes.len();
        }
        for jump in &step.step.jumps {
            pegs = jump.toggle(pegs);
        }
    }
    panels.push(Panel::named("End", drawing::position(naming, pegs)));

    let length = paint(GOOD, count(steps.len(), "step"));
    let mut summary = format!(
        "{length} to {}.",
        text::named_goal(Goal::Exact(pegs), naming)
    );
    let mut legend = format!("Each board is drawn before its step. {JUMP_LEGEND}");
    if purged > 0 {
        let removed = count(problem.start().len() - pegs.len(), "peg");
        summary += &format!(" {PURGE_LEGEND} Here they remove {purged} of the {removed} that go.");
        legend += &format!(" {CATALYST_LEGEND}");
    }
    out.paragraph(&summary)?;
    out.blank_line()?;
    out.legend(&legend)?;
    out.panels(&panels)?;
    out.blank_line()?;
    for description in descriptions {
        out.paragraph(&description)?;
    }
    Ok(())
}
