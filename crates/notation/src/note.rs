//! Notes tell the user what a reader had to guess, and how to ask for another reading.

use std::fmt;

use pegsol_rules::{Lattice, Name};
use serde::Serialize;

use crate::move_notation::Notation;

/// One of two ways to read a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Alternative {
    /// The diagram of the position that this reading gives.
    pub diagram: String,
    /// The options that ask for this reading.
    pub options: String,
}

impl fmt::Display for Alternative {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "with {}:", self.options)?;
        for row in self.diagram.split('/') {
            write!(f, "\n    {row}")?;
        }
        Ok(())
    }
}

/// Something that was inferred. Its message says what the variant and its fields mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Note {
    Lattice {
        lattice: Lattice,
    },
    Marks {
        peg: Option<String>,
        hole: Option<String>,
        off_board: Option<String>,
    },
    Centred,
    NoStart {
        vacant: Name,
    },
    MovedPeg,
    Folded {
        board: String,
    },
    GoalDiagram {
        pegs: usize,
    },
    OtherReading(Alternative),
    Task,
    TotalTime,
    TwoNotations {
        taken: Notation,
        other: Notation,
    },
    Notation {
        taken: Notation,
    },
    Remark {
        words: String,
    },
    Series {
        diagrams: usize,
    },
    Holes {
        words: String,
        holes: String,
    },
}

impl Note {
    /// The notes for a board that has `lattice`, where the user or the text gave `given`.
    ///
    /// There is one if the shape decided for a lattice other than the usual square one.
    pub(crate) fn on_lattice(lattice: Option<Lattice>, given: Option<Lattice>) -> Vec<Self> {
        match lattice {
            Some(lattice) if given.is_none() && lattice != Lattice::Square => {
                vec![Self::Lattice { lattice }]
            }
            _ => Vec::new(),
        }
    }

    /// Whether the note concerns the board, which should then be shown as it was read.
    pub const fn is_about_board(&self) -> bool {
        !matches!(
            self,
            Self::TwoNotations { .. }
                | Self::Notation { .. }
                | Self::Remark { .. }
                | Self::Series { .. }
                | Self::Holes { .. }
        )
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lattice { lattice } => write!(
                f,
                "By its shape the board is {lattice}; --lattice overrides that."
            ),
            Self::Marks {
                peg,
                hole,
                off_board,
            } => {
                let meanings = [
                    (peg, "a peg"),
                    (hole, "an empty hole"),
                    (off_board, "off the board"),
                ];
                let mut phrases = Vec::new();
                for (mark, meaning) in meanings {
                    if let Some(mark) = mark {
                        phrases.push(format!("{mark} for {meaning}"));
                    }
                }
                write!(f, "Took {}.", phrases.join(", "))
            }
            Self::Centred => {
                f.write_str("The rows had no indentation that could be used, so they were centred.")
            }
            Self::NoStart { vacant } => write!(
                f,
                "The file gives no start, so {vacant} is empty; --vacate overrides that."
            ),
            Self::MovedPeg => {
                f.write_str("Took the one '*' for a peg too, the one that has just moved.")
            }
            Self::Folded { board } => write!(
                f,
                "The list has as many holes as '{board}', so it was read as that board."
            ),
            Self::GoalDiagram { pegs: 1 } => {
                f.write_str("Of the two diagrams, the one with 1 peg was read as the goal.")
            }
            Self::GoalDiagram { pegs } => write!(
                f,
                "Of the two diagrams, the one with {pegs} pegs was read as the goal."
            ),
            Self::OtherReading(other) => write!(f, "It can also be read, {other}"),
            Self::Task => f.write_str(
                "Read as a planning task, with the two numbers of a name as its row and column.",
            ),
            Self::TotalTime => f.write_str(
                "The task asks for the least total time, and that is not supported. \
                 A plan is valid and plays jumps side by side, but another may end sooner.",
            ),
            Self::TwoNotations { taken, other } => {
                write!(
                    f,
                    "The moves were read as {taken}. They are legal as {other} too, and \
                     differ; --from settles it."
                )
            }
            Self::Notation { taken } => {
                write!(f, "The moves were read as {taken}; --from overrides that.")
            }
            Self::Remark { words } => write!(f, "Took {words} for a remark, and not for a move."),
            Self::Series { diagrams } => {
                write!(f, "The moves were inferred from {diagrams} diagrams.")
            }
            Self::Holes { words, holes } => write!(f, "Took {words} for {holes}."),
        }
    }
}
