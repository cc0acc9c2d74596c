//! Adds up what all threads and all ranks have counted.

use std::mem;
use std::sync::Mutex;

use serde::{Deserialize, Serialize};

use super::count::{CountMasks, Counter};
use crate::context::Context;
use crate::runtime::lock;
use crate::simd::{Backend, Kernel, Simd};
use crate::sweep::plan::Plan;

/// What has been counted of the positions with one number of pegs.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(from = "[u64; 2]", into = "[u64; 2]")]
pub struct Count {
    pub positions: u64,
    pub dead_ends: u64,
}

impl From<[u64; 2]> for Count {
    fn from([positions, dead_ends]: [u64; 2]) -> Self {
        Self {
            positions,
            dead_ends,
        }
    }
}

impl From<Count> for [u64; 2] {
    fn from(count: Count) -> Self {
        [count.positions, count.dead_ends]
    }
}

/// Counts the rows of a sweep as they are computed.
pub struct Tally<'a> {
    masks: CountMasks<'a>,
    /// By the number of pegs: what this rank has counted of the current level.
    counts: Mutex<Vec<Count>>,
}

impl<'a> Tally<'a> {
    pub fn new(plan: &'a Plan, up_to_symmetry: bool) -> Self {
        Self {
            masks: CountMasks::new(plan, up_to_symmetry),
            counts: Mutex::new(vec![Count::default(); plan.layout.size() + 1]),
        }
    }

    /// A counter for one thread.
    pub(super) fn counter(&self) -> Counter<'_> {
        Counter::new(&self.masks)
    }

    pub(super) fn add(&self, counter: Counter, backend: Backend) {
        let counts = &mut lock(&self.counts);
        backend.run(AddCounter { counter, counts });
    }

    /// Adds to `totals` what all ranks have counted since the last call. They call it together.
    pub fn finish_level(&self, totals: &mut [Count], context: &Context) {
        let mine = mem::replace(
            &mut *lock(&self.counts),
            vec![Count::default(); totals.len()],
        );
        for counts in context.ranks().gather(mine) {
            for (total, count) in totals.iter_mut().zip(counts) {
                total.positions += count.positions;
                total.dead_ends += count.dead_ends;
            }
        }
    }

    /// The numbers that the total of a complete layer stands for.
    ///
    /// Up to symmetry, the total is a multiple of the group's order. If it is not, positions have
    /// been lost or made up, and this gives `None`.
    pub fn conclude(&self, total: Count) -> Option<Count> {
        if !self.masks.up_to_symmetry {
            return Some(total);
        }
        let order = self.masks.plan.symmetries.len() as u64;
        let is_multiple =
            total.positions.is_multiple_of(order) && total.dead_ends.is_multiple_of(order);
        is_multiple.then_some(Count {
            positions: total.positions / order,
            dead_ends: total.dead_ends / order,
        })
    }
}

struct AddCounter<'a> {
    counter: Counter<'a>,
    counts: &'a mut [Count],
}

impl Kernel for AddCounter<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let positions = self.counter.positions.into_totals(simd);
        let dead_ends = self.counter.dead_ends.into_totals(simd);
        for (pegs, count) in self.counts.iter_mut().enumerate() {
            count.positions += positions[pegs];
            count.dead_ends += dead_ends[pegs];
        }
    }
}
