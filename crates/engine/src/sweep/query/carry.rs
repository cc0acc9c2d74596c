//! Carries a value, such as a number of games, along every jump between the positions of a table.
//!
//! It goes through the levels as a sweep forwards does, and pulls each row from the same sources.
//! But where the sweep moves the bits of a block together, this moves one value for each bit. It
//! needs no hash table, and brings no position to a canonical form.

use bytemuck::cast_slice;

use super::ranked::{RankedChunk, RankedRow};
use crate::bitboard::{Unit, ones};
use crate::context::Context;
use crate::options::cost;
use crate::runtime::{Limit, Sieve, Stage};
use crate::simd::{Kernel, Simd};
use crate::sweep::kernel::{Recipe, Source};
use crate::sweep::limits::CHUNK_ROWS;
use crate::sweep::plan::{Direction, High, LaneTables, Plan, Steps, set_bits};
use crate::sweep::storage::{Level, LevelStore};

/// What is carried. Its methods should be `#[inline(always)]`, to gain the back end's instructions.
pub trait Cargo: Sync {
    type Value: Copy + Default + Send + Sync;
    /// What is learnt from the positions of one chunk.
    type Summary: Default + Send;

    /// Adds what comes along one jump to the value of the position that it leads to.
    fn add(value: &mut Self::Value, arriving: Self::Value);

    /// Is shown the position with this word once all has arrived there, and gives what leaves it
    /// along each jump. The position stands for `images` positions, which have the same value.
    fn leave(
        &self,
        word: u64,
        value: Self::Value,
        images: u32,
        summary: &mut Self::Summary,
    ) -> Self::Value;
}

/// Shows `collect` the summaries of all chunks, in an order that does not depend on the threads.
pub fn carry<C: Cargo>(
    plan: &Plan,
    levels: &LevelStore,
    cargo: &C,
    collect: &mut dyn FnMut(C::Summary),
    context: &Context,
) -> Result<(), Limit> {
    let budget = &context.budget;
    let steps = &Steps::new(plan, Direction::Forwards, budget)?;
    let _memory = budget.reserve(LaneTables::bytes(plan))?;
    let tables = &LaneTables::new(plan);
    let top = plan.layout.top_level();
    let mut values: Vec<Vec<RankedChunk<C::Value>>> = (0..=top).map(|_| Vec::new()).collect();
    for weight in (0..=top).rev() {
        if let Some(stale) = values.get_mut(weight + steps.window + 1) {
            stale.clear();
        }
        let Some(level) = levels.occupied_level(weight) else {
            continue;
        };
        let recipe = &Recipe::new(plan, steps, Direction::Forwards, weight, levels);
        let carrier = Carrier {
            cargo,
            recipe,
            tables,
            level,
            values: &values,
        };
        let chunks = budget.threads().map(level.chunks.len(), &|index| {
            budget.check()?;
            let mut chunk = RankedChunk::new(&level.chunks[index], budget)?;
            let mut summary = C::Summary::default();
            context.backend.run(CarryToChunk {
                carrier: &carrier,
                index,
                chunk: &mut chunk,
                summary: &mut summary,
            });
            budget.add_work(cost::CARRY * chunk.values.len() as u64);
            Ok((chunk, summary))
        })?;
        for (chunk, summary) in chunks {
            values[weight].push(chunk);
            collect(summary);
        }
        context
            .reporter
            .progress(Stage::Sweep, top + 1 - weight, top + 1);
    }
    Ok(())
}

/// All that goes into the values of one level.
struct Carrier<'a, C: Cargo> {
    cargo: &'a C,
    recipe: &'a Recipe<'a>,
    tables: &'a LaneTables,
    level: &'a Level,
    /// Those of the earlier levels, by weight.
    values: &'a [Vec<RankedChunk<C::Value>>],
}

/// Room for one step into one row.
#[derive(Default)]
struct Lists {
    words: Sieve<Moved>,
    /// The bit of the source and the bit of the row, for each jump.
    jumps: Sieve<(usize, usize)>,
}

/// The lanes to which a step leads in one word of the image of a row.
#[derive(Clone, Copy, Default)]
struct Moved {
    lanes: u64,
    first_lane: usize,
    /// The first bit of the source's word, and the bit of the row that stands for lane 0.
    first_source: usize,
    first_target: usize,
}

struct CarryToChunk<'a, C: Cargo> {
    carrier: &'a Carrier<'a, C>,
    index: usize,
    chunk: &'a mut RankedChunk<C::Value>,
    summary: &'a mut C::Summary,
}

impl<C: Cargo> Kernel for CarryToChunk<'_, C> {
    /// It uses no vectors, but a back end also brings an instruction that counts bits.
    #[inline(always)]
    fn run<S: Simd>(self, _simd: S) {
        let carrier = self.carrier;
        let plan = carrier.recipe.plan;
        let mut lists = Lists::default();
        for index in plan.chunk_rows(self.index) {
            let (row, values) = self.chunk.row_mut(&carrier.level.chunks[self.index], index);
            if row.words.is_empty() {
                continue;
            }
            let high = &plan.highs[index];
            for source in carrier.recipe.sources(high) {
                carrier.pull(&source, high, row, values, &mut lists);
            }
            carrier.finish_row(high, row, values, self.summary);
        }
    }
}

impl<C: Cargo> Carrier<'_, C> {
    /// Adds to the values of a row all that comes along one step.
    ///
    /// As in the sweep, the image of the step leads from the stored source to an image of the row.
    #[inline(always)]
    fn pull(
        &self,
        source: &Source,
        high: &High,
        row: RankedRow,
        values: &mut [C::Value],
        lists: &mut Lists,
    ) {
        let Recipe {
            plan,
            steps,
            weight,
            ..
        } = *self.recipe;
        let level = self.recipe.levels[source.level];
        let chunk = source.row / CHUNK_ROWS;
        let (from, leaving) =
            self.values[level.weight][chunk].row(&level.chunks[chunk], source.row);
        if from.words.is_empty() {
            return;
        }
        let symmetry = &plan.symmetries[source.symmetry];
        let inverse = &plan.symmetries[symmetry.inverse];
        let (turned_lanes, turned_classes) = &self.tables.turned[symmetry.inverse];
        let step = &steps.core[usize::from(source.step.images[source.symmetry])];
        let (group, high_class) = plan.group_of_image(weight, high, source.symmetry);
        let lows = &plan.groups[group];
        let len = plan.lanes.block_len();
        let words_in_block = len * Unit::WORDS;
        let toggled = plan.lanes.lane(step.result.holes);
        let landing = plan.lanes.lane(step.result.pegs);
        let (up, down) = (landing as u32, (landing ^ toggled) as u32);

        // Whether a word has a lane, and whether the table has the position that a lane leads to, are
        // toss-ups. So those that do are listed without a branch, and then gone through.
        let Lists { words, jumps } = lists;
        words.clear();
        words.reserve(row.words.len());
        for arrival in step.arrivals(group) {
            let class = usize::from(high_class ^ arrival.class);
            let mask: &[u64] = cast_slice(step.result.lanes(class, len));
            let first_word = usize::from(arrival.from) * words_in_block;
            let place = inverse.place_of_image(lows[usize::from(arrival.to)].pegs.into());
            let first_target = (place * words_in_block * 64) ^ turned_classes[class] as usize;
            for (word, mask) in mask.iter().enumerate() {
                let source_word = first_word + (word ^ (toggled / 64));
                let lanes = from.words[source_word].rotate_left(up).rotate_right(down) & mask;
                let moved = Moved {
                    lanes,
                    first_lane: 64 * word,
                    first_source: 64 * source_word,
                    first_target,
                };
                words.push_if(moved, lanes != 0);
            }
        }
        jumps.clear();
        for moved in words.iter() {
            jumps.reserve(64);
            for bit in ones(moved.lanes) {
                let target = moved.first_target ^ turned_lanes[moved.first_lane + bit] as usize;
                let source = moved.first_source + (bit ^ toggled) % 64;
                jumps.push_if((source, target), row.has(target));
            }
        }
        for &(source, target) in jumps.iter() {
            C::add(&mut values[row.rank(target)], leaving[from.rank(source)]);
        }
    }

    /// Shows the cargo each position of a row, and carries along the jumps inside the rim.
    #[inline(always)]
    fn finish_row(
        &self,
        high: &High,
        row: RankedRow,
        values: &mut [C::Value],
        summary: &mut C::Summary,
    ) {
        let Recipe {
            plan,
            steps,
            weight,
            ..
        } = *self.recipe;
        let tables = self.tables;
        let images = plan.symmetries.len() as u32 / high.stabiliser.count_ones();
        let words_in_block = plan.lanes.block_len() * Unit::WORDS;
        for (place, low) in plan.lows(weight, high).iter().enumerate() {
            let block = &row.words[place * words_in_block..][..words_in_block];
            if block.iter().all(|&word| word == 0) {
                continue;
            }
            let first_bit = place * words_in_block * 64;
            let class = usize::from(high.class ^ low.class);
            let outside_lane = high.pegs | u64::from(low.pegs) | tables.rim_of_class[class];
            // A jump inside the rim leads to a lane with fewer pegs, so those come later.
            for set in tables.by_class_and_pegs[class].iter().rev() {
                let mask: &[u64] = cast_slice(&set.lanes);
                for lane in set_bits(block.iter().zip(mask).map(|(word, mask)| word & mask)) {
                    let pegs = outside_lane ^ tables.rim_of_lane[lane];
                    let value = &mut values[row.rank(first_bit + lane)];
                    *value = self
                        .cargo
                        .leave(plan.decode_word(pegs), *value, images, summary);
                    let leaving = *value;
                    for step in &steps.rim {
                        let after = pegs ^ step.result.holes;
                        let target = first_bit + plan.lanes.lane(after);
                        if step.result.fits(after, u64::MAX) && row.has(target) {
                            C::add(&mut values[row.rank(target)], leaving);
                        }
                    }
                }
            }
        }
    }
}
