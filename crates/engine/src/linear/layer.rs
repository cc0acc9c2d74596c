//! Takes an exhaustive search one layer on, with the strongest pruning that the layer is worth.
//!
//! A small search is cut by the functions of linear programming alone. In a larger one they are
//! tuned, and get tables of the board's regions. Only the functions pass from layer to layer, so
//! they are all that a checkpoint has to hold.

use pegsol_rules::{Goal, Position, Problem};

use super::pruner::Pruner;
use super::region_tables::RegionTables;
use super::regions::{MAX_REGIONS, REGION_HOLES, Regions, Step, around_corners};
use super::tuner::{self, Tuner};
use crate::bitboard::{KeySymmetries, MoveGen};
use crate::context::Context;
use crate::frontier::{StoredFrontier, expand};
use crate::options::pruner::{FUNCTIONS, SAMPLE, WORK_PER_POSITION};
use crate::options::regions::{
    MAX_JUMPS, MAX_TUNING_PER_JUMP, MIN_TABLES_PER_JUMP, MIN_TUNING_PER_JUMP, TUNING_PER_POSITION,
    TUNING_SAMPLE,
};
use crate::runtime::{Budget, Interrupt, Limit, Reservation};

/// How much trouble to take over the functions for a layer's children.
#[derive(Clone, Copy)]
pub struct Learning {
    /// The work, as a multiple of what suits a search that is only after the verdict. With 0, the
    /// functions stay as they are.
    pub effort: u64,
    /// Whether to tune them for the regions of [`region_holes`], and use their tables.
    pub with_regions: bool,
}

/// The tables of a pruner's functions, with their regions.
pub struct Strengthening {
    pub regions: Regions,
    pub tables: RegionTables,
    _memory: Reservation,
}

/// The holes of the regions by which the searches of a problem are pruned. There may be none.
pub fn region_holes(problem: &Problem) -> Vec<Position> {
    let board = problem.board();
    // Where pegs may be left over, no region has to be cleared.
    let must_clear = !matches!(problem.goal(), Goal::Reach(_));
    if must_clear && board.size() <= 64 * tuner::MAX_WORDS && board.jumps().len() <= MAX_JUMPS {
        around_corners(board)
    } else {
        Vec::new()
    }
}

impl Pruner {
    /// The canonical forms of those children of a layer that may still be won.
    ///
    /// It first chooses the functions for them.
    pub fn children<const N: usize>(
        &mut self,
        layer: &StoredFrontier<N>,
        learning: Learning,
        movegen: &MoveGen<N>,
        symmetries: &KeySymmetries<N>,
        context: &Context,
    ) -> Result<StoredFrontier<N>, Interrupt> {
        let budget = &context.budget;
        let positions = learning.effort * layer.len() as u64;
        let mut strengthening = None;
        if learning.with_regions {
            let (sample, _) = layer.sample(TUNING_SAMPLE)?;
            let parents = || sample.iter().map(|pegs| pegs.position()).collect();
            strengthening = self.tune(&parents, TUNING_PER_POSITION * positions, budget)?;
        }
        if strengthening.is_none() {
            let (sample, _) = layer.sample(SAMPLE)?;
            let work = WORK_PER_POSITION * positions;
            self.learn(&|| sample.clone(), work, movegen, budget)?;
        }
        expand(layer, context, &|parents, sink| {
            for parent in parents {
                let images = symmetries.images(parent.key);
                let slack = self.slack(parent.key);
                let regional = strengthening
                    .as_ref()
                    .map(|with| (with, with.regions.patterns(&parent.key.0)));
                movegen.for_each_jump(parent.key, |jump| {
                    let is_allowed = match (self.slack_after(&slack, jump), regional) {
                        (Some(slack), Some((with, patterns))) => {
                            let patterns = with.regions.after(patterns, jump);
                            with.tables.left_of(slack, patterns).is_enough()
                        }
                        (slack, _) => slack.is_none_or(|slack| slack.is_enough()),
                    };
                    if is_allowed {
                        sink.add(symmetries.canonical_after(&images, jump));
                    }
                });
            }
        })
    }

    /// Tunes the functions for the children of a layer, in about so much work, and gives their
    /// tables. If the work or the memory is too little, or the problem has no regions, it does
    /// nothing, and does not call `sample_parents`.
    pub fn tune(
        &mut self,
        sample_parents: &dyn Fn() -> Vec<Position>,
        work: u64,
        budget: &Budget,
    ) -> Result<Option<Strengthening>, Limit> {
        let problem = self.problem().clone();
        let board = problem.board();
        let jumps = board.jumps().len();
        let has_rounds = work >= MIN_TUNING_PER_JUMP * jumps as u64;
        let has_functions = !self.functions().is_empty();
        if !(has_rounds || (has_functions && work >= MIN_TABLES_PER_JUMP * jumps as u64)) {
            return Ok(None);
        }
        let holes = region_holes(&problem);
        let wins: Vec<Position> = match problem.goal() {
            Goal::Any => problem.finishes().into_iter().map(Position::from).collect(),
            goal => vec![goal.holes()],
        };
        if holes.is_empty() || wins.is_empty() {
            return Ok(None);
        }
        let Ok(memory) = budget.reserve(tuning_bytes(holes.len(), jumps)) else {
            return Ok(None);
        };

        let regions = Regions::new(board, &holes);
        if has_rounds {
            let end = budget.work() + work.min(MAX_TUNING_PER_JUMP * jumps as u64);
            let parents = sample_parents();
            let mut tuner = Tuner::new(board, &regions, &wins, self);
            while budget.work() < end && !parents.is_empty() {
                budget.check()?;
                tuner.run_round(&parents, self, budget);
            }
        }
        Ok(Some(Strengthening {
            tables: RegionTables::new(self, &regions, &wins, budget),
            regions,
            _memory: memory,
        }))
    }
}

/// About the most memory that tuning takes.
fn tuning_bytes(regions: usize, jumps: usize) -> usize {
    debug_assert!(regions <= MAX_REGIONS);
    let of_pattern = regions * (size_of::<[i16; FUNCTIONS]>() + size_of::<Vec<Step>>());
    // A jump touches at most three regions, and is a step from at most half of their patterns.
    let of_steps = 3 * jumps * size_of::<Step>() / 2;
    ((of_pattern + of_steps) << REGION_HOLES) + TUNING_SAMPLE * size_of::<Position>()
}
