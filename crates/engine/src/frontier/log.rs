//! One shard of a frontier while it is being filled, if its hash table would not fit in memory.

use std::sync::Arc;

use super::entry::{Entry, Value};
use super::hash_table::HashTable;
use super::scratch::EntryFile;
use crate::runtime::{Budget, Limit, Reservation};

/// All that has been added to a shard, in order, with its duplicates. It is written in blocks.
pub struct Log<const N: usize, V> {
    /// All shards share it.
    file: Arc<EntryFile<N, V>>,
    block_len: usize,
    /// The place of each block in the file. All but the last are full.
    blocks: Vec<u64>,
    len: u64,
    unwritten: Vec<Entry<N, V>>,
    blocks_memory: Reservation,
    unwritten_memory: Reservation,
}

impl<const N: usize, V: Value> Log<N, V> {
    pub fn new(
        file: Arc<EntryFile<N, V>>,
        block_bytes: usize,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let block_len = (block_bytes / size_of::<Entry<N, V>>()).max(1);
        Ok(Self {
            blocks_memory: budget.reserve(0)?,
            unwritten_memory: budget.reserve(block_len * size_of::<Entry<N, V>>())?,
            file,
            block_len,
            blocks: Vec::new(),
            len: 0,
            unwritten: Vec::with_capacity(block_len),
        })
    }

    #[inline(never)]
    pub fn add(&mut self, mut entries: &[Entry<N, V>]) -> Result<(), Limit> {
        self.len += entries.len() as u64;
        while let Some((fitting, rest)) =
            entries.split_at_checked(self.block_len - self.unwritten.len())
        {
            self.unwritten.extend_from_slice(fitting);
            self.write_block()?;
            entries = rest;
        }
        self.unwritten.extend_from_slice(entries);
        Ok(())
    }

    /// Writes the last block, and frees its memory. Nothing may be added afterwards.
    pub fn close(&mut self) -> Result<(), Limit> {
        self.write_block()?;
        self.unwritten = Vec::new();
        self.unwritten_memory.resize(0)
    }

    /// Plays a closed log into a hash table, which begins with room for `expected` entries.
    pub fn merge(&self, expected: usize, budget: &Budget) -> Result<HashTable<N, V>, Limit> {
        let mut table = HashTable::with_capacity(self.len.min(expected as u64) as usize, budget)?;
        let _memory = budget.reserve(self.block_len * size_of::<Entry<N, V>>())?;
        let mut block = Vec::new();
        let mut left = self.len;
        for &place in &self.blocks {
            budget.check()?;
            let len = left.min(self.block_len as u64);
            self.file.read(place, len as usize, &mut block)?;
            table.add(&[&block])?;
            left -= len;
        }
        Ok(table)
    }

    fn write_block(&mut self) -> Result<(), Limit> {
        if self.blocks.len() == self.blocks.capacity() {
            let more = self.blocks.len() / 4 + 4;
            self.blocks_memory.grow(more * size_of::<u64>())?;
            self.blocks.reserve_exact(more);
        }
        self.blocks.push(self.file.append(&self.unwritten)?);
        self.unwritten.clear();
        Ok(())
    }
}
