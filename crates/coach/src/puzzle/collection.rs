//! A set of puzzles that rise in their rating, of which no turn or mirror makes two alike.

use std::collections::BTreeSet;
use std::ops::{ControlFlow, RangeInclusive};

use pegsol_engine::{Context, Limit, list_solutions};
use pegsol_rules::{Position, Problem, Symmetry};

use super::error::NoPuzzle;
use super::generate::{Puzzle, checked_size, play_at_random};
use super::options::CollectionOptions;
use super::patterns::{symmetric_patterns, upright};
use super::pool::{Layer, canonical, is_symmetric};
use super::random::Random;
use super::rating::{MAX_RATED_JUMPS, MAX_RATED_POSITIONS, Rating, win_chance};
use super::unique::UniqueSearch;

/// The sizes of a graded set, unless others are asked for, as jumps.
const USUAL_JUMPS: RangeInclusive<usize> = 3..=11;
/// Each size offers at least so many puzzles to choose from, if it has them.
const MIN_OFFERED: usize = 24;
/// A size is given up once so many of its puzzles have had too many positions to rate.
const MAX_UNRATED: usize = 4;
const OUTLIER_PERCENT: usize = 2;

/// `count` puzzles with their ratings, the easiest first, on the board and to the goal of `setting`.
pub fn collect(
    setting: &Problem,
    options: CollectionOptions,
    seed: u64,
    count: usize,
    context: &Context,
) -> Result<Vec<(Puzzle, Rating)>, NoPuzzle> {
    let sizes = checked_sizes(setting, options)?;
    let board = setting.board();
    let mut collector = Collector {
        setting,
        options,
        context,
        random: Random::new(seed),
        unique_search: UniqueSearch::new(setting, &context.budget)?,
        symmetries: board
            .group()
            .list()
            .unwrap_or_else(|| board.symmetries().to_vec()),
        seen: BTreeSet::new(),
        offered: Vec::new(),
    };
    let mut layer = Layer::of_wins(setting);
    // A network may have more symmetries than are used here, which would make the count too high.
    let mut is_complete = board.lattice().is_some();
    while layer.pegs < *sizes.end() {
        layer = collector.grow(&layer)?;
        if sizes.contains(&layer.pegs) {
            let has_rated_all = collector.offer_from(&layer, count.max(MIN_OFFERED))?;
            is_complete &= layer.is_complete && has_rated_all;
        }
    }

    let found = collector.offered.len();
    if found < count {
        return Err(if is_complete {
            NoPuzzle::TooFewExist { found }
        } else {
            NoPuzzle::TooFew { found }
        });
    }
    let mut puzzles = Vec::new();
    for (rating, start) in evenly_spread(&collector.offered, count) {
        puzzles.push((collector.puzzle(start)?, rating));
    }
    Ok(puzzles)
}

fn checked_sizes(
    setting: &Problem,
    options: CollectionOptions,
) -> Result<RangeInclusive<usize>, NoPuzzle> {
    let pegs_at_end = setting.goal().fewest_pegs();
    let [least, most] = match options.sizes {
        Some(sizes) => sizes,
        None if options.graded => {
            let fullest = setting.board().size() - 1;
            [USUAL_JUMPS.start(), USUAL_JUMPS.end()].map(|jumps| fullest.min(pegs_at_end + jumps))
        }
        None => [checked_size(setting, None)?; 2],
    };
    checked_size(setting, Some(least))?;
    checked_size(setting, Some(most))?;
    if least > most {
        return Err(NoPuzzle::FallingSizes);
    }
    if most > pegs_at_end + MAX_RATED_JUMPS {
        let most = pegs_at_end + MAX_RATED_JUMPS;
        return Err(NoPuzzle::TooLargeToRate { most });
    }
    Ok(least..=most)
}

struct Collector<'a> {
    setting: &'a Problem,
    options: CollectionOptions,
    context: &'a Context,
    random: Random,
    unique_search: UniqueSearch<'a>,
    symmetries: Vec<Symmetry>,
    /// The starts that were offered, up to those symmetries.
    seen: BTreeSet<Position>,
    offered: Vec<(Rating, Position)>,
}

impl Collector<'_> {
    fn grow(&mut self, layer: &Layer) -> Result<Layer, Limit> {
        // Patterns are tested for a single solution later, one by one.
        let is_unique = self.options.unique && !self.options.symmetric;
        let unique_search = is_unique.then_some(&mut self.unique_search);
        layer.grown(
            self.setting,
            unique_search,
            &mut self.random,
            &self.context.budget,
        )
    }

    /// Rates starts of a layer's size until `wanted` of them are as the options ask. It says whether
    /// all that it tried could be rated.
    fn offer_from(&mut self, layer: &Layer, wanted: usize) -> Result<bool, Limit> {
        let mut unrated = 0;
        let enough = self.offered.len() + wanted;
        for start in self.starts_to_try(layer) {
            let key = canonical(start, &self.symmetries);
            if self.seen.contains(&key) || self.setting.goal().is_met(start) {
                continue;
            }
            let problem = self.setting.with_start(start);
            let chance = win_chance(&problem, MAX_RATED_POSITIONS, &self.context.budget)?;
            unrated += usize::from(chance.is_none());
            if unrated == MAX_UNRATED {
                break;
            }
            let Some(rating) = chance.and_then(Rating::of_chance) else {
                continue;
            };
            if self
                .options
                .grade
                .is_some_and(|grade| grade != rating.grade())
            {
                continue;
            }
            let must_be_tested = self.options.unique && self.options.symmetric;
            if must_be_tested && self.unique_search.keep_unique(vec![start], 1)?.is_empty() {
                continue;
            }
            self.seen.insert(key);
            self.offered.push((rating, start));
            if self.offered.len() == enough {
                break;
            }
        }
        Ok(unrated == 0)
    }

    fn starts_to_try(&mut self, layer: &Layer) -> Vec<Position> {
        if !self.options.symmetric {
            return layer.starts.clone();
        }
        // Patterns look best, so the layer only makes up for a lack of them.
        let mut starts = symmetric_patterns(self.setting, layer.pegs, &mut self.random);
        for &start in &layer.starts {
            if is_symmetric(self.setting.board(), start) {
                starts.push(upright(self.setting, start));
            }
        }
        starts
    }

    /// The puzzle of a solvable start. Its solution is the first in the order of the jumps, which no
    /// tuning of the engine can change.
    fn puzzle(&mut self, start: Position) -> Result<Puzzle, Limit> {
        let problem = self.setting.with_start(start);
        let mut solution = Vec::new();
        list_solutions(&problem, self.context, &mut |jumps| {
            solution = jumps.to_vec();
            ControlFlow::Break(())
        })?;
        play_at_random(problem, solution, &mut self.random, &self.context.budget)
    }
}

/// The `count` puzzles whose ratings are nearest to even steps from the least to the greatest, in
/// rising order. A single one comes from the middle.
fn evenly_spread(offered: &[(Rating, Position)], count: usize) -> Vec<(Rating, Position)> {
    let mut ratings = Vec::from_iter(offered.iter().map(|(rating, _)| rating.hundredths as usize));
    ratings.sort_unstable();
    // The few that are far harder than the rest would leave a gap before the last puzzle.
    let greatest = ratings[(ratings.len() - 1) * (100 - OUTLIER_PERCENT) / 100];
    let least = ratings[0];
    let span = greatest - least;
    let mut left = offered.to_vec();
    let mut chosen = Vec::new();
    for step in 0..count {
        let target = least + (span * step).checked_div(count - 1).unwrap_or(span / 2);
        let distance = |&index: &usize| target.abs_diff(left[index].0.hundredths as usize);
        if let Some(nearest) = (0..left.len()).min_by_key(distance) {
            chosen.push(left.remove(nearest));
        }
    }
    chosen.sort_by_key(|&(rating, start)| (rating, start.len()));
    chosen
}
