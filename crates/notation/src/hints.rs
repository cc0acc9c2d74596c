//! The options by which a user settles what a reader would otherwise guess.

use pegsol_rules::Lattice;

/// What the user has said about how to read a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// Overrides the text's own lattice, or the guess from its shape.
    pub lattice: Option<Lattice>,
    /// The mark of a peg, in a diagram that is not our own.
    pub peg: Option<String>,
    /// The mark for a cell that is off the board, in such a diagram.
    pub off_board: Option<String>,
    /// How the rows of such a diagram make a board.
    pub shape: Option<Shape>,
}

/// How the rows of a pasted diagram make a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// The rows are taken as they stand.
    Drawn,
    /// The rows are centred, because their indentation was lost.
    Centred,
    /// The corners are off the board, though they have the mark of an empty hole.
    Cut,
    /// A gap within a row is an empty hole.
    Filled,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Self; 4] = [Self::Drawn, Self::Centred, Self::Cut, Self::Filled];

    /// The name used in options.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Drawn => "drawn",
            Self::Centred => "centred",
            Self::Cut => "cut",
            Self::Filled => "filled",
        }
    }
}
