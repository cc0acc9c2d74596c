//! The sheets of some puzzles for a class, and of their answers.

use pegsol_coach::puzzle::{Difficulty, Rating};
use pegsol_notation::Naming;
use pegsol_render::{Block, Panel, Sheet};
use pegsol_rules::{Goal, Jump, Lattice, Problem};

use crate::commands::generate::GeneratedPuzzle;
use crate::error::Error;
use crate::text::{self, count};

/// So many jumps fit on a ruled line, in a child's hand.
const JUMPS_PER_LINE: usize = 4;
const MIN_RULED_LINES: usize = 2;
const MAX_RULED_LINES: usize = 12;

/// A puzzle, as a worksheet shows it.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// The problem.
    pub problem: Problem,
    /// Its solution.
    pub solution: Vec<Jump>,
    /// Its rating, if it has one.
    pub rating: Option<Rating>,
    /// The seed that gives it.
    pub seed: u64,
}

impl From<&GeneratedPuzzle> for Exercise {
    fn from(made: &GeneratedPuzzle) -> Self {
        Self {
            problem: made.puzzle.problem.clone(),
            solution: made.puzzle.solution.clone(),
            rating: made.rating,
            seed: made.seed,
        }
    }
}

/// One or more puzzles that share a board and a goal.
#[derive(Clone, Debug)]
pub struct Exercises(Vec<Exercise>);

impl Exercises {
    /// Fails unless the puzzles are such.
    pub fn new(puzzles: Vec<Exercise>) -> Result<Self, Error> {
        let setting = &puzzles.first().ok_or(Error::MixedPuzzles)?.problem;
        let mut problems = puzzles.iter().map(|puzzle| &puzzle.problem);
        if problems.any(|other| other.board() != setting.board() || other.goal() != setting.goal())
        {
            return Err(Error::MixedPuzzles);
        }
        Ok(Self(puzzles))
    }

    pub(super) fn first(&self) -> &Exercise {
        &self.0[0]
    }
}

/// Puzzles to print, and their answers.
pub struct Worksheet {
    /// The rules, and the start of each puzzle with room to write.
    pub questions: Sheet,
    /// The same starts, with the first jump drawn and all the jumps written out.
    pub answers: Sheet,
}

impl Worksheet {
    /// Both as one sheet, in which the answers begin a new page.
    pub fn into_booklet(self) -> Sheet {
        let mut booklet = self.questions;
        booklet
            .blocks
            .extend(self.answers.title.map(Block::Chapter));
        booklet.blocks.extend(self.answers.blocks);
        booklet
    }
}

/// The worksheet of some puzzles.
pub fn worksheet(puzzles: &Exercises, naming: &Naming, title: Option<String>) -> Worksheet {
    let first = puzzles.first();
    let goal = first.problem.goal();
    let mut questions = Vec::new();
    let mut answers = Vec::new();
    for (number, puzzle) in (1..).zip(&puzzles.0) {
        let start = Panel {
            pegs: puzzle.problem.start(),
            ringed: goal.holes(),
            ..Panel::default()
        };
        let lines_to_write = puzzle.solution.len().div_ceil(JUMPS_PER_LINE);
        questions.push(Panel {
            caption: vec![heading(number, puzzle)],
            ruled_lines: lines_to_write.clamp(MIN_RULED_LINES, MAX_RULED_LINES),
            ..start.clone()
        });
        let jumps: Vec<String> = puzzle
            .solution
            .iter()
            .map(|&jump| naming.jump(jump))
            .collect();
        answers.push(Panel {
            caption: vec![format!("Puzzle {number}"), jumps.join("  ")],
            jumps: puzzle.solution.iter().take(1).copied().collect(),
            ..start
        });
    }

    let sheet = |title, blocks| Sheet {
        naming: naming.clone(),
        title: Some(title),
        blocks,
        prefers_one_page: false,
    };
    let title = title.unwrap_or_else(|| "Peg solitaire puzzles".into());
    let question_blocks = vec![
        Block::NameLine,
        Block::Paragraph(rule(naming)),
        Block::JumpRule,
        Block::Paragraph(task(goal, naming)),
        Block::Panels(questions),
    ];
    let answer_blocks = vec![
        Block::Paragraph(note_on_answers(first.seed)),
        Block::Panels(answers),
    ];
    Worksheet {
        questions: sheet(title, question_blocks),
        answers: sheet("Answers".into(), answer_blocks),
    }
}

fn heading(number: usize, puzzle: &Exercise) -> String {
    let Some(rating) = puzzle.rating else {
        return format!(
            "Puzzle {number}: {}",
            count(puzzle.problem.start().len(), "peg")
        );
    };
    let stars = match rating.grade() {
        Difficulty::Easy => "★",
        Difficulty::Medium => "★★",
        Difficulty::Hard => "★★★",
    };
    format!(
        "{number}. {stars} {} ({:.2})",
        rating.grade().name(),
        rating.value()
    )
}

fn rule(naming: &Naming) -> String {
    let directions = match naming.board().lattice() {
        Some(Lattice::Square) => "Pegs jump along rows and columns, and never diagonally.",
        _ => "Pegs jump along the lines that are drawn.",
    };
    format!(
        "A dark disc is a peg. It jumps over its neighbour into the empty hole just behind it, and the \
         neighbour is removed. {directions}"
    )
}

fn task(goal: Goal, naming: &Naming) -> String {
    let mut task = format!("Jump until you have {}.", text::named_goal(goal, naming));
    if !goal.holes().is_empty() {
        task += " A dashed ring marks the goal.";
    }
    // The last jump of the board is unlikely to give a puzzle away.
    if let Some(&example) = naming.board().jumps().last() {
        let [from, to] = [example.from, example.to].map(|hole| naming.hole(hole));
        let jump = naming.jump(example);
        task += &format!(
            " Write your jumps below each puzzle: {jump} means that the peg on {from} jumps to {to}."
        );
    }
    task + " Each can be solved. Its rating, in brackets, says how hard that is."
}

fn note_on_answers(seed: u64) -> String {
    format!(
        "The arrow shows the first jump. A puzzle may have other solutions too. A rating of n means that \
         a player who picks jumps at random wins as often as a coin falls heads n times in a row. It has \
         not been tried on people. Made by pegsol, from the seed {seed}."
    )
}
