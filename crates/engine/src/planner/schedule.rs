//! Whose turn it is in deciding a problem, and how much work each method gets.
//!
//! The turns go round: clearing, beams, proofs, the sweep, breadth-first search. Each beam is twice
//! as wide as the last, and the others get their shares of all work so far. So each round is about
//! twice as long as the one before.
//!
//! With little memory, breadth-first search and the linear programmes soon drop out. With much, only
//! their shares hold them back, so more memory would make a problem slower if these were generous.
//! A layer therefore waits until its share covers what it is foreseen to cost, and in a long game
//! the methods that have next to no hope get next to no work.

use serde::{Deserialize, Serialize};

use crate::answer::ProofKind;
use crate::options::planner::{
    BFS_SHARE, CLEARING_SHARE, FIRST_BEAM_WIDTH, FIRST_CLEARINGS, HOPELESS_GROWTH, HOPELESS_SHARE,
    MIN_PROOF_WORK, PROOF_GROWTH, PROOF_SHARE, SWEEP_WAIT_SHARE,
};

/// The proofs that are tried, in order. The class has been looked at before any turn.
pub const PROOFS: [ProofKind; 2] = [ProofKind::Pagoda, ProofKind::Integer];

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    Clearing,
    Beams,
    Proofs,
    Sweep,
    Layers,
}

/// This is stored in checkpoints, so its fields keep their names.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Schedule {
    pub next: Turn,
    /// The work of all turns so far.
    pub spent: u64,
    /// The width of the next beam, until one does not fit in memory.
    pub width: Option<usize>,
    /// How many of [`PROOFS`] are known not to exist.
    pub failed_proofs: usize,
    /// The work that the proofs had at their last turn.
    pub proof_work: u64,
    /// The work that breadth-first search has had in all.
    pub layers_work: u64,
    /// The work of its last layer.
    #[serde(default)]
    pub last_layer_work: u64,
    /// How many times the work of the layer before that was, rounded down.
    #[serde(default)]
    pub layer_growth: u64,
    /// How many attempts to clear the board have failed.
    #[serde(default)]
    pub clearings: u32,
    /// The work that they have had in all.
    #[serde(default)]
    pub clearing_work: u64,
}

impl Schedule {
    pub const FIRST: Self = Self {
        next: Turn::Clearing,
        spent: 0,
        width: Some(FIRST_BEAM_WIDTH),
        failed_proofs: 0,
        proof_work: 0,
        layers_work: 0,
        last_layer_work: 0,
        layer_growth: 0,
        clearings: 0,
        clearing_work: 0,
    };

    /// Whether a schedule from a checkpoint is one that the turns can have led to.
    pub fn is_possible(&self) -> bool {
        let is_beam_width = |width: usize| width.is_power_of_two() && width >= FIRST_BEAM_WIDTH;
        self.width.is_none_or(is_beam_width) && self.failed_proofs <= PROOFS.len()
    }

    /// Whether another attempt to clear the board is due.
    pub fn is_clearing_due(&self) -> bool {
        self.clearings < FIRST_CLEARINGS
            || self.clearing_work.saturating_mul(CLEARING_SHARE) < self.spent
    }

    /// The simplest kind of proof that may yet be found.
    pub fn next_proof(&self) -> Option<ProofKind> {
        PROOFS.get(self.failed_proofs).copied()
    }

    /// The work for a turn of the proofs, unless they must wait for more.
    pub fn work_for_proofs(&self, is_long_game: bool) -> Option<u64> {
        // The integer programme keeps a tableau for each branch, and a long game has many.
        let is_hopeless = is_long_game && self.next_proof() == Some(ProofKind::Integer);
        let share = if is_hopeless {
            HOPELESS_SHARE
        } else {
            PROOF_SHARE
        };
        let work = (self.spent / share).max(MIN_PROOF_WORK);
        (work / PROOF_GROWTH >= self.proof_work).then_some(work)
    }

    /// Whether a sweep of so much work has waited for long enough.
    pub fn is_sweep_due(&self, work: u64) -> bool {
        self.width.is_none() || work / SWEEP_WAIT_SHARE <= self.spent
    }

    /// Whether breadth-first search would still be within its share after its next layer. It gets
    /// all once beams have ended.
    pub fn is_layer_due(&self, is_long_game: bool) -> bool {
        let is_hopeless = is_long_game && self.layer_growth >= HOPELESS_GROWTH;
        let share = if is_hopeless {
            HOPELESS_SHARE
        } else {
            BFS_SHARE
        };
        let foreseen = self.last_layer_work.saturating_mul(self.layer_growth);
        let own = self.layers_work.saturating_add(foreseen);
        self.width.is_none() || own.saturating_mul(share) < self.spent.saturating_add(foreseen)
    }

    /// Takes note of a layer of breadth-first search that has cost so much work.
    pub fn count_layer(&mut self, work: u64) {
        self.layers_work = self.layers_work.saturating_add(work);
        self.layer_growth = work.checked_div(self.last_layer_work).unwrap_or(1);
        self.last_layer_work = work;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The part of all work that breadth-first search has had at worst, in percent, if each of its
    /// layers costs `growth` times the last.
    fn greatest_share(growth: u64, is_long_game: bool) -> u64 {
        let mut schedule = Schedule::FIRST;
        let mut layer = 1;
        let mut greatest = 0;
        for round in 20..40 {
            schedule.spent += 1 << round;
            while schedule.is_layer_due(is_long_game) {
                schedule.count_layer(layer);
                schedule.spent += layer;
                layer *= growth;
                greatest = greatest.max(100 * schedule.layers_work / schedule.spent);
            }
        }
        greatest
    }

    #[test]
    fn layers_keep_to_their_share_however_fast_they_grow() {
        for growth in [2, 3, 10, 50] {
            assert!((25..=100 / BFS_SHARE).contains(&greatest_share(growth, false)));
            assert!((1..=100 / HOPELESS_SHARE).contains(&greatest_share(growth, true)));
        }
    }
}
