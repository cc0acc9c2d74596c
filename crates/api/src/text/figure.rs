//! One part of a proof, in a form that the terminal, a picture and the page can all draw.

use std::collections::BTreeMap;

use pegsol_rules::{Board, Hole, Name};
use serde::Serialize;

/// One part of an argument: a drawing, with what is said before and after it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Figure {
    /// In a proof by cases, the finish that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finish: Option<Name>,
    /// What it shows.
    #[serde(flatten)]
    pub facts: Facts,
    /// What to draw on each hole. It is empty if there is nothing to draw.
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, String>"))]
    pub marks: BTreeMap<Name, String>,
    /// What the drawing is, in English.
    pub before: String,
    /// What follows from it.
    pub after: String,
}

/// The numbers that an argument turns on.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "shows", rename_all = "snake_case")]
pub enum Facts {
    /// Three colours.
    Colouring {
        /// The start's pegs on each.
        start: [usize; 3],
    },
    /// A set of holes whose parity never changes.
    Parity {
        /// The start's pegs in it.
        start: usize,
    },
    /// A pagoda function.
    Weights {
        /// The weight of the start.
        start: String,
        /// That of the lightest winning position.
        goal: String,
    },
    /// An integer proof.
    Tree {
        /// Its leaves.
        cases: usize,
    },
    /// A search.
    Search {
        /// The positions that it lists.
        positions: usize,
        /// The pagoda functions that refute all others.
        pagodas: usize,
    },
}

/// The marks of a figure that has one on each hole.
pub fn marks<T: ToString>(board: &Board, mark: impl Fn(Hole) -> T) -> BTreeMap<Name, String> {
    let entry = |hole| (board.name(hole), mark(hole).to_string());
    board.holes().map(entry).collect()
}
