//! Jumps.

use std::fmt;
use std::hash::{Hash, Hasher};

use pegsol_rules::{self as rules, Cell, JumpName};

use super::hole::Hole;
use crate::error::{Error, ErrorKind};

/// One peg's jump over another. It is displayed as `d2-d4`.
///
/// It can be played only on the [`Board`](crate::Board) that gave it. Two jumps are equal if they
/// have the same names and coordinates.
#[derive(Clone, Copy)]
pub struct Jump {
    pub(crate) holes: rules::Jump,
    pub(crate) name: JumpName,
    ends: [Cell; 2],
}

impl Jump {
    pub(crate) fn new(board: &rules::Board, holes: rules::Jump) -> Self {
        Self {
            holes,
            name: board.jump_name(holes),
            ends: [board.cell(holes.from), board.cell(holes.to)],
        }
    }

    /// The hole that the peg leaves.
    #[inline]
    pub const fn origin(self) -> Hole {
        Hole(self.holes.from)
    }

    /// The hole of the peg that is taken.
    #[inline]
    pub const fn over(self) -> Hole {
        Hole(self.holes.over)
    }

    /// The hole on which the peg lands.
    #[inline]
    pub const fn landing(self) -> Hole {
        Hole(self.holes.to)
    }

    /// The column and row at which the peg starts, from 0 at the top left.
    ///
    /// On a board that is given by its lines and has no coordinates, all holes are in row 0, in the
    /// order of their names.
    pub const fn start(self) -> (usize, usize) {
        let [from, _] = self.ends;
        (from.column as usize, from.row as usize)
    }

    /// The column and row at which it lands.
    pub const fn end(self) -> (usize, usize) {
        let [_, to] = self.ends;
        (to.column as usize, to.row as usize)
    }
}

impl PartialEq for Jump {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.ends) == (other.name, other.ends)
    }
}

impl Eq for Jump {}

impl Hash for Jump {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.name, self.ends).hash(state);
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

impl fmt::Debug for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Jump({self})")
    }
}

/// The error for a jump that cannot be played in a position, or cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IllegalJump(pub(crate) Jump);

impl IllegalJump {
    /// The jump.
    pub const fn jump(&self) -> Jump {
        self.0
    }
}

impl fmt::Display for IllegalJump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the pegs of this position do not allow {}", self.0)
    }
}

impl std::error::Error for IllegalJump {}

impl From<IllegalJump> for Error {
    fn from(error: IllegalJump) -> Self {
        Self::new(ErrorKind::IllegalJump, error)
    }
}
