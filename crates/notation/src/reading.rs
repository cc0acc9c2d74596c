//! Recognises the form of a problem's text, and hands it to the reader of that form.

use pegsol_rules::catalogue::{self, NameError};
use pegsol_rules::{Goal, Lattice, Problem};

use crate::diagram::{self, Holes};
use crate::text::{clean, quote};
use crate::{Error, Fault, Note, problem_file};

/// What the user has said about how to read a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// Overrides the text's own lattice, or the guess from its shape.
    pub lattice: Option<Lattice>,
}

/// A problem, with what else its text held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The problem.
    pub problem: Problem,
    /// Whether the text itself states the goal. A name's goal belongs to its classic start alone.
    pub states_goal: bool,
    /// The text's title.
    pub title: Option<String>,
    /// What was inferred.
    pub notes: Vec<Note>,
}

impl From<Problem> for Reading {
    fn from(problem: Problem) -> Self {
        Self { problem, states_goal: false, title: None, notes: Vec::new() }
    }
}

impl Reading {
    pub(crate) fn of(holes: Holes, lattice: Option<Lattice>) -> Result<Self, Error> {
        let (board, pegs) = holes.build(lattice)?;
        let guess = (board.lattice() != lattice.unwrap_or(Lattice::Square))
            .then_some(Note::Lattice { lattice: board.lattice() });
        Ok(Self { notes: guess.into_iter().collect(), ..Problem::new(board, pegs, Goal::Any).into() })
    }

    pub(crate) fn set_goal(&mut self, goal: Goal) {
        (self.problem, self.states_goal) = (self.problem.with_goal(goal), true);
    }
}

/// Reads a catalogue name, a diagram or a problem file.
pub fn read_problem(text: &str, hints: &Hints) -> Result<Reading, Error> {
    let text = &clean(text)?;
    let name = text.trim();
    if name.is_empty() {
        return Err(Fault::Empty.into());
    }
    if diagram::is_diagram(text) {
        return Reading::of(
            diagram::read(text.trim_end().lines().filter(|line| !line.is_empty()), text)?,
            hints.lattice,
        );
    }
    match catalogue::problem(name) {
        Ok(problem) => {
            let board = hints.lattice.map_or_else(|| problem.board().clone(), |to| problem.board().with_lattice(to));
            Ok(Problem::new(board, problem.start(), problem.goal()).into())
        }
        Err(NameError::Board(error)) => Err(error.into()),
        Err(NameError::BadSize(form)) => Err(Fault::BadSize { name: quote(name), form }.into()),
        Err(NameError::Unknown) if is_word(name) => {
            Err(Fault::UnknownName { name: quote(name), nearest: nearest(name) }.into())
        }
        Err(NameError::Unknown) => problem_file::read(text, hints.lattice),
    }
}

/// Whether `text` looks like a name or a path, and not like marks.
fn is_word(text: &str) -> bool {
    let mut letters: Vec<char> = text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    letters.sort_unstable();
    letters.dedup();
    letters.len() > 3 && !text.contains(['\n', ';', '(', '[']) && !problem_file::is_one(text)
}

fn nearest(name: &str) -> Option<&'static str> {
    let name: String = name.to_lowercase().chars().take(40).collect();
    let names = catalogue::ENTRIES.iter().map(|entry| entry.name).chain(catalogue::FAMILIES);
    let scored = names.map(|known| (strsim::jaro_winkler(&name, &known.to_lowercase()), known));
    scored.filter(|&(score, _)| score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, known)| known)
}
