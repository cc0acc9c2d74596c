//! The sheet of a proof: one page with the claim, the pictures, and the argument.

use pegsol_notation::Naming;
use pegsol_render::{Block, Mark, Panel, Sheet, Tint};
use pegsol_rules::proof::Proof;
use pegsol_rules::{Name, Problem};

use crate::text::{self, Cause, Facts, Figure, count};

/// The sheet of a proof that has been checked.
pub fn proof(problem: &Problem, proof: &Proof, naming: &Naming, title: Option<String>) -> Sheet {
    let cause = Cause::of(problem);
    let figures = match cause {
        Some(_) => Vec::new(),
        None => text::explain(problem, proof, text::START),
    };
    let mut panels = vec![Panel {
        caption: vec![format!(
            "The start: {}",
            count(problem.start().len(), "peg")
        )],
        pegs: problem.start(),
        ringed: problem.goal().holes(),
        ..Panel::default()
    }];
    let mut argument = Vec::from_iter(cause.map(|cause| cause.describe(problem, naming)));
    if let Proof::Cases { cases } = proof
        && cause.is_none()
    {
        let finishes: Vec<Name> = cases.iter().map(|case| case.finish).collect();
        argument.push(text::cases_introduction(&finishes, naming));
    }
    let mut last_introduction = "";
    for figure in &figures {
        let mut paragraph = String::new();
        if !figure.marks.is_empty() {
            let number = panels.len();
            paragraph += &format!("Picture {number}. ");
            panels.push(figure_panel(figure, number, problem));
        }
        if let Some(finish) = figure.finish {
            paragraph += &format!("Suppose that the goal is {}. ", naming.rename(finish));
        }
        if figure.before != last_introduction {
            paragraph += &format!("{} ", figure.before);
        }
        last_introduction = &figure.before;
        argument.push(paragraph + &figure.after);
    }

    let goal = text::named_goal(problem.goal(), naming);
    let claim = format!(
        "A peg jumps over its neighbour into the empty hole just behind it, and the neighbour is \
         removed. From this start, it is impossible to reach the goal: {goal}."
    );
    let mut blocks = vec![
        Block::Paragraph(claim),
        Block::Paragraph(legend(problem, panels.len() > 1)),
        Block::Panels(panels),
    ];
    blocks.extend(argument.into_iter().map(Block::Paragraph));
    Sheet {
        naming: naming.clone(),
        title: Some(title.unwrap_or_else(|| "Why this puzzle is impossible".into())),
        blocks,
        prefers_one_page: true,
    }
}

fn legend(problem: &Problem, has_marks: bool) -> String {
    let mut legend = "A dark disc is a peg, and a white one is an empty hole.".to_owned();
    if !problem.goal().holes().is_empty() {
        legend += " A dashed ring marks the goal.";
    }
    if has_marks {
        legend += " The numbered pictures show the same pegs. A letter or a number without a dark disc stands on an empty hole.";
    }
    legend
}

fn figure_panel(figure: &Figure, number: usize, problem: &Problem) -> Panel {
    let board = problem.board();
    let mark_on = |hole| tinted(figure.marks[&board.name(hole)].clone());
    let mut caption = vec![format!("Picture {number}")];
    caption.extend(match &figure.facts {
        Facts::Colouring { start: [a, b, c] } => {
            Some(format!("Pegs: {a} on A, {b} on B, {c} on C"))
        }
        Facts::Parity { start } => Some(format!("Pegs on X: {start}")),
        Facts::Weights { start, goal } => Some(format!("The pegs weigh {start}, the goal {goal}")),
        Facts::Tree { .. } | Facts::Search { .. } => None,
    });
    Panel {
        caption,
        pegs: problem.start(),
        marks: board.holes().map(mark_on).collect(),
        ..Panel::default()
    }
}

/// Tints a mark by its colour's name, or by its weight's sign.
fn tinted(text: String) -> Mark {
    let tint = match text.as_str() {
        "" | "0" => Tint::None,
        "B" => Tint::Cool,
        "C" => Tint::Green,
        weight if weight.starts_with('-') => Tint::Cool,
        _ => Tint::Warm,
    };
    Mark { tint, text }
}
