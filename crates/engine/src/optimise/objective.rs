//! What makes one game better than another.

use pegsol_rules::{Jump, Position, move_count, moves};

/// A game's score, with its sign chosen so that less is always better.
pub type Cost = i32;

/// The cost where there is no game at all.
pub const NO_GAME: Cost = Cost::MAX;

/// The game that is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Objective {
    /// One that reaches the goal. Its score is 0.
    AnySolution,
    /// One that reaches the goal in the fewest moves.
    FewestMoves,
    /// One that reaches the goal, and holds the move with the most jumps.
    LongestSweep,
    /// One that ends with no jump left, and with the fewest pegs.
    FewestPegs,
    /// One that ends with no jump left, and with the most pegs.
    MostPegs,
}

impl Objective {
    /// Whether a game ends at the goal. Otherwise it ends where no jump is left.
    pub const fn heeds_goal(self) -> bool {
        !matches!(self, Self::FewestPegs | Self::MostPegs)
    }

    /// Whether a higher score is better.
    pub const fn maximises(self) -> bool {
        matches!(self, Self::LongestSweep | Self::MostPegs)
    }

    /// The moves, the jumps of the longest move, or the pegs that are left.
    pub fn score(self, start: Position, jumps: &[Jump]) -> usize {
        match self {
            Self::AnySolution => 0,
            Self::FewestMoves => move_count(jumps),
            Self::LongestSweep => moves(jumps).map(<[Jump]>::len).max().unwrap_or(0),
            Self::FewestPegs | Self::MostPegs => start.len() - jumps.len(),
        }
    }

    /// Whether the cost depends on which peg has jumped last.
    pub(super) const fn follows_moves(self) -> bool {
        matches!(self, Self::FewestMoves | Self::LongestSweep)
    }

    pub(super) const fn cost_of(self, score: usize) -> Cost {
        if self.maximises() {
            -(score as Cost)
        } else {
            score as Cost
        }
    }

    /// The cost of a game after one more jump, which gives its last move so many jumps.
    #[inline]
    pub(super) fn cost_after(self, cost: Cost, jumps_in_move: u16) -> Cost {
        match self {
            Self::AnySolution => cost,
            Self::FewestMoves => cost + Cost::from(jumps_in_move == 1),
            Self::LongestSweep => cost.min(-Cost::from(jumps_in_move)),
            Self::FewestPegs => cost - 1,
            Self::MostPegs => cost + 1,
        }
    }

    /// No game from a start with so many pegs costs less.
    pub(super) fn least_cost(self, pegs: usize) -> Cost {
        self.cost_of(match self {
            Self::AnySolution | Self::FewestMoves => 0,
            Self::LongestSweep => pegs.saturating_sub(1),
            Self::FewestPegs => pegs.min(1),
            Self::MostPegs => pegs,
        })
    }
}
