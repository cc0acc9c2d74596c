//! Cuts lost positions from a search by moves, with pagoda functions and their region tables.

use pegsol_rules::Problem;

use crate::bitboard::{Key, MoveGen};
use crate::frontier::{Frontier, Value};
use crate::linear::{Patterns, Pruner, Slack, Strengthening};
use crate::options::pruner::SAMPLE;
use crate::options::regions::TUNING_SAMPLE;
use crate::options::shortest::POSITIONS_FOR_REGIONS;
use crate::runtime::{Budget, Limit};

pub struct Pruning {
    pruner: Pruner,
    /// Region tables are used once a level has had so many positions. It is 0 from then on.
    positions_for_regions: usize,
    strengthening: Option<Strengthening>,
}

/// What the functions and the tables need to know of a position, if there are any. The default
/// cuts nothing.
#[derive(Clone, Copy, Default)]
pub struct Weighed {
    slack: Option<Slack>,
    patterns: Option<Patterns>,
}

impl Pruning {
    /// It cuts nothing until it has learnt.
    pub fn new(problem: &Problem) -> Self {
        Self {
            pruner: Pruner::new(problem),
            positions_for_regions: POSITIONS_FOR_REGIONS * problem.board().jumps().len(),
            strengthening: None,
        }
    }

    /// Chooses the functions for the children of a level, with so much work for each position.
    pub fn learn<const N: usize, V: Value>(
        &mut self,
        level: &Frontier<N, V>,
        work_each: u64,
        movegen: &MoveGen<N>,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let sample = |count| Ok(level.sample(count).0);
        self.learn_from(level.len(), &sample, work_each, movegen, budget)
    }

    /// The same for a level of so many positions, of which `sample` gives as many as it is asked for.
    pub fn learn_from<const N: usize>(
        &mut self,
        positions: usize,
        sample: &dyn Fn(usize) -> Result<Vec<Key<N>>, Limit>,
        work_each: u64,
        movegen: &MoveGen<N>,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let work = work_each * positions as u64;
        // The tables hold only for the functions that they were made for.
        self.strengthening = None;
        if positions >= self.positions_for_regions {
            self.positions_for_regions = 0;
            let keys = sample(TUNING_SAMPLE)?;
            let parents = || keys.iter().map(|key| key.position()).collect();
            self.strengthening = self.pruner.tune(&parents, work, budget)?;
        }
        if self.strengthening.is_none() {
            let keys = sample(SAMPLE)?;
            self.pruner.learn(&|| keys.clone(), work, movegen, budget)?;
        }
        Ok(())
    }

    #[inline]
    pub fn weigh<const N: usize>(&self, pegs: Key<N>) -> Weighed {
        let with = self.strengthening.as_ref();
        Weighed {
            slack: self.pruner.slack(pegs),
            patterns: with.map(|with| with.regions.patterns(&pegs.0)),
        }
    }

    /// The same position after a jump.
    #[inline(always)]
    pub fn after(&self, weighed: &Weighed, jump: usize) -> Weighed {
        let with = self.strengthening.as_ref().zip(weighed.patterns);
        Weighed {
            slack: self.pruner.slack_after(&weighed.slack, jump),
            patterns: with.map(|(with, patterns)| with.regions.after(patterns, jump)),
        }
    }

    /// Whether a position may still be won.
    #[inline(always)]
    pub fn allows(&self, weighed: &Weighed) -> bool {
        let Some(slack) = weighed.slack else {
            return true;
        };
        match self.strengthening.as_ref().zip(weighed.patterns) {
            Some((with, patterns)) => with.tables.left_of(slack, patterns).is_enough(),
            None => slack.is_enough(),
        }
    }
}
