//! A frontier while it is being made from the one before.

use std::sync::{Arc, Mutex};

use super::entry::{Entry, Value};
use super::hash_table::HashTable;
use super::log::Log;
use super::on_disk::{DiskFrontier, DiskShard};
use super::options::{CHILDREN_SHARE, MAX_LOG_BLOCK_BYTES, MIN_LOG_BLOCKS, SHARDS_SHARE};
use super::runs::for_each_shard;
use super::scratch::EntryFile;
use super::shards::{Frontier, MAX_SHARDS};
use super::stored::{Place, StoredFrontier};
use crate::external::Spill;
use crate::options::{cost, frontier};
use crate::runtime::{Budget, Limit, lock};

/// The shards of a new frontier, to which any thread can add.
pub struct FrontierBuilder<'a, const N: usize, V> {
    shards: Vec<Mutex<Shard<N, V>>>,
    /// The entries that each shard is expected to get.
    expected: usize,
    overflow: Option<Overflow<'a, N, V>>,
    budget: &'a Budget,
}

/// A table that outgrows its part of the memory becomes the beginning of a log. So the values of a
/// key are merged in the same order either way.
enum Shard<const N: usize, V> {
    Table(HashTable<N, V>),
    Log(Log<N, V>),
}

/// Where the shards go that do not fit.
struct Overflow<'a, const N: usize, V> {
    spill: &'a dyn Spill,
    /// The memory that was free at the beginning.
    free: usize,
    /// The most that one shard may take.
    shard_bytes: usize,
    /// The file of the logs, once there is one.
    file: Mutex<Option<Arc<EntryFile<N, V>>>>,
}

impl<'a, const N: usize, V: Value> FrontierBuilder<'a, N, V> {
    /// The parents that one task expands. Wider keys have more jumps, and each costs more.
    pub const TASK_LEN: usize = frontier::TASK_POSITIONS / (N * N);

    /// Makes room for about as many children as there are parents.
    pub fn for_children(
        parents: usize,
        spill: Option<&'a dyn Spill>,
        budget: &'a Budget,
    ) -> Result<Self, Limit> {
        let shard_count = (parents * N / frontier::SHARD_WORDS).next_power_of_two();
        Self::new(shard_count.min(MAX_SHARDS), parents, spill, budget)
    }

    /// Makes room for about so many entries.
    pub fn new(
        shard_count: usize,
        entries: usize,
        spill: Option<&'a dyn Spill>,
        budget: &'a Budget,
    ) -> Result<Self, Limit> {
        let overflow = spill.map(|spill| Overflow {
            spill,
            free: budget.free_memory(),
            shard_bytes: budget.free_memory() / SHARDS_SHARE / shard_count,
            file: Mutex::new(None),
        });
        let expected = entries / shard_count;
        let mut shards = Vec::with_capacity(shard_count);
        for _ in 0..shard_count {
            shards.push(Mutex::new(match &overflow {
                Some(overflow) if overflow.is_needed_for(expected) => {
                    Shard::Log(overflow.new_log(budget)?)
                }
                _ => Shard::Table(HashTable::with_capacity(expected, budget)?),
            }));
        }
        Ok(Self {
            shards,
            expected,
            overflow,
            budget,
        })
    }

    pub fn shard_count(&self) -> usize {
        self.shards.len()
    }

    /// The memory to plan with, for the children on their way to the shards.
    pub fn room_for_children(&self) -> usize {
        match &self.overflow {
            Some(overflow) => overflow.free / CHILDREN_SHARE,
            None => self.budget.free_memory(),
        }
    }

    /// Adds batches of children, which must all belong to this shard.
    pub fn add_children(&self, shard: usize, batches: &[&[Entry<N, V>]]) -> Result<(), Limit> {
        let children: usize = batches.iter().map(|batch| batch.len()).sum();
        self.budget.add_work(cost::INSERT * (N * children) as u64);
        self.add(shard, batches)
    }

    /// The same, without counting the work.
    pub fn add(&self, shard: usize, batches: &[&[Entry<N, V>]]) -> Result<(), Limit> {
        let shard = &mut *lock(&self.shards[shard]);
        if let (Some(overflow), Shard::Table(table)) = (&self.overflow, &*shard) {
            let added: usize = batches.iter().map(|batch| batch.len()).sum();
            if overflow.is_needed_for(table.len() + added) {
                shard.as_log(overflow, self.budget)?;
            }
        }
        match shard {
            Shard::Table(table) => table.add(batches),
            Shard::Log(log) => batches.iter().try_for_each(|batch| log.add(batch)),
        }
    }

    /// The frontier of the children of so many parents.
    pub fn finish_children(self, parents: usize) -> Result<StoredFrontier<N, V>, Limit> {
        let budget = self.budget;
        let children = self.finish()?;
        budget.add_work(cost::EXPAND * (N * (parents + children.len())) as u64);
        Ok(children)
    }

    /// The frontier, which is on disk if any shard has overflowed.
    pub fn finish(self) -> Result<StoredFrontier<N, V>, Limit> {
        if let Some(overflow) = &self.overflow
            && lock(&overflow.file).is_some()
        {
            return self.finish_on_disk(overflow);
        }
        let Self { shards, budget, .. } = self;
        let sorted = budget.threads().map(shards.len(), &|shard| {
            budget.check()?;
            match &mut *lock(&shards[shard]) {
                Shard::Table(table) => Ok(table.take_sorted()),
                Shard::Log(_) => unreachable!("a log has a file"),
            }
        })?;
        drop(shards);
        Ok(Frontier::from_shards(sorted, budget)?.into())
    }

    #[inline(never)]
    fn finish_on_disk(&self, overflow: &Overflow<N, V>) -> Result<StoredFrontier<N, V>, Limit> {
        let budget = self.budget;
        // First all shards leave the memory, so that each can then have as much of it as it needs.
        for shard in &self.shards {
            budget.check()?;
            lock(shard).as_log(overflow, budget)?.close()?;
        }
        let file = EntryFile::create(overflow.spill)?;
        let shards = for_each_shard(self.shards.len(), budget, &|shard| {
            let mut shard = lock(&self.shards[shard]);
            let log = shard.as_log(overflow, budget)?;
            let mut table = log.merge(self.expected, budget)?;
            DiskShard::write(&table.take_sorted(), &file, budget)
        })?;
        Ok(StoredFrontier(Place::Disk(DiskFrontier { file, shards })))
    }
}

impl<const N: usize, V: Value> Shard<N, V> {
    /// Its log. A table is first turned into one.
    #[inline(never)]
    fn as_log(
        &mut self,
        overflow: &Overflow<N, V>,
        budget: &Budget,
    ) -> Result<&mut Log<N, V>, Limit> {
        if let Self::Table(table) = self {
            let mut log = overflow.new_log(budget)?;
            log.add(&table.take_sorted())?;
            *self = Self::Log(log);
        }
        match self {
            Self::Log(log) => Ok(log),
            Self::Table(_) => unreachable!("it has just become a log"),
        }
    }
}

impl<const N: usize, V: Value> Overflow<'_, N, V> {
    /// Whether a table of so many entries may be too large.
    fn is_needed_for(&self, entries: usize) -> bool {
        HashTable::<N, V>::max_bytes(entries) > self.shard_bytes
    }

    #[inline(never)]
    fn new_log(&self, budget: &Budget) -> Result<Log<N, V>, Limit> {
        let file = match &mut *lock(&self.file) {
            Some(file) => file.clone(),
            none => none
                .insert(Arc::new(EntryFile::create(self.spill)?))
                .clone(),
        };
        // A table and its first block exist side by side for a moment, even with only one shard.
        let block_bytes = self.shard_bytes.min(self.free / MIN_LOG_BLOCKS);
        Log::new(file, block_bytes.min(MAX_LOG_BLOCK_BYTES), budget)
    }
}
