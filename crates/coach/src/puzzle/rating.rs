//! One measure of difficulty for puzzles of every size and board.
//!
//! A rating of n means that a player who picks each jump at random wins one game in 2ⁿ. So it is the
//! number of times that a coin must fall right. The chance is exact, and not sampled. The rating has
//! not been tried on people.

use pegsol_engine::{Context, Limit, solutions};
use pegsol_rules::Problem;
use serde::{Serialize, Serializer};

use super::options::Difficulty;

/// A longer puzzle is not rated, because its positions may be too many to count in a moment.
pub const MAX_RATED_JUMPS: usize = 20;
/// The least ratings of a medium and of a hard puzzle, in hundredths.
const LEAST_MEDIUM: u32 = 300;
const LEAST_HARD: u32 = 700;

/// How hard a puzzle is. It is kept in hundredths, which every platform rounds alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating {
    pub(super) hundredths: u32,
}

impl Rating {
    /// The rating of a problem, unless it cannot be solved.
    pub fn of(problem: &Problem, context: &Context) -> Result<Option<Self>, Limit> {
        Ok(Self::of_chance(solutions(problem, context)?.chance))
    }

    /// The rating for a chance that random play wins, unless that is nil.
    pub fn of_chance(chance: f64) -> Option<Self> {
        (chance > 0.0).then(|| Self::from_value(-chance.log2()))
    }

    /// The rating that is nearest to a number.
    pub fn from_value(value: f64) -> Self {
        Self {
            hundredths: (100.0 * value).round() as u32,
        }
    }

    /// The rating as a number.
    pub fn value(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }

    /// Its grade. Unlike the difficulty that a single puzzle is chosen by, it is the same for all sizes.
    pub const fn grade(self) -> Difficulty {
        match self.hundredths {
            ..LEAST_MEDIUM => Difficulty::Easy,
            LEAST_MEDIUM..LEAST_HARD => Difficulty::Medium,
            LEAST_HARD.. => Difficulty::Hard,
        }
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}
