//! Goals.

use pegsol_rules as rules;

use super::position::Position;

/// The positions that win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// One peg, anywhere.
    OnePeg,
    /// Pegs on exactly these holes.
    Exactly(Position),
    /// Pegs on these holes, whatever else is left.
    Reach(Position),
}

impl Goal {
    /// Whether `position` wins.
    #[inline]
    pub fn is_met_by(&self, position: Position) -> bool {
        self.to_rules().is_met(position.0)
    }

    pub(crate) const fn new(goal: rules::Goal) -> Self {
        match goal {
            rules::Goal::Any => Self::OnePeg,
            rules::Goal::Exact(pegs) => Self::Exactly(Position(pegs)),
            rules::Goal::Reach(pegs) => Self::Reach(Position(pegs)),
        }
    }

    #[inline]
    pub(crate) const fn to_rules(self) -> rules::Goal {
        match self {
            Self::OnePeg => rules::Goal::Any,
            Self::Exactly(pegs) => rules::Goal::Exact(pegs.0),
            Self::Reach(pegs) => rules::Goal::Reach(pegs.0),
        }
    }
}
