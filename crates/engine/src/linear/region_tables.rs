//! Makes pagoda functions stronger, by what each region of the board is sure to lose.
//!
//! A pagoda function alone hopes that the rest of the game wastes no weight. But to clear an arm of
//! the board, pegs must often be sent into it, and jumps be played that do lose weight. A table
//! holds the least loss with which each pattern of a region can become a winning one. The loss of a
//! jump is divided among the regions that it touches, so none is counted twice, and the tables of
//! all regions may be added up:
//!
//! ```text
//!   the position outweighs the goal by     5
//!   its four arms must lose at least       2 + 0 + 3 + 1 = 6       so it is lost
//! ```
//!
//! In the literature of search, these are additive pattern databases. All is in whole numbers, so a
//! search that is pruned by them is still exhaustive.

use pegsol_rules::Position;

use super::pruner::{Pruner, Slack};
use super::regions::{Patterns, Regions, Step};
use crate::options::pruner::FUNCTIONS;
use crate::options::regions::STEP_WORK;
use crate::runtime::Budget;

/// A loss for each function. Sums stop at the greatest number, which is more than any slack.
type Losses = [i16; FUNCTIONS];

/// The tables for the functions that a [`Pruner`] has. They are void once it adopts others.
pub struct RegionTables {
    /// The loss that a region is charged for each jump.
    of_jump: Vec<Losses>,
    /// For each region and each of its patterns, the least loss on the way to a win.
    least_losses: Vec<Vec<Losses>>,
}

impl RegionTables {
    /// `wins` must be all winning positions that can arise.
    pub fn new(pruner: &Pruner, regions: &Regions, wins: &[Position], budget: &Budget) -> Self {
        Self::with_toll(0, pruner, regions, wins, budget)
    }

    /// Tables in which each jump loses `toll` more than it does. With a toll they must not prune,
    /// but no way goes round in a circle for nothing, so [`RegionTables::cheapest_step`] gets on.
    pub(super) fn with_toll(
        toll: i16,
        pruner: &Pruner,
        regions: &Regions,
        wins: &[Position],
        budget: &Budget,
    ) -> Self {
        let charge = |(jump, losses): (usize, &Slack)| {
            let sharers = i16::from(regions.sharers(jump));
            losses.0.map(|loss| loss / sharers + toll)
        };
        let of_jump: Vec<Losses> = pruner.losses().iter().enumerate().map(charge).collect();
        let mut least_losses = Vec::new();
        for region in 0..regions.count() {
            let steps = regions.steps(region);
            let mut table = vec![[i16::MAX; FUNCTIONS]; steps.len()];
            for win in wins {
                table[regions.patterns(win.words()).of(region)] = [0; FUNCTIONS];
            }
            shorten_ways(&mut table, steps, &of_jump, budget);
            least_losses.push(table);
        }
        Self {
            of_jump,
            least_losses,
        }
    }

    /// What is left of a position's slack when each region has lost what it must.
    #[inline]
    pub fn left_of(&self, mut slack: Slack, patterns: Patterns) -> Slack {
        for (region, table) in self.least_losses.iter().enumerate() {
            for (slack, &loss) in slack.0.iter_mut().zip(&table[patterns.of(region)]) {
                *slack = slack.saturating_sub(loss);
            }
        }
        slack
    }

    /// The first step on the cheapest way from a pattern to a win, under one function. There is none
    /// if the pattern wins already, or cannot.
    pub(super) fn cheapest_step(
        &self,
        regions: &Regions,
        region: usize,
        pattern: usize,
        function: usize,
    ) -> Option<Step> {
        let least_loss = |pattern: usize| i32::from(self.least_losses[region][pattern][function]);
        let is_cheapest = |step: &&Step| {
            let loss = i32::from(self.of_jump[usize::from(step.jump)][function]);
            loss + least_loss(step.to.into()) == least_loss(pattern)
        };
        let mut steps = regions.steps(region)[pattern].iter();
        steps.find(is_cheapest).copied()
    }
}

/// Bellman and Ford's shortest paths, for all functions at once: each pattern takes the best of its
/// steps, until none gets better. That takes a few passes, and never more than there are patterns.
fn shorten_ways(table: &mut [Losses], steps: &[Vec<Step>], of_jump: &[Losses], budget: &Budget) {
    let step_count: usize = steps.iter().map(Vec::len).sum();
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for (pattern, steps) in steps.iter().enumerate() {
            let mut least = table[pattern];
            for step in steps {
                let first = &of_jump[usize::from(step.jump)];
                let rest = &table[usize::from(step.to)];
                for function in 0..FUNCTIONS {
                    let loss = first[function].saturating_add(rest[function]);
                    least[function] = least[function].min(loss);
                }
            }
            has_changed |= least != table[pattern];
            table[pattern] = least;
        }
        budget.add_work(STEP_WORK * step_count as u64);
    }
}
