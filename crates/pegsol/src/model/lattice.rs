//! Lattices.

use std::fmt;
use std::str::FromStr;

use pegsol_notation::{Fault, text};
use pegsol_rules as rules;

use crate::error::Error;

/// The directions in which pegs jump. It is parsed from its name, in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lattice {
    /// Along rows and columns.
    Square,
    /// Along rows, columns and both diagonals.
    Diagonal,
    /// In six directions: along rows, columns and the diagonal from the top left. So the rows of a
    /// triangle all begin in column 0.
    Triangular,
}

impl Lattice {
    pub(crate) const fn new(lattice: rules::Lattice) -> Self {
        match lattice {
            rules::Lattice::Square => Self::Square,
            rules::Lattice::Diagonal => Self::Diagonal,
            rules::Lattice::Triangular => Self::Triangular,
        }
    }

    pub(crate) const fn to_rules(self) -> rules::Lattice {
        match self {
            Self::Square => rules::Lattice::Square,
            Self::Diagonal => rules::Lattice::Diagonal,
            Self::Triangular => rules::Lattice::Triangular,
        }
    }
}

impl FromStr for Lattice {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match rules::Lattice::from_name(name) {
            Some(lattice) => Ok(Self::new(lattice)),
            None => Err(Error::bad_input(Fault::UnknownLattice {
                name: text::quote(name),
            })),
        }
    }
}

impl fmt::Display for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_rules().fmt(f)
    }
}
