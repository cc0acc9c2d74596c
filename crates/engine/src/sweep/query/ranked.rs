//! A value for each position of a table.
//!
//! The values of a chunk lie in the order of its bits. So a position's value is found by its
//! *rank*: the number of bits that are set before its own.

use bytemuck::cast_slice;

use crate::bitboard::Unit;
use crate::runtime::{Budget, Limit, Reservation};
use crate::sweep::storage::Chunk;

/// The values of one chunk, which is plain and in memory.
pub struct RankedChunk<V> {
    /// For each word of the chunk, the rank of its first bit.
    ranks: Vec<u32>,
    pub values: Vec<V>,
    _memory: Reservation,
}

/// The bits of a row, with their ranks.
#[derive(Clone, Copy)]
pub struct RankedRow<'a> {
    pub words: &'a [u64],
    ranks: &'a [u32],
}

impl<V: Copy + Default> RankedChunk<V> {
    /// It has the default value for each position.
    pub fn new(chunk: &Chunk, budget: &Budget) -> Result<Self, Limit> {
        let words: &[u64] = cast_slice(&chunk.units);
        let mut memory = budget.reserve(words.len() * size_of::<u32>())?;
        let mut ranks = Vec::with_capacity(words.len());
        let mut count: u32 = 0;
        for word in words {
            ranks.push(count);
            count = count.checked_add(word.count_ones()).ok_or(Limit::Memory)?;
        }
        memory.grow((count as usize).saturating_mul(size_of::<V>()))?;
        Ok(Self {
            ranks,
            values: vec![V::default(); count as usize],
            _memory: memory,
        })
    }

    /// A row of the chunk that it was made for, and the values of the whole chunk.
    #[inline(always)]
    pub fn row<'a>(&'a self, chunk: &'a Chunk, row: usize) -> (RankedRow<'a>, &'a [V]) {
        (RankedRow::new(chunk, &self.ranks, row), &self.values)
    }

    #[inline(always)]
    pub fn row_mut<'a>(&'a mut self, chunk: &'a Chunk, row: usize) -> (RankedRow<'a>, &'a mut [V]) {
        (RankedRow::new(chunk, &self.ranks, row), &mut self.values)
    }
}

impl<'a> RankedRow<'a> {
    #[inline(always)]
    fn new(chunk: &'a Chunk, ranks: &'a [u32], row: usize) -> Self {
        let span = chunk.span(row);
        Self {
            ranks: &ranks[span.start * Unit::WORDS..span.end * Unit::WORDS],
            words: cast_slice(&chunk.units[span]),
        }
    }

    #[inline(always)]
    pub fn has(self, bit: usize) -> bool {
        self.words[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn rank(self, bit: usize) -> usize {
        let before = self.words[bit / 64] & ((1 << (bit % 64)) - 1);
        self.ranks[bit / 64] as usize + before.count_ones() as usize
    }
}
