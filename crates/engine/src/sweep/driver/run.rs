//! One sweep, from its first level to its last.

use std::ops::RangeInclusive;

use super::builder::{Inspect, LevelBuilder};
use super::record::SweepRecord;
use super::state::{Keeping, State};
use crate::context::Context;
use crate::runtime::{Limit, Stage};
use crate::sweep::kernel::{Count, Tally};
use crate::sweep::plan::{Direction, Pattern, Plan, Steps, SymmetryMap};
use crate::sweep::storage::{Arena, Format, LevelStore};

/// Finds all positions that follow from some seeds, or all that lead to them.
///
/// Its invariant is that every level up to the last finished one is complete: no later level can
/// add a position to it, because each step leads strictly onwards.
pub struct Sweep<'a> {
    plan: &'a Plan,
    context: &'a Context,
    steps: Steps,
    seeds: Vec<Pattern>,
    /// The weights of all its levels, in the order in which they are computed.
    weights: Vec<usize>,
    format: Format,
    tally: Option<&'a Tally<'a>>,
    /// The symmetries, each followed by the complement, if it is made of complements.
    complementing: Option<Vec<SymmetryMap>>,
    state: State,
    arena: Arena,
}

impl<'a> Sweep<'a> {
    /// The plan's symmetries must keep the set of `seeds`.
    pub fn new(
        plan: &'a Plan,
        direction: Direction,
        keeping: Keeping,
        seeds: Vec<Pattern>,
        context: &'a Context,
    ) -> Result<Self, Limit> {
        let seeded_levels = seeds.iter().flat_map(|seed| seed.levels(&plan.layout));
        let mut weights = Vec::new();
        match direction {
            Direction::Forwards => {
                if let Some(first) = seeded_levels.max() {
                    weights.extend((0..=first).rev());
                }
            }
            Direction::Backwards => {
                if let Some(first) = seeded_levels.min() {
                    weights.extend(first..=plan.layout.top_level());
                }
            }
        }
        Ok(Self {
            plan,
            context,
            steps: context
                .ranks()
                .agree(Steps::new(plan, direction, &context.budget))?,
            seeds,
            weights,
            format: Format::Plain,
            tally: None,
            complementing: None,
            state: State::new(plan, direction, keeping),
            arena: Arena::new(
                plan.layout.units_held(keeping == Keeping::All),
                &context.budget,
            ),
        })
    }

    /// Stores its new levels in this format, which must be the same on all ranks.
    pub fn store_as(&mut self, format: Format) {
        self.format = format;
    }

    /// Adds the positions of its new levels to [`Self::counts`].
    pub fn count_in(&mut self, tally: &'a Tally<'a>) {
        self.tally = Some(tally);
    }

    /// Keeps only the positions that another sweep of the same plan has found.
    pub fn keep_within(&mut self, levels: LevelStore) {
        self.state.within = Some(levels);
    }

    /// Takes no step, but makes its levels from the complements of the positions that it keeps
    /// within. Those must stay in memory, and it must have no checkpoint.
    ///
    /// In a problem that is its own reverse, a position can win just if its complement can arise.
    pub fn mirror(&mut self) {
        self.complementing = Some(self.plan.complementing_symmetries());
    }

    /// Leaves out the levels with other weights. They must come last.
    pub fn keep_to(&mut self, weights: RangeInclusive<usize>) {
        self.weights.retain(|weight| weights.contains(weight));
    }

    /// Goes on from the checkpoint, if that has a sweep of this kind, and says whether it has.
    pub fn resume(&mut self) -> Result<bool, Limit> {
        if let Some(checkpointer) = self.context.checkpointer()
            && let Some((record, parts)) = SweepRecord::load(self.context)?
            && record.direction == self.state.direction
            && record.keeping == self.state.keeping
        {
            self.state =
                record.restore(&parts, &self.weights, self.plan, checkpointer, self.context)?;
            return Ok(true);
        }
        Ok(false)
    }

    /// Writes the checkpoint, if there is one.
    pub fn save(&mut self) -> Result<(), Limit> {
        match self.context.checkpointer() {
            Some(checkpointer) => {
                SweepRecord::save(&mut self.state, self.plan, checkpointer, self.context)
            }
            None => Ok(()),
        }
    }

    /// The weight of the last level that it has finished.
    pub fn last_weight(&self) -> Option<usize> {
        self.state.last
    }

    /// What a census has counted in the finished levels. It is saved with them.
    pub fn counts(&self) -> &[Count] {
        &self.state.counts
    }

    pub fn into_levels(self) -> LevelStore {
        self.state.levels
    }

    /// Computes all levels that are left.
    pub fn finish(&mut self) -> Result<(), Limit> {
        while self.advance(&mut |_, _| Ok(()))? {}
        Ok(())
    }

    /// Computes the next level, and says whether there was one.
    ///
    /// If it fails, the state is as it was, and has been saved unless the disk was at fault.
    pub fn advance(&mut self, inspect: Inspect) -> Result<bool, Limit> {
        let finished = self.finished_levels();
        let Some(&weight) = self.weights.get(finished) else {
            return Ok(false);
        };
        let is_mirrored = self.complementing.is_some();
        let window = if is_mirrored { 0 } else { self.steps.window };
        if self.state.keeping == Keeping::Window
            && let Some(stale) = self.state.direction.earlier_level(weight, window + 1)
        {
            self.state.levels.remove(stale);
        }
        if self.is_checkpoint_due() {
            self.save()?;
        }

        let builder = LevelBuilder {
            plan: self.plan,
            steps: &self.steps,
            seeds: &self.seeds,
            weight,
            format: self.format,
            tally: self.tally,
            complementing: self.complementing.as_deref(),
            state: &mut self.state,
            arena: &self.arena,
            context: self.context,
        };
        let level = match builder.build(inspect) {
            Ok(level) => level,
            Err(limit) => {
                if limit != Limit::Disk {
                    self.save()?;
                }
                return Err(limit);
            }
        };

        // Levels get fuller as a sweep goes on, until packing them gains nothing.
        if level.format == Format::Packed && level.is_dense(self.plan) {
            self.format = Format::Plain;
        }
        self.state.levels.insert(weight, level);
        if let Some(tally) = self.tally {
            tally.finish_level(&mut self.state.counts, self.context);
        }
        if let Some(within) = &mut self.state.within {
            let opposite = self.plan.layout.top_level() - weight;
            if !is_mirrored {
                within.remove(weight);
            } else if opposite <= weight {
                within.remove(weight);
                within.remove(opposite);
            }
        }
        self.state.last = Some(weight);
        self.context
            .reporter
            .progress(Stage::Sweep, finished + 1, self.weights.len());
        Ok(true)
    }

    /// The weights follow each other without a gap, so this is how far the last is from the first.
    fn finished_levels(&self) -> usize {
        match self.state.last {
            Some(last) => last.abs_diff(self.weights[0]) + 1,
            None => 0,
        }
    }

    /// The leader's clock decides for all ranks.
    fn is_checkpoint_due(&self) -> bool {
        let checkpointer = self.context.checkpointer();
        checkpointer
            .is_some_and(|checkpointer| self.context.ranks().broadcast(checkpointer.is_due()))
    }
}
