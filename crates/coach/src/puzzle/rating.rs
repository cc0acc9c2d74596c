//! One measure of difficulty for puzzles of every size and board.
//!
//! A rating of n means that a player who picks each jump at random wins one game in 2ⁿ. So it is the
//! number of times that a coin must fall right. The chance is exact, and not sampled. The rating has
//! not been tried on people.

use std::collections::BTreeMap;

use pegsol_engine::{Budget, Limit};
use pegsol_rules::{Position, Problem};
use serde::{Serialize, Serializer};

use super::options::Difficulty;

/// A longer puzzle is not rated, because it is all but sure to have too many positions.
pub const MAX_RATED_JUMPS: usize = 20;
/// The positions that a rating may look at. They take about a tenth of a second.
pub const MAX_RATED_POSITIONS: usize = 100_000;
/// The least ratings of a medium and of a hard puzzle, in hundredths.
const LEAST_MEDIUM: u32 = 300;
const LEAST_HARD: u32 = 700;

/// How hard a puzzle is. It is kept in hundredths, which every platform rounds alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "f64")
)]
pub struct Rating {
    pub(super) hundredths: u32,
}

impl Rating {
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

/// The chance that random play wins, unless more than `max_positions` can arise.
///
/// The engine's count gives the same, and is quicker for large problems. But this one gives up at the
/// same point in every release, and needs no preparations, which a small puzzle would not repay.
pub fn win_chance(
    problem: &Problem,
    max_positions: usize,
    budget: &Budget,
) -> Result<Option<f64>, Limit> {
    let mut memory = budget.reserve(0)?;
    // Each position, with the chance that random play comes to it.
    let mut layer: Vec<(Position, f64)> = vec![(problem.start(), 1.0)];
    let mut positions = 0;
    let mut won = 0.0;
    let mut legal = Vec::new();
    while !layer.is_empty() {
        let mut next = BTreeMap::new();
        for &(pegs, chance) in &layer {
            if problem.goal().is_met(pegs) {
                won += chance;
                continue;
            }
            legal.clear();
            legal.extend(problem.board().legal_jumps(pegs));
            for jump in &legal {
                *next.entry(jump.toggle(pegs)).or_insert(0.0) += chance / legal.len() as f64;
            }
            if positions + next.len() > max_positions {
                return Ok(None);
            }
        }
        budget.check()?;
        memory.resize(3 * next.len() * size_of::<(Position, f64)>())?;
        positions += next.len();
        layer = next.into_iter().collect();
    }
    Ok(Some(won))
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}
