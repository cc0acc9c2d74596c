//! Counts the games that keep to the positions of a table.
//!
//! The counts have 128 bits. One that outgrows them sticks at the greatest value, and then there is
//! no answer.

use pegsol_rules::Problem;

use super::carry::{Cargo, carry};
use crate::bitboard::{GoalTest, Key, MoveGen};
use crate::context::Context;
use crate::runtime::Limit;
use crate::sweep::plan::Plan;
use crate::sweep::storage::LevelStore;

/// The number of solutions, and the chance that random play finds one. The levels must hold the
/// positions that lie on a solution.
pub fn solutions(
    plan: &Plan,
    levels: &LevelStore,
    problem: &Problem,
    context: &Context,
) -> Result<Option<(u128, f64)>, Limit> {
    let cargo = WaysToWin {
        movegen: MoveGen::new(problem.board()),
        start: Key::new(problem.start()),
        goal: GoalTest::new(problem.goal()),
    };
    let mut total = Ways::default();
    carry(
        plan,
        levels,
        &cargo,
        &mut |won| WaysToWin::add(&mut total, won),
        context,
    )?;
    let Ways { count, chance } = total;
    Ok((count != u128::MAX).then_some((count, chance)))
}

/// The games that end after each number of jumps. The levels must hold all positions that can arise.
pub fn by_length(
    plan: &Plan,
    levels: &LevelStore,
    problem: &Problem,
    context: &Context,
) -> Result<Option<Vec<u128>>, Limit> {
    let cargo = AllGames {
        movegen: MoveGen::new(problem.board()),
        start: Key::new(problem.start()),
    };
    let mut totals = Vec::new();
    let mut collect = |ended: Vec<u128>| {
        totals.resize(totals.len().max(ended.len()), 0);
        for (total, games) in totals.iter_mut().zip(ended) {
            AllGames::add(total, games);
        }
    };
    carry(plan, levels, &cargo, &mut collect, context)?;
    Ok((!totals.contains(&u128::MAX)).then_some(totals))
}

struct WaysToWin {
    movegen: MoveGen<1>,
    start: Key<1>,
    goal: GoalTest<1>,
}

/// The games that come to a position, and the chance that random play does.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(8))]
struct Ways {
    count: u128,
    chance: f64,
}

impl Cargo for WaysToWin {
    type Value = Ways;
    /// The ways to the goal.
    type Summary = Ways;

    #[inline(always)]
    fn add(ways: &mut Ways, arriving: Ways) {
        ways.count = ways.count.saturating_add(arriving.count);
        ways.chance += arriving.chance;
    }

    #[inline(always)]
    fn leave(&self, word: u64, mut ways: Ways, images: u32, won: &mut Ways) -> Ways {
        let pegs = Key([word]);
        if pegs == self.start {
            ways = Ways {
                count: 1,
                chance: 1.0,
            };
        }
        if !self.goal.is_met(pegs) {
            ways.chance /= self.movegen.jump_count(pegs) as f64;
            return ways;
        }
        // A solution ends when it first meets the goal.
        for _ in 0..images {
            Self::add(won, ways);
        }
        Ways::default()
    }
}

struct AllGames {
    movegen: MoveGen<1>,
    start: Key<1>,
}

impl Cargo for AllGames {
    type Value = u128;
    /// The games that end after each number of jumps.
    type Summary = Vec<u128>;

    #[inline(always)]
    fn add(games: &mut u128, arriving: u128) {
        *games = games.saturating_add(arriving);
    }

    #[inline(always)]
    fn leave(&self, word: u64, games: u128, images: u32, ended: &mut Vec<u128>) -> u128 {
        let pegs = Key([word]);
        let games = if pegs == self.start { 1 } else { games };
        if self.movegen.is_dead_end(pegs) {
            let jumps = self.start.len() - pegs.len();
            ended.resize(ended.len().max(jumps + 1), 0);
            Self::add(&mut ended[jumps], games.saturating_mul(images.into()));
        }
        games
    }
}
