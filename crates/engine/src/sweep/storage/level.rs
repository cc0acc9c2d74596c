//! The rows of one level, and where each of them is.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::cast_slice;

use super::chunk::Chunk;
use super::file::{ChunkFile, SavedPart};
use super::row::Format;
use super::slab::Buffer;
use crate::bitboard::Unit;
use crate::context::Context;
use crate::external::{Ranks, ScratchFile};
use crate::options::sweep::{DENSE_PERCENT, MIN_DENSE_UNITS};
use crate::runtime::{Limit, Reservation};
use crate::sweep::limits::CHUNK_ROWS;
use crate::sweep::plan::Plan;

/// The positions whose core has one weight. The default is a level with no position.
#[derive(Default)]
pub struct Level {
    pub weight: usize,
    pub format: Format,
    /// A level with no position may have no chunks at all.
    pub chunks: Vec<Chunk>,
    /// Its copy in the checkpoint, in the parts of all ranks, if it has one.
    pub saved: Vec<SavedPart>,
    /// Where the chunks of each rank begin, and where those of the last one end.
    share_starts: Vec<usize>,
    /// The files that its chunks are read from, in order: either the one that it has spilled to, or
    /// those of the checkpoint that it came from.
    pub(super) files: Vec<ChunkFile>,
    scratch: Option<Arc<dyn ScratchFile>>,
    /// For the units that are in memory.
    memory_of_units: Vec<Reservation>,
    _memory_of_index: Option<Reservation>,
}

impl Level {
    /// A level with a place for each chunk, and no position yet.
    pub fn new(
        plan: &Plan,
        weight: usize,
        format: Format,
        context: &Context,
    ) -> Result<Self, Limit> {
        let memory = context.budget.reserve(Self::index_bytes(plan))?;
        Ok(Self {
            weight,
            format,
            chunks: (0..plan.chunk_count()).map(|_| Chunk::default()).collect(),
            share_starts: share_starts(plan, weight, context.ranks().size()),
            _memory_of_index: Some(memory),
            ..Self::default()
        })
    }

    /// The memory that a level takes besides its rows.
    pub fn index_bytes(plan: &Plan) -> usize {
        plan.chunk_count() * size_of::<Chunk>()
    }

    /// The chunks that a rank computes and keeps.
    pub fn share(&self, rank: usize) -> Range<usize> {
        match self.share_starts.get(rank..rank + 2) {
            Some(&[start, end]) => start..end,
            _ => 0..0,
        }
    }

    /// Takes chunks that have been computed, each with its index, and the memory that they take.
    pub fn insert(&mut self, chunks: Vec<(usize, Chunk)>, memory: Reservation) {
        if !chunks.is_empty() {
            self.memory_of_units.push(memory);
        }
        for (index, chunk) in chunks {
            self.chunks[index] = chunk;
        }
    }

    /// Learns from the other ranks where the rows of their chunks begin. All ranks call it together.
    pub fn gather_index(&mut self, ranks: Ranks) {
        let own_chunks = &self.chunks[self.share(ranks.rank())];
        let own_starts: Vec<_> = own_chunks.iter().map(|chunk| chunk.starts).collect();
        for (chunk, starts) in self
            .chunks
            .iter_mut()
            .zip(ranks.gather(own_starts).concat())
        {
            chunk.starts = starts;
        }
    }

    /// Learns which plain rows have a position, for the chunks from `first` on, without their bits.
    pub(super) fn set_occupied_rows(&mut self, plan: &Plan, first: usize, occupied: &[u16]) {
        for (index, occupied) in (first..).zip(occupied) {
            let starts = &mut self.chunks[index].starts;
            for (at, row) in plan.chunk_rows(index).enumerate() {
                let is_occupied = occupied >> at & 1 == 1;
                let len = if is_occupied {
                    plan.row_len(self.weight, row)
                } else {
                    0
                };
                let end = starts[at] + len as u32;
                starts[at + 1..].fill(end);
            }
        }
    }

    /// The units in which a row is stored, wherever they are. It is zero if it has no position.
    #[inline(always)]
    pub fn row_len(&self, row: usize) -> usize {
        let chunk = self.chunks.get(row / CHUNK_ROWS);
        chunk.map_or(0, |chunk| chunk.span(row).len())
    }

    /// The units in which a row is stored, if they are in memory. A row with no position has none.
    #[inline(always)]
    pub fn try_row(&self, row: usize) -> Option<&[Unit]> {
        match self.chunks.get(row / CHUNK_ROWS) {
            Some(chunk) => chunk.units.get(chunk.span(row)),
            None => Some(&[]),
        }
    }

    /// The same, for a row that is known to be in memory.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Unit] {
        self.try_row(row).expect("the row is in memory")
    }

    /// Whether a row has a position, and is not in memory.
    #[inline]
    pub fn must_fetch(&self, row: usize) -> bool {
        self.row_len(row) > 0 && self.try_row(row).is_none()
    }

    /// Whether it is large, and takes nearly as much room as if all of its rows were plain.
    pub fn is_dense(&self, plan: &Plan) -> bool {
        let stored: u64 = self.chunks.iter().map(|chunk| chunk.len() as u64).sum();
        stored > MIN_DENSE_UNITS && 100 * stored > DENSE_PERCENT * plan.level_len(self.weight)
    }

    /// Whether all of its rows are in memory.
    pub fn is_in_memory(&self) -> bool {
        self.chunks.iter().all(Chunk::is_in_memory)
    }

    /// Whether some of its rows are in memory.
    pub fn takes_memory(&self) -> bool {
        !self.memory_of_units.is_empty()
    }

    /// The file that has a chunk, and the chunk's offset in it, if this rank can read such a file.
    pub(super) fn on_disk(&self, chunk: usize) -> Option<(&ChunkFile, u64)> {
        let files_from_before = self.files.partition_point(|file| file.first <= chunk);
        let file = self.files[..files_from_before].last()?;
        Some((file, file.offset(chunk)?))
    }

    /// Moves its rows from memory to disk, if there is a disk, and says whether that freed any.
    pub fn spill(&mut self, context: &Context) -> Result<bool, Limit> {
        let Some(spill) = context.spill() else {
            return Ok(false);
        };
        if !self.takes_memory() {
            return Ok(false);
        }
        let scratch = match &self.scratch {
            Some(scratch) => scratch.clone(),
            None => {
                debug_assert!(self.files.is_empty(), "a restored level is never in memory");
                let scratch = spill.create()?;
                self.files = vec![ChunkFile::new(
                    scratch.clone(),
                    self.share(context.ranks().rank()),
                )];
                self.scratch.insert(scratch).clone()
            }
        };
        let pieces: Vec<&[u8]> = self
            .chunks
            .iter()
            .map(|chunk| cast_slice(&chunk.units))
            .collect();
        scratch.append(&pieces)?;
        for (index, chunk) in self.chunks.iter_mut().enumerate() {
            if !chunk.units.is_empty() {
                self.files[0].push(index, chunk);
                chunk.units = Buffer::default();
            }
        }
        self.memory_of_units.clear();
        Ok(true)
    }
}

/// Cuts a level into one run of chunks for each rank, with room for as many units in each.
///
/// They are runs because the sources of a row have about as many pegs in their high half as it has,
/// and so are mostly on the same rank.
fn share_starts(plan: &Plan, weight: usize, ranks: usize) -> Vec<usize> {
    let mut starts = vec![0];
    if ranks > 1 {
        let total = plan.level_len(weight);
        let mut so_far = 0;
        for chunk in 0..plan.chunk_count() {
            so_far += plan.chunk_len(weight, chunk) as u64;
            let owner = (so_far * ranks as u64 / (total + 1)) as usize;
            starts.resize(owner + 1, chunk);
        }
    }
    starts.resize(ranks + 1, plan.chunk_count());
    starts
}
