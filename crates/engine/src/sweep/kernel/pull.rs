//! Computes the rows of a level, by pulling each from the rows that lead to it.
//!
//! A row is written by one thread only, and the rows that it reads are finished. So the threads
//! need no locks. Each row is made in five stages:
//!
//! 1. Its seeds are planted.
//! 2. Each step, which is a jump in the direction of the sweep, is pulled from its source row: for
//!    each block, an OR, after a shift and a mask if the jump touches the rim.
//! 3. The jumps inside the rim are played, within each block.
//! 4. If the sweep keeps within another, the row is masked by that one's.
//! 5. While it is still in the cache, it is counted and packed, if the sweep does either.
//!
//! A source row is often not stored itself, but only its image under a symmetry. Turning it back
//! would cost more than pulling from it. So the image of the step is pulled from the stored row
//! into an image of the new row, and only that is turned back, once for each symmetry.

use super::agenda::{Agenda, NewRow, RowKind};
use super::count::Counter;
use super::prefetch::Prefetcher;
use super::recipe::Recipe;
use super::rim::play_rim_jumps;
use super::step::take_step;
use super::turn::{add_complements, turn};
use crate::bitboard::Unit;
use crate::options::cost;
use crate::runtime::Budget;
use crate::simd::{Backend, Kernel, Simd};
use crate::sweep::limits::CHUNK_ROWS;
use crate::sweep::plan::{Pattern, Plan};
use crate::sweep::storage::{
    Arena, Buffer, Chunk, FetchedRows, Format, Rows, max_packed_len, pack,
};

/// Computes chunks, on one thread.
pub struct Puller<'a> {
    sources: Rows<'a>,
    arena: &'a Arena,
    agenda: Agenda<'a>,
    workshop: Workshop<'a>,
}

/// The room in which a row is made.
struct Workshop<'a> {
    recipe: &'a Recipe<'a>,
    backend: Backend,
    row: Vec<Unit>,
    /// The image of the row under one symmetry. It is clear between uses.
    image: Vec<Unit>,
    /// The finished rows of the current chunk and room for more, and where each of them begins.
    room: Buffer,
    starts: [u32; CHUNK_ROWS + 1],
    counter: Option<Counter<'a>>,
    work: u64,
    /// The units that have been read from sources, and those that have been stored.
    moved: usize,
}

impl<'a> Puller<'a> {
    /// The memory that one needs.
    pub fn bytes(plan: &Plan) -> usize {
        max_packed_len(plan.max_row_len()) * (CHUNK_ROWS + 3) * Unit::BYTES
    }

    pub fn new(
        recipe: &'a Recipe<'a>,
        fetched: &'a FetchedRows,
        arena: &'a Arena,
        backend: Backend,
    ) -> Self {
        let max_row_len = recipe.plan.max_row_len();
        let workshop = Workshop {
            recipe,
            backend,
            row: vec![Unit::ZERO; max_row_len],
            image: vec![Unit::ZERO; max_row_len],
            room: arena.take_leftover(),
            starts: [0; CHUNK_ROWS + 1],
            counter: recipe.tally.map(|tally| tally.counter()),
            work: 0,
            moved: 0,
        };
        Self {
            sources: Rows {
                levels: &recipe.levels,
                fetched,
            },
            arena,
            agenda: Agenda::default(),
            workshop,
        }
    }

    pub fn pull_chunk(&mut self, chunk: usize) -> Chunk {
        let (agenda, workshop) = (&mut self.agenda, &mut self.workshop);
        let recipe = workshop.recipe;
        workshop.work += agenda.fill(recipe, self.sources, chunk);
        let stored_len = |row: &NewRow| recipe.max_stored_len(row.index);
        let max_len = agenda.rows.iter().map(stored_len).sum();
        if workshop.room.len() < max_len {
            workshop.room = self.arena.take(max_len);
        }
        workshop.starts.fill(0);
        workshop.backend.run(PullRows { agenda, workshop });
        let starts = workshop.starts;
        let units = workshop.room.split_off_front(starts[CHUNK_ROWS] as usize);
        Chunk { starts, units }
    }

    /// Hands what it has counted to the tally, and its work to the budget.
    pub fn finish(self, budget: &Budget) {
        let workshop = self.workshop;
        self.arena.keep_leftover(workshop.room);
        if let Some((tally, counter)) = workshop.recipe.tally.zip(workshop.counter) {
            tally.add(counter, workshop.backend);
        }
        budget.add_work(workshop.work);
        budget.add_moved_bytes(workshop.moved as u64 * Unit::BYTES as u64);
    }
}

struct PullRows<'p, 'a> {
    agenda: &'p Agenda<'a>,
    workshop: &'p mut Workshop<'a>,
}

impl Kernel for PullRows<'_, '_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { agenda, workshop } = self;
        for row in &agenda.rows {
            // The lengths of the usual boards get code of their own, with no loop over a block.
            match workshop.recipe.plan.lanes.block_len() {
                1 => workshop.make_row(simd, 1, agenda, row),
                2 => workshop.make_row(simd, 2, agenda, row),
                16 => workshop.make_row(simd, 16, agenda, row),
                // This changes no length, but tells the compiler that the block is not short.
                len => workshop.make_row(simd, len.max(4), agenda, row),
            }
        }
    }
}

impl Workshop<'_> {
    /// Appends a row to the chunk, unless it has no position. A block has `len` units.
    #[inline(always)]
    fn make_row(&mut self, simd: impl Simd, len: usize, agenda: &Agenda, new: &NewRow) {
        let recipe = self.recipe;
        let Recipe { plan, steps, .. } = *recipe;
        let high = &plan.highs[new.index];
        let lows = &plan.groups[new.kind.group];
        let row = &mut self.row[..lows.len() * len];
        row.fill(Unit::ZERO);

        for seed in recipe.seeds_in(high) {
            plant(simd, plan, seed, new.kind, row);
        }
        for image in &agenda.images[new.images.clone()] {
            let is_turned = image.symmetry != 0;
            for index in image.pulls.clone() {
                let pull = &agenda.pulls[index];
                let prefetcher = Prefetcher::new(len, &agenda.pulls[index..]);
                let into = if is_turned {
                    &mut self.image
                } else {
                    &mut *row
                };
                take_step(simd, len, pull, image.kind, into, prefetcher);
                self.work += (pull.arrivals.len() * len) as u64;
                self.moved += pull.arrivals.len() * pull.step.units.len();
            }
            if is_turned {
                let inverse = &plan.symmetries[plan.symmetries[image.symmetry].inverse];
                turn(simd, len, plan, inverse, image.kind, &mut self.image, row);
                self.work += cost::TURN_UNIT * row.len() as u64;
            }
        }
        match recipe.mirror {
            Some(mirror) => add_complements(simd, len, plan, mirror, high, &mut self.image, row),
            None => play_rim_jumps(simd, len, steps, new.kind, lows, row),
        }
        if let Some(allowed) = new.allowed {
            let allowed = allowed.to_plain(row.len(), self.backend);
            simd.intersect(row, &allowed);
        }
        self.work += row.len() as u64 * (cost::FINISH_UNIT + steps.rim.len() as u64);
        if simd.is_empty(row) {
            return;
        }

        if let Some(counter) = &mut self.counter {
            counter.count_row(simd, len, high, lows, row);
            self.work += cost::COUNT_UNIT * row.len() as u64;
        }
        self.moved += row.len();
        let start = self.starts[CHUNK_ROWS] as usize;
        let room = &mut self.room[start..];
        let stored_len = match recipe.format {
            Format::Plain => {
                room[..row.len()].copy_from_slice(row);
                row.len()
            }
            Format::Packed => pack(simd, row, room),
        };
        self.starts[new.index % CHUNK_ROWS + 1..].fill((start + stored_len) as u32);
    }
}

/// Adds the positions of `seed` to a row whose high half fits it.
#[inline(always)]
fn plant(simd: impl Simd, plan: &Plan, seed: &Pattern, kind: RowKind, row: &mut [Unit]) {
    let len = plan.lanes.block_len();
    for (block, low) in row.chunks_exact_mut(len).zip(&plan.groups[kind.group]) {
        if seed.fits(low.pegs.into(), plan.layout.low_mask()) {
            simd.unite(block, seed.lanes(kind.block_class(low), len));
        }
    }
}
