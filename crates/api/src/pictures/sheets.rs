//! What goes on a sheet: a position, a game, a proof or some puzzles. The crate `render` draws it.

use pegsol_notation::moves::{self, Notation};
use pegsol_render::{Mark, Panel, Sheet, Tint};
use pegsol_rules::proof::Proof;
use pegsol_rules::{Jump, Position, Problem, move_count};

use crate::text::{self, Facts, Figure, count};

/// The start alone or, with jumps, a panel for each move and one for the end.
pub fn game(problem: &Problem, jumps: &[Jump], title: Option<String>) -> Sheet {
    let board = problem.board();
    let names = moves::write_each(board, jumps, Notation::Algebraic).unwrap_or_default();
    let mut pegs = problem.start();
    let mut panels = Vec::new();
    for (jumps_of_move, name) in pegsol_rules::moves(jumps).zip(names) {
        let number = panels.len() + 1;
        panels.push(Panel {
            caption: vec![format!("{number}. {name}")],
            pegs,
            jumps: jumps_of_move.to_vec(),
            ..Panel::default()
        });
        for jump in jumps_of_move {
            pegs = jump.toggle(pegs);
        }
    }

    let caption = if jumps.is_empty() {
        format!("Goal: {}", text::goal(problem))
    } else {
        let moves = count(move_count(jumps), "move");
        format!("{}, {moves}", count(jumps.len(), "jump"))
    };
    panels.push(Panel {
        caption: vec![caption],
        pegs,
        ringed: problem.goal().holes(),
        ..Panel::default()
    });
    Sheet {
        board: board.clone(),
        title,
        panels,
    }
}

/// The start, and then each figure of a proof that has been checked.
pub fn proof(problem: &Problem, proof: &Proof, title: Option<String>) -> Sheet {
    let mut sheet = game(problem, &[], title);
    for figure in text::explain(problem, proof) {
        sheet.panels.push(figure_panel(figure, problem.start()));
    }
    sheet
}

fn figure_panel(figure: Figure, pegs: Position) -> Panel {
    let facts = match figure.facts {
        Facts::Colouring { start: [a, b, c] } => format!("Pegs: {a} on A, {b} on B, {c} on C"),
        Facts::Parity { start } => format!("Pegs on X: {start}"),
        Facts::Weights { start, goal } => format!("Start {start} < goal {goal}"),
        Facts::Tree { cases } => format!("Refuted in {}", count(cases, "case")),
        Facts::Search { positions, .. } => format!("Searched {}", count(positions, "position")),
    };
    let mut caption = vec![facts];
    if let Some(finish) = figure.finish {
        caption.push(format!("Last peg on {finish}"));
    }
    Panel {
        caption,
        pegs,
        marks: figure.marks.into_values().map(tinted).collect(),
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

/// A puzzle, as a worksheet shows it.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// The problem.
    pub problem: Problem,
    /// Its solution.
    pub solution: Vec<Jump>,
    /// The seed that gives it.
    pub seed: u64,
}

/// Puzzles to print, and their answers.
pub struct Worksheet {
    /// The start of each puzzle.
    pub questions: Sheet,
    /// The same, with the first jump drawn and all the jumps written out.
    pub answers: Sheet,
}

/// The worksheet of some puzzles, or `None` unless there are some and they share a board and a goal.
pub fn worksheet(puzzles: &[Exercise]) -> Option<Worksheet> {
    let setting = &puzzles.first()?.problem;
    let board = setting.board();
    let mut problems = puzzles.iter().map(|puzzle| &puzzle.problem);
    if problems.any(|other| other.board() != board || other.goal() != setting.goal()) {
        return None;
    }
    let jumps_per_line = match board.lattice() {
        Some(_) => (board.width() as usize * 2 / 3).max(2),
        None => 2,
    };
    let mut questions = Vec::new();
    let mut answers = Vec::new();
    for (number, puzzle) in (1..).zip(puzzles) {
        let mut panel = Panel {
            caption: vec![format!("Puzzle {number} (seed {})", puzzle.seed)],
            pegs: puzzle.problem.start(),
            ringed: setting.goal().holes(),
            ..Panel::default()
        };
        questions.push(panel.clone());
        for jumps in board.jump_names(&puzzle.solution).chunks(jumps_per_line) {
            panel
                .caption
                .push(text::jump_list(jumps).replace(' ', "  "));
        }
        panel.jumps = puzzle.solution.iter().take(1).copied().collect();
        answers.push(panel);
    }

    let sheet = |title, panels| Sheet {
        board: board.clone(),
        title: Some(title),
        panels,
    };
    Some(Worksheet {
        questions: sheet(format!("Jump to leave {}", text::goal(setting)), questions),
        answers: sheet("Answers".into(), answers),
    })
}
