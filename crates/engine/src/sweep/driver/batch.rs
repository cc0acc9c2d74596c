//! Cuts a level into batches of chunks. Each fits in memory with the rows that it must fetch.

use std::ops::Range;

use crate::bitboard::Unit;
use crate::sweep::kernel::Recipe;
use crate::sweep::storage::{FetchedRows, RowRef};

/// The most memory that a batch may take.
#[derive(Clone, Copy)]
pub struct BatchLimits {
    pub bytes: usize,
    /// The part of it for the batch's own chunks.
    pub output_bytes: usize,
}

/// Chunks that are computed together.
pub struct Batch {
    pub chunks: Range<usize>,
    /// The rows that they are made from, and that are not in memory.
    pub to_fetch: Vec<RowRef>,
    /// The most memory that they take, with those rows.
    pub bytes: usize,
}

impl Batch {
    /// All of `chunks`, for when their sources are in memory and nothing could be spilled.
    pub fn whole(chunks: Range<usize>) -> Self {
        Self {
            chunks,
            to_fetch: Vec::new(),
            bytes: 0,
        }
    }

    /// As many of the first of `chunks`, or of the last, as fit within `limits`, but at least one.
    pub fn cut(recipe: &Recipe, chunks: Range<usize>, from_end: bool, limits: BatchLimits) -> Self {
        let has_rows_to_fetch = !recipe.are_sources_in_memory();
        let mut missing = MissingRows::new(recipe);
        let mut taken = chunks.start..chunks.start;
        let mut bytes = 0;
        let mut output_bytes = 0;
        for count in 0..chunks.len() {
            let chunk = if from_end {
                chunks.end - 1 - count
            } else {
                chunks.start + count
            };
            let rows_before = missing.rows.len();
            for row in recipe.plan.chunk_rows(chunk) {
                output_bytes += recipe.max_stored_len(row) * Unit::BYTES;
            }
            if has_rows_to_fetch {
                missing.add_sources_of(chunk);
            }
            let bytes_with_chunk = output_bytes + missing.bytes;
            if count > 0 && (bytes_with_chunk > limits.bytes || output_bytes > limits.output_bytes)
            {
                missing.rows.truncate(rows_before);
                break;
            }
            taken = if from_end {
                chunk..chunks.end
            } else {
                chunks.start..chunk + 1
            };
            bytes = bytes_with_chunk;
        }
        Self {
            chunks: taken,
            to_fetch: missing.rows,
            bytes,
        }
    }
}

/// The source rows of some chunks that are not in memory, each once.
struct MissingRows<'a> {
    recipe: &'a Recipe<'a>,
    rows: Vec<RowRef>,
    /// The memory that it takes to fetch them.
    bytes: usize,
    /// For each level, a bit for each row that is in `rows`.
    is_listed: Vec<Vec<u64>>,
}

impl<'a> MissingRows<'a> {
    fn new(recipe: &'a Recipe<'a>) -> Self {
        let words = recipe.plan.highs.len().div_ceil(64);
        Self {
            recipe,
            rows: Vec::new(),
            bytes: 0,
            is_listed: vec![vec![0; words]; recipe.levels.len()],
        }
    }

    fn add_sources_of(&mut self, chunk: usize) {
        let recipe = self.recipe;
        for row in recipe.plan.chunk_rows(chunk) {
            if !recipe.may_fill(row) {
                continue;
            }
            if let Some(within) = recipe.within {
                self.add(within, row);
            }
            for source in recipe.sources(&recipe.plan.highs[row]) {
                self.add(source.level, source.row);
            }
        }
    }

    #[inline]
    fn add(&mut self, level: usize, row: usize) {
        let word = &mut self.is_listed[level][row / 64];
        let bit = 1 << (row % 64);
        if *word & bit == 0 && self.recipe.levels[level].must_fetch(row) {
            *word |= bit;
            self.rows.push(RowRef::new(level, row));
            self.bytes += FetchedRows::bytes_for(self.recipe.levels[level].row_len(row));
        }
    }
}
