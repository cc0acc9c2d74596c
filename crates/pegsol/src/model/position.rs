//! Positions, and how jumps change them.

use std::fmt;

use pegsol_rules as rules;

use super::hole::Hole;
use super::jump::{IllegalJump, Jump};

/// The holes that have pegs, or any other set of holes.
///
/// It has one bit for each hole, so it is `Copy`, and nothing here allocates. It has a meaning only
/// on the [`Board`](crate::Board) whose holes it has.
///
/// ```
/// use pegsol::Board;
///
/// let board: Board = "english".parse()?;
/// let mut position = board.position("c4,d4")?;
/// position.play(board.jump("c4-e4")?)?;
/// assert_eq!(position, board.hole("e4")?.into());
/// assert!(position.play(board.jump("c4-e4")?).is_err());
/// # Ok::<(), pegsol::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub(crate) rules::Position);

impl Position {
    /// The position with no pegs.
    pub const fn new() -> Self {
        Self(rules::Position::EMPTY)
    }

    /// The position that has a peg on each hole whose [index](Hole::index) is a bit of `bits`.
    #[inline]
    pub fn from_bits(bits: u128) -> Self {
        Self(rules::Position::from_words(&[
            bits as u64,
            (bits >> 64) as u64,
        ]))
    }

    /// The inverse of [`Position::from_bits`], unless there is a peg beyond the first 128 holes.
    ///
    /// It takes less room than a position does, and is quicker to hash.
    #[inline]
    pub fn to_bits(self) -> Option<u128> {
        let words = self.0.words();
        let bits = u128::from(words[0]) | u128::from(words[1]) << 64;
        (Self::from_bits(bits) == self).then_some(bits)
    }

    /// The number of pegs.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no pegs.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `hole` has a peg.
    #[inline]
    pub const fn contains(&self, hole: Hole) -> bool {
        self.0.contains(hole.0)
    }

    /// Puts a peg on `hole`, if it has none.
    #[inline]
    pub const fn insert(&mut self, hole: Hole) {
        self.0.insert(hole.0);
    }

    /// Takes the peg off `hole`, if it has one.
    #[inline]
    pub const fn remove(&mut self, hole: Hole) {
        if self.contains(hole) {
            self.0.toggle(hole.0);
        }
    }

    /// The holes that have pegs, in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Hole> + use<> {
        self.0.iter().map(Hole)
    }

    /// Whether `jump` is legal.
    #[inline]
    pub const fn can_play(&self, jump: Jump) -> bool {
        jump.holes.is_legal(&self.0)
    }

    /// Plays a jump.
    ///
    /// # Errors
    ///
    /// Fails if it is not legal, and leaves the position as it was.
    #[inline]
    pub fn play(&mut self, jump: Jump) -> Result<(), IllegalJump> {
        if !self.can_play(jump) {
            return Err(IllegalJump(jump));
        }
        self.toggle(jump);
        Ok(())
    }

    /// Takes a jump back. It need not have been played, so this also plays backwards from a goal.
    ///
    /// # Errors
    ///
    /// Fails if the jump cannot have led to this position, and leaves the position as it was.
    #[inline]
    pub fn undo(&mut self, jump: Jump) -> Result<(), IllegalJump> {
        if !self.contains(jump.landing())
            || self.contains(jump.over())
            || self.contains(jump.origin())
        {
            return Err(IllegalJump(jump));
        }
        self.toggle(jump);
        Ok(())
    }

    /// The position after `jump`, if that is legal.
    #[inline]
    #[must_use]
    pub fn after(mut self, jump: Jump) -> Option<Self> {
        self.play(jump).ok()?;
        Some(self)
    }

    #[inline]
    fn toggle(&mut self, jump: Jump) {
        for hole in jump.holes.holes() {
            self.0.toggle(hole);
        }
    }
}

impl From<Hole> for Position {
    fn from(hole: Hole) -> Self {
        Self(hole.0.into())
    }
}

impl Extend<Hole> for Position {
    fn extend<I: IntoIterator<Item = Hole>>(&mut self, holes: I) {
        for hole in holes {
            self.insert(hole);
        }
    }
}

impl FromIterator<Hole> for Position {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        let mut position = Self::new();
        position.extend(holes);
        position
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.0).finish()
    }
}
