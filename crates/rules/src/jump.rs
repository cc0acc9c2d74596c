//! Jumps and moves.
//!
//! ```text
//!   from over to        from over to
//!    o    o   .    ->    .    .   o
//! ```
//!
//! A move is a run of jumps by one peg. The length of a solution is counted in moves.

use crate::position::{Hole, Position};

/// A peg leaves `from`, takes the peg on `over`, and lands on `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// Where the peg stands.
    pub from: Hole,
    /// The peg that is taken.
    pub over: Hole,
    /// Where the peg lands.
    pub to: Hole,
}

impl Jump {
    /// The three holes of the jump, in the order `from`, `over`, `to`.
    #[inline]
    pub const fn holes(self) -> [Hole; 3] {
        [self.from, self.over, self.to]
    }

    /// Whether the jump can be played in `position`.
    #[inline]
    pub const fn is_legal(self, position: &Position) -> bool {
        // With `&&` this would be three branches, which the processor cannot foresee.
        position.contains(self.from) & position.contains(self.over) & !position.contains(self.to)
    }

    /// Toggles the three holes in `position`. That plays a legal jump, or takes it back.
    #[inline]
    pub fn toggle(self, mut position: Position) -> Position {
        for hole in self.holes() {
            position.toggle(hole);
        }
        position
    }
}

/// Toggles the holes of each jump in turn. That plays them, or takes them back, with no check that
/// they are legal.
pub fn toggle_all(position: Position, jumps: &[Jump]) -> Position {
    jumps.iter().fold(position, |pegs, jump| jump.toggle(pegs))
}

/// Splits jumps into moves: runs of jumps by one peg.
pub fn moves(jumps: &[Jump]) -> impl Iterator<Item = &[Jump]> {
    jumps.chunk_by(|earlier, later| earlier.to == later.from)
}

/// The number of [`moves`].
pub fn move_count(jumps: &[Jump]) -> usize {
    moves(jumps).count()
}
