//! The sheet of a lesson: a board before each step, with its jumps written below.

use pegsol_coach::Step;
use pegsol_notation::Naming;
use pegsol_render::{Block, Mark, Panel, Sheet, Tint};
use pegsol_rules::Problem;

use crate::commands::teach::StepKind;
use crate::text::{self, CATALYST_LEGEND, JUMP_LEGEND, PURGE_LEGEND, StepMark};

/// The sheet of some steps that are played from the start of a problem.
pub fn lesson(problem: &Problem, steps: &[Step], naming: &Naming, title: Option<String>) -> Sheet {
    let mut pegs = problem.start();
    let mut panels = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let jumps: Vec<String> = step.jumps.iter().map(|&jump| naming.jump(jump)).collect();
        let mark_on = |hole| mark(StepMark::before_step(step, pegs, hole));
        panels.push(Panel {
            caption: vec![
                format!("{number}. {}", StepKind::of(step).name()),
                jumps.join("  "),
            ],
            pegs,
            marks: problem.board().holes().map(mark_on).collect(),
            ..Panel::default()
        });
        for jump in &step.jumps {
            pegs = jump.toggle(pegs);
        }
    }
    panels.push(Panel {
        caption: vec!["The end".into()],
        pegs,
        ringed: problem.goal().holes(),
        ..Panel::default()
    });

    let goal = text::named_goal(problem.goal(), naming);
    let introduction = format!(
        "The goal is {goal}. Each picture shows the board before a step, with the jumps of that step \
         below it. A dark disc is a peg. {JUMP_LEGEND}"
    );
    let mut blocks = vec![Block::Paragraph(introduction)];
    if steps.iter().any(|step| step.package.is_some()) {
        blocks.push(Block::Paragraph(format!(
            "{PURGE_LEGEND} {CATALYST_LEGEND}"
        )));
    }
    blocks.push(Block::Panels(panels));
    Sheet {
        naming: naming.clone(),
        title: Some(title.unwrap_or_else(|| "How to win at peg solitaire".into())),
        blocks,
        prefers_one_page: false,
    }
}

fn mark(mark: Option<StepMark>) -> Mark {
    let tint = match mark {
        Some(StepMark::Removed) => Tint::Warm,
        Some(StepMark::CatalystPeg | StepMark::CatalystHole) => Tint::Green,
        _ => Tint::Cool,
    };
    Mark {
        text: mark.map_or("", StepMark::symbol).into(),
        tint,
    }
}
