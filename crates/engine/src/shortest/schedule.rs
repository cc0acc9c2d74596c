//! Whose turn it is in the search for the fewest moves.
//!
//! The exact search takes a step whenever it has earned the work for one. Otherwise the turn goes to
//! whichever of the others is furthest behind its share.

use serde::{Deserialize, Serialize};

use crate::options::shortest::{
    ENDGAME_PARTS, EXACT_SIXTEENTHS, FITTED_PARTS, HEAD_START, JUMP_BEAM_PARTS,
    LEADING_JUMP_BEAM_PARTS,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    JumpBeams,
    Fitted,
    Endgame,
    Exact,
}

/// This is stored in checkpoints, so its fields keep their names.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Schedule {
    /// For each turn but the exact search's, its work so far divided by its parts.
    clocks: [u64; 3],
    /// The work that the exact search has earned and not yet spent. It may be in debt.
    credit: i64,
    /// Whether the fitted search has ever found a shorter game.
    has_fitted_won: bool,
}

impl Schedule {
    pub const FIRST: Self = {
        let head_start = HEAD_START / LEADING_JUMP_BEAM_PARTS;
        Self {
            clocks: [0, head_start, head_start],
            credit: 0,
            has_fitted_won: false,
        }
    };

    /// The most work that a step of the exact search may take now.
    pub fn exact_credit(&self) -> Option<u64> {
        self.credit.try_into().ok()
    }

    /// Of these turns, the one that is furthest behind.
    pub fn furthest_behind(&self, turns: impl Iterator<Item = Turn>) -> Option<Turn> {
        turns.min_by_key(|&turn| self.clocks[turn as usize])
    }

    /// Notes the work of a turn, which began with so many moves between the two bounds.
    pub fn note_work(&mut self, turn: Turn, work: u64, gap: usize) {
        let parts = match turn {
            Turn::Exact => {
                self.credit = self.credit.saturating_sub_unsigned(work);
                return;
            }
            Turn::JumpBeams if self.has_fitted_won => JUMP_BEAM_PARTS,
            Turn::JumpBeams => LEADING_JUMP_BEAM_PARTS,
            Turn::Fitted => FITTED_PARTS,
            Turn::Endgame => ENDGAME_PARTS,
        };
        let clock = &mut self.clocks[turn as usize];
        *clock = clock.saturating_add(work.div_ceil(parts));
        let sixteenths = EXACT_SIXTEENTHS[gap.min(EXACT_SIXTEENTHS.len()) - 1];
        self.credit = self
            .credit
            .saturating_add_unsigned(work.saturating_mul(sixteenths) / 16);
    }

    /// Notes that a turn has found a shorter game.
    pub fn note_improvement(&mut self, turn: Turn) {
        self.has_fitted_won |= turn == Turn::Fitted;
    }
}
