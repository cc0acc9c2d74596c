//! What the rows of one level are made from.

use super::tally::Tally;
use crate::bitboard::ones;
use crate::sweep::plan::{Direction, High, Pattern, Plan, Step, Steps, SymmetryMap};
use crate::sweep::storage::{Format, Level, LevelStore, max_packed_len};

pub struct Recipe<'a> {
    pub plan: &'a Plan,
    pub steps: &'a Steps,
    /// The weight of the level that is to be made.
    pub weight: usize,
    /// The levels that are read. The other fields refer to them by their index here.
    pub levels: Vec<&'a Level>,
    pub feeds: Vec<Feed<'a>>,
    /// Positions that belong to the level without any jump: a start, or a goal.
    pub seeds: Vec<&'a Pattern>,
    /// If given, only the positions that are also in this level are kept.
    pub within: Option<usize>,
    /// If given, the rows are made from this, and by no step.
    pub mirror: Option<Mirror<'a>>,
    /// How the new rows are stored.
    pub format: Format,
    /// If given, the new rows are counted in it.
    pub tally: Option<&'a Tally<'a>>,
}

/// The complements of the positions of another level, which must be in memory.
#[derive(Clone, Copy)]
pub struct Mirror<'a> {
    pub level: &'a Level,
    /// What [`Plan::complementing_symmetries`] gives.
    pub symmetries: &'a [SymmetryMap],
}

/// A step that leads to the level, from one that has a position.
pub struct Feed<'a> {
    step: &'a Step,
    level: usize,
    /// Its holes in the high half, and the pegs that it leaves on them.
    high_holes: u64,
    high_pegs: u64,
}

/// A row that a step leads from.
pub struct Source<'a> {
    pub step: &'a Step,
    pub level: usize,
    /// The row that is stored for it, and the symmetry that takes it there.
    pub row: usize,
    pub symmetry: usize,
}

impl<'a> Recipe<'a> {
    /// Plain rows, that are made by all steps from the earlier levels of `store`, and by nothing else.
    pub fn new(
        plan: &'a Plan,
        steps: &'a Steps,
        direction: Direction,
        weight: usize,
        store: &'a LevelStore,
    ) -> Self {
        let mut levels = Vec::new();
        let mut feeds = Vec::new();
        for distance in 1..=steps.window {
            let earlier = direction.earlier_level(weight, distance);
            let Some(level) = earlier.and_then(|earlier| store.occupied_level(earlier)) else {
                continue;
            };
            for step in steps.core.iter().filter(|step| step.distance == distance) {
                feeds.push(Feed {
                    step,
                    level: levels.len(),
                    high_holes: step.result.holes & plan.layout.high_mask(),
                    high_pegs: step.result.pegs & plan.layout.high_mask(),
                });
            }
            levels.push(level);
        }
        Self {
            plan,
            steps,
            weight,
            levels,
            feeds,
            seeds: Vec::new(),
            within: None,
            mirror: None,
            format: Format::Plain,
            tally: None,
        }
    }

    /// Whether a row can get any position.
    #[inline]
    pub fn may_fill(&self, row: usize) -> bool {
        let has_blocks = self.plan.row_len(self.weight, row) > 0;
        has_blocks
            && self
                .within
                .is_none_or(|within| self.levels[within].row_len(row) > 0)
    }

    /// The most units in which a new row is stored.
    #[inline]
    pub fn max_stored_len(&self, row: usize) -> usize {
        match (self.plan.row_len(self.weight, row), self.format) {
            (len @ 1.., Format::Packed) => max_packed_len(len),
            (len, _) => len,
        }
    }

    /// The seeds that have positions with this high half.
    #[inline]
    pub fn seeds_in(&self, high: &High) -> impl Iterator<Item = &'a Pattern> {
        let (pegs, high_mask) = (high.pegs, self.plan.layout.high_mask());
        let seeds = self.seeds.iter().copied();
        seeds.filter(move |seed| seed.fits(pegs, high_mask))
    }

    /// The rows from which the feeds lead to the row of `high`.
    #[inline(always)]
    pub fn sources(&self, high: &High) -> impl Iterator<Item = Source<'a>> {
        let pegs = high.pegs;
        self.feeds.chunks(64).flat_map(move |feeds| {
            // Whether a feed fits is a toss-up, so all are tested before any branch is taken.
            let mut fitting = 0;
            for feed in feeds.iter().rev() {
                fitting = fitting << 1 | u64::from(pegs & feed.high_holes == feed.high_pegs);
            }
            ones(fitting).map(move |index| {
                let feed = &feeds[index];
                let (row, symmetry) = self.plan.row_of(pegs ^ feed.high_holes);
                Source {
                    step: feed.step,
                    level: feed.level,
                    row,
                    symmetry,
                }
            })
        })
    }

    pub fn are_sources_in_memory(&self) -> bool {
        self.levels.iter().all(|level| level.is_in_memory())
    }
}
