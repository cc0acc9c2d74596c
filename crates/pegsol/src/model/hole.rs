//! Holes.

use std::fmt;

/// A hole of a board. It has a meaning only on the [`Board`](crate::Board) that gave it.
///
/// Holes sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(pub(crate) pegsol_rules::Hole);

impl Hole {
    /// Its place among the board's holes, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.index()
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Hole").field(&self.index()).finish()
    }
}
