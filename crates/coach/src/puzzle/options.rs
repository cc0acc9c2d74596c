//! What kind of puzzle can be asked for.

use serde::{Deserialize, Serialize};

/// What kind of puzzle is wanted.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct PuzzleOptions {
    /// Its number of pegs. The default is a third of the holes, and at most 12.
    pub size: Option<usize>,
    /// Its difficulty. Without one, the first puzzle that is made is taken.
    pub difficulty: Option<Difficulty>,
    /// Whether it must have one solution, apart from symmetry and the order of jumps that share no
    /// hole.
    pub unique: bool,
}

/// What kind of set of puzzles is wanted.
#[derive(Clone, Copy, Debug)]
pub struct CollectionOptions {
    /// The fewest and the most pegs.
    pub sizes: Option<[usize; 2]>,
    /// Whether the sizes are 4 to 12, if none are given. Otherwise it is that of a single puzzle.
    pub graded: bool,
    /// The grade of all their ratings.
    pub grade: Option<Difficulty>,
    /// Whether each must have one solution, as in [`PuzzleOptions`].
    pub unique: bool,
    /// Whether each start must be symmetric.
    pub symmetric: bool,
}

/// How often random play wins a puzzle, beside others of its size; or the grade of a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// The most often.
    Easy,
    /// The median, and at most one game in two.
    Medium,
    /// The least often, and at most one game in ten.
    Hard,
}

impl Difficulty {
    /// Every difficulty.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name used in options.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}
