//! A finished sweep as lists of the bits that are set.
//!
//! Very few positions lie on a solution, so the rows of that sweep are nearly empty. Where they do
//! not fit in memory, these lists mostly do.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use bytemuck::cast_slice;

use crate::bitboard::Unit;
use crate::context::Context;
use crate::method::PositionSet;
use crate::options::sweep::{MAX_SPARSE_BATCH_BYTES, MIN_SPARSE_BATCH_BYTES, SPARSE_BATCH_SHARE};
use crate::runtime::{Budget, Limit, Reservation};
use crate::sweep::plan::{Direction, Place, Plan, set_bits};
use crate::sweep::storage::{Arena, FetchedRows, Format, Level, LevelStore, RowRef, Rows, fetch};

/// A row is cut into pages of so many bits. Most have no position or a few, so a lookup costs
/// about two misses of the cache.
const PAGE_BITS: usize = 4096;
const PAGE_UNITS: usize = PAGE_BITS >> Unit::INDEX_BITS;

/// A set of positions of one class.
pub struct SparseTable {
    plan: Arc<Plan>,
    levels: Vec<SparseLevel>,
}

#[derive(Default)]
struct SparseLevel {
    /// Where the pages of each row begin, and those of the last one end. An empty level has none.
    row_starts: Vec<u32>,
    /// The same for the bits of each page.
    page_starts: Vec<u32>,
    /// For each page, the bits that are set in it, in order.
    bits: Vec<u16>,
    memory: Vec<Reservation>,
}

impl SparseTable {
    /// All ranks call this together. The leader gets all positions, and the others none.
    pub fn new(plan: Arc<Plan>, mut store: LevelStore, context: &Context) -> Result<Self, Limit> {
        let ranks = context.ranks();
        let batch_bytes = context.budget.memory_limit() / SPARSE_BATCH_SHARE;
        let batch_bytes =
            ranks.broadcast(batch_bytes.clamp(MIN_SPARSE_BATCH_BYTES, MAX_SPARSE_BATCH_BYTES));
        ranks.agree(make_room(&mut store, context))?;

        let arena = Arena::new((batch_bytes / Unit::BYTES) as u64, &context.budget);
        let mut levels = Vec::new();
        for weight in 0..=plan.layout.top_level() {
            let level = store.remove(weight);
            let mut sparse = SparseLevel::default();
            for batch in batches(&plan, &level, batch_bytes) {
                let batch = if ranks.is_leader() { batch } else { 0..0 };
                let levels = &[&level];
                let missing = batch.clone().filter(|&row| level.must_fetch(row));
                let missing = missing.map(|row| RowRef::new(0, row)).collect();
                let fetched = &fetch(levels, missing, &arena, context)?;
                let plain = |row| {
                    let stored = Rows { levels, fetched }.get(0, row);
                    stored.to_plain(plan.row_len(weight, row), context.backend)
                };
                let rows: Vec<Cow<[Unit]>> = batch.map(plain).collect();
                let extended = sparse.extend(&rows, &context.budget);
                ranks.agree(extended.and_then(|()| make_room(&mut store, context)))?;
            }
            levels.push(sparse);
        }
        Ok(Self { plan, levels })
    }
}

impl PositionSet for SparseTable {
    fn contains_words(&self, words: &[u64]) -> bool {
        let Place { level, row, bit } = self.plan.locate(words[0]);
        let level = &self.levels[level];
        let Some(&[first_page, end_page]) = level.row_starts.get(row..row + 2) else {
            return false;
        };
        let page = first_page as usize + bit / PAGE_BITS;
        if page >= end_page as usize {
            return false;
        }
        let bits =
            &level.bits[level.page_starts[page] as usize..level.page_starts[page + 1] as usize];
        bits.binary_search(&((bit % PAGE_BITS) as u16)).is_ok()
    }
}

/// Cuts the rows of a level into runs that take about so many bytes to fetch and unpack.
fn batches(plan: &Plan, level: &Level, batch_bytes: usize) -> Vec<Range<usize>> {
    let row_count = if level.chunks.is_empty() {
        0
    } else {
        plan.highs.len()
    };
    let mut batches = Vec::new();
    let mut start = 0;
    let mut bytes = 0;
    for row in 0..row_count {
        bytes += FetchedRows::bytes_for(level.row_len(row));
        if level.format == Format::Packed && level.row_len(row) > 0 {
            bytes += plan.row_len(level.weight, row) * Unit::BYTES;
        }
        if bytes >= batch_bytes || row + 1 == row_count {
            batches.push(start..row + 1);
            start = row + 1;
            bytes = 0;
        }
    }
    batches
}

/// Keeps half of the memory free. Dropping a level that is on disk frees nothing for the lists.
fn make_room(store: &mut LevelStore, context: &Context) -> Result<(), Limit> {
    let budget = &context.budget;
    while budget.free_memory() < budget.memory_limit() / 2
        && store.spill_oldest(Direction::Forwards, context)?
    {}
    Ok(())
}

impl SparseLevel {
    /// Adds the next rows of the level.
    fn extend(&mut self, rows: &[Cow<[Unit]>], budget: &Budget) -> Result<(), Limit> {
        let mut bits = 0;
        let mut pages = 0;
        for row in rows {
            let words: &[u64] = cast_slice(row);
            bits += words
                .iter()
                .map(|word| word.count_ones() as usize)
                .sum::<usize>();
            pages += row.len().div_ceil(PAGE_UNITS);
        }
        let largest_index = (self.bits.len() + bits).max(self.page_starts.len() + pages);
        if u32::try_from(largest_index).is_err() {
            return Err(Limit::Memory);
        }
        let bytes = bits * size_of::<u16>() + (pages + rows.len()) * size_of::<u32>();
        self.memory.push(budget.reserve(bytes)?);

        if self.row_starts.is_empty() {
            self.row_starts.push(0);
            self.page_starts.push(0);
        }
        self.bits.reserve_exact(bits);
        self.page_starts.reserve_exact(pages);
        for row in rows {
            for page in row.chunks(PAGE_UNITS) {
                let words: &[u64] = cast_slice(page);
                self.bits
                    .extend(set_bits(words.iter().copied()).map(|bit| bit as u16));
                self.page_starts.push(self.bits.len() as u32);
            }
            self.row_starts.push(self.page_starts.len() as u32 - 1);
        }
        budget.check()
    }
}
