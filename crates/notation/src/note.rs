//! What a reader had to guess.

use std::fmt;

use pegsol_rules::Lattice;
use serde::Serialize;

use crate::moves::Notation;

/// Something that was inferred, which the user should be told. Its message says what the fields mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Note {
    Lattice { lattice: Lattice },
    TwoNotations { taken: Notation, other: Notation },
}

impl Note {
    /// Whether it concerns the board, which should then be shown as it was read.
    pub const fn is_about_board(&self) -> bool {
        !matches!(self, Self::TwoNotations { .. })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lattice { lattice } => write!(f, "By its shape the board is {lattice}; --lattice overrides that."),
            Self::TwoNotations { taken, other } => {
                write!(
                    f,
                    "The moves were read as {taken}. They are legal as {other} too, and differ; --from settles it."
                )
            }
        }
    }
}
