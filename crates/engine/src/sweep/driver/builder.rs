//! Computes one level, batch by batch, and spills older levels where memory is short.

use std::ops::Range;
use std::sync::Mutex;

use super::batch::{Batch, BatchLimits};
use super::state::State;
use crate::bitboard::Unit;
use crate::context::Context;
use crate::options::sweep as options;
use crate::runtime::{Limit, lock};
use crate::sweep::kernel::{Mirror, Puller, Recipe, Tally};
use crate::sweep::plan::{Direction, Pattern, Plan, Steps, SymmetryMap};
use crate::sweep::storage::{Arena, Chunk, FetchedRows, Format, Level, fetch};

/// Is shown the chunks of a level that this rank has just computed, while they are in memory.
pub type Inspect<'a> = &'a mut dyn FnMut(&Level, Range<usize>) -> Result<(), Limit>;

/// All that goes into one level.
pub struct LevelBuilder<'a> {
    pub plan: &'a Plan,
    pub steps: &'a Steps,
    pub seeds: &'a [Pattern],
    pub weight: usize,
    pub format: Format,
    pub tally: Option<&'a Tally<'a>>,
    /// If given, the level is made of complements, as [`Sweep::mirror`](super::Sweep::mirror) says.
    pub complementing: Option<&'a [SymmetryMap]>,
    /// Its levels may be spilled, and are otherwise left as they are.
    pub state: &'a mut State,
    pub arena: &'a Arena,
    pub context: &'a Context,
}

impl LevelBuilder<'_> {
    pub fn build(mut self, inspect: Inspect) -> Result<Level, Limit> {
        let ranks = self.context.ranks();
        let recipe = self.recipe();
        if recipe.feeds.is_empty() && recipe.seeds.is_empty() && recipe.mirror.is_none() {
            return Ok(Level::default());
        }
        let mut level = ranks.agree(self.new_level())?;
        let mut remaining = level.share(ranks.rank());
        loop {
            let batch = ranks.agree(self.next_batch(&mut level, remaining.clone()))?;
            if batch.chunks.start == remaining.start {
                remaining.start = batch.chunks.end;
            } else {
                remaining.end = batch.chunks.start;
            }
            self.run_batch(batch, &mut level, inspect)?;
            // A rank that has finished must still serve the others, so it goes on with empty batches.
            if !ranks.gather(remaining.is_empty()).contains(&false) {
                break;
            }
        }

        if ranks.size() > 1 {
            level.gather_index(ranks);
        }
        if level.chunks.iter().all(Chunk::is_empty) {
            return Ok(Level::default());
        }
        Ok(level)
    }

    fn new_level(&mut self) -> Result<Level, Limit> {
        self.make_room(&mut Level::default(), Level::index_bytes(self.plan))?;
        Level::new(self.plan, self.weight, self.format, self.context)
    }

    fn recipe(&self) -> Recipe<'_> {
        let Self { plan, weight, .. } = *self;
        let state = &*self.state;
        let mut recipe = Recipe::new(plan, self.steps, state.direction, weight, &state.levels);
        let is_on_level = |seed: &&Pattern| seed.levels(&plan.layout).contains(&weight);
        recipe.seeds = self.seeds.iter().filter(is_on_level).collect();
        recipe.format = self.format;
        recipe.tally = self.tally;
        if let Some(within) = &state.within {
            if let Some(symmetries) = self.complementing {
                let level = within.level(plan.layout.top_level() - weight);
                recipe.mirror = Some(Mirror { level, symmetries });
                recipe.feeds.clear();
                recipe.levels.clear();
            }
            recipe.within = Some(recipe.levels.len());
            recipe.levels.push(within.level(weight));
        }
        recipe
    }

    fn run_batch(
        &mut self,
        batch: Batch,
        level: &mut Level,
        inspect: Inspect,
    ) -> Result<(), Limit> {
        let recipe = self.recipe();
        let fetched = fetch(&recipe.levels, batch.to_fetch, self.arena, self.context)?;
        let pulled = pull_chunks(
            &recipe,
            &fetched,
            batch.chunks.clone(),
            level,
            self.arena,
            self.context,
        );
        drop(fetched);
        self.context
            .ranks()
            .agree(pulled.and_then(|()| inspect(level, batch.chunks)))
    }

    /// Some of the `remaining` chunks: as many as fit, once enough has been spilled.
    fn next_batch(&mut self, level: &mut Level, remaining: Range<usize>) -> Result<Batch, Limit> {
        let context = self.context;
        let budget = &context.budget;
        let ranks = context.ranks();
        let has_disk = context.spill().is_some();
        let has_sources = self.recipe().are_sources_in_memory();
        if ranks.size() == 1 && !has_disk && has_sources {
            return Ok(Batch::whole(remaining));
        }

        let gaps = if has_disk {
            budget.memory_limit() / options::ALLOCATOR_GAP_SHARE
        } else {
            0
        };
        let set_aside = gaps + budget.threads().count() * Puller::bytes(self.plan);
        // A rank with a disk needs as much room again, for the spilled rows that another asks for.
        let copies = if ranks.size() > 1 && has_disk { 2 } else { 1 };
        // Neighbouring ranks then reach their border together, so neither waits for the other.
        let from_end = ranks.rank() % 2 == 1;
        let share = if has_sources {
            options::BATCH_SHARE_IN_MEMORY
        } else {
            options::BATCH_SHARE_ON_DISK
        };
        let mut wanted_bytes = budget.memory_limit() / share;
        loop {
            let has_room = self.make_room(level, set_aside + wanted_bytes)?;
            let limits = BatchLimits {
                bytes: budget.free_memory().saturating_sub(set_aside) / copies,
                output_bytes: self.max_output_bytes(),
            };
            let batch = Batch::cut(&self.recipe(), remaining.clone(), from_end, limits);
            if batch.bytes <= limits.bytes || !has_room {
                return Ok(batch);
            }
            // Not even one chunk fits, and there is more to spill.
            wanted_bytes = copies * batch.bytes;
        }
    }

    fn max_output_bytes(&self) -> usize {
        let ranks = self.context.ranks().size();
        if ranks == 1 {
            return usize::MAX;
        }
        let share = self.plan.level_len(self.weight) as usize * Unit::BYTES / ranks;
        (share / options::BATCHES_PER_SHARE).max(options::MIN_BATCH_BYTES)
    }

    /// Spills until so many bytes are free, and says whether they are.
    fn make_room(&mut self, unfinished: &mut Level, bytes: usize) -> Result<bool, Limit> {
        while self.context.budget.free_memory() < bytes {
            if !self.spill_one(unfinished)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Spills the level that will be missed least, and says whether there was one.
    fn spill_one(&mut self, unfinished: &mut Level) -> Result<bool, Limit> {
        // These were made by a sweep forwards, and the oldest of them is the last to be read.
        if let Some(within) = &mut self.state.within
            && within.spill_oldest(Direction::Forwards, self.context)?
        {
            return Ok(true);
        }
        if self
            .state
            .levels
            .spill_oldest(self.state.direction, self.context)?
        {
            return Ok(true);
        }
        unfinished.spill(self.context)
    }
}

/// Computes some chunks of a level, on all threads.
fn pull_chunks(
    recipe: &Recipe,
    fetched: &FetchedRows,
    chunks: Range<usize>,
    level: &mut Level,
    arena: &Arena,
    context: &Context,
) -> Result<(), Limit> {
    let budget = &context.budget;
    let level = Mutex::new(level);
    budget.threads().share(chunks.len(), &|tasks| {
        let _memory_of_puller = budget.reserve(Puller::bytes(recipe.plan))?;
        let mut puller = Puller::new(recipe, fetched, arena, context.backend);
        let mut made = Vec::new();
        let mut memory = budget.reserve(0)?;
        for task in tasks {
            budget.check()?;
            let index = chunks.start + task;
            let chunk = puller.pull_chunk(index);
            if !chunk.is_empty() {
                memory.grow(chunk.bytes())?;
                made.push((index, chunk));
            }
        }
        puller.finish(budget);
        lock(&level).insert(made, memory);
        Ok(())
    })
}
