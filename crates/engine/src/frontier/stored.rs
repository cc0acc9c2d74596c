//! A finished frontier that may be in memory or on disk, and the ways to look at it.

use std::ops::{ControlFlow, Range};

use super::entry::{Entry, Value};
use super::on_disk::{DiskFrontier, DiskShard};
use super::options::{FREE_SHARE, TRANSFER_BYTES};
use super::runs::{Buffer, OfShard, Runs, Shards, for_each_shard};
use super::scratch::EntryFile;
use super::shards::Frontier;
use crate::bitboard::Key;
use crate::context::Context;
use crate::external::Spill;
use crate::options::cost;
use crate::runtime::{Budget, Limit};

/// A map from positions to values, like a [`Frontier`], whose methods can fail as a disk can.
///
/// Where it is changes neither the order of its entries, nor the work that is counted.
pub struct StoredFrontier<const N: usize, V = ()>(pub(super) Place<N, V>);

pub(super) enum Place<const N: usize, V> {
    Memory(Frontier<N, V>),
    Disk(DiskFrontier<N, V>),
}

/// Is shown runs of entries, until it breaks.
type VisitRun<'a, const N: usize, V> =
    &'a mut dyn FnMut(&[Entry<N, V>]) -> Result<ControlFlow<()>, Limit>;

impl<const N: usize, V> From<Frontier<N, V>> for StoredFrontier<N, V> {
    fn from(frontier: Frontier<N, V>) -> Self {
        Self(Place::Memory(frontier))
    }
}

impl<const N: usize, V: Value> StoredFrontier<N, V> {
    /// A frontier of a few keys, all with the same value. A key may be given more than once.
    pub fn from_keys(keys: &[Key<N>], value: V, budget: &Budget) -> Result<Self, Limit> {
        Ok(Frontier::from_keys(keys, value, budget)?.into())
    }

    pub fn len(&self) -> usize {
        self.entry_count()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The frontier itself, unless it is on disk.
    #[inline]
    pub fn in_memory(&self) -> Option<&Frontier<N, V>> {
        match &self.0 {
            Place::Memory(frontier) => Some(frontier),
            Place::Disk(_) => None,
        }
    }

    /// A copy in memory, for many lookups in no order.
    pub fn copy_to_memory(&self, budget: &Budget) -> Result<Frontier<N, V>, Limit> {
        let memory = budget.reserve(self.len() * size_of::<Entry<N, V>>())?;
        let shards = self.read_shards(budget, &|entries| Ok(entries.to_vec()))?;
        drop(memory);
        Frontier::from_shards(shards, budget)
    }

    /// Evenly spaced keys, at most `count` of them, and how many keys each stands for.
    pub fn sample(&self, count: usize) -> Result<(Vec<Key<N>>, usize), Limit> {
        let disk = match &self.0 {
            Place::Memory(frontier) => return Ok(frontier.sample(count)),
            Place::Disk(disk) => disk,
        };
        let step = self.len().div_ceil(count).max(1);
        let mut sample = Vec::new();
        let mut entries = Vec::new();
        let mut at = 0;
        for shard in 0..self.shard_count() {
            while at < self.shard_len(shard) {
                disk.read(shard, at..at + 1, &mut entries)?;
                sample.push(entries[0].key);
                at += step;
            }
            at -= self.shard_len(shard);
        }
        Ok((sample, step))
    }

    /// Whether it holds one key. On disk that takes a read, so [`Self::look_up`] suits many keys.
    pub fn contains(&self, key: Key<N>, budget: &Budget) -> Result<bool, Limit> {
        let value = V::default();
        let mut is_found = false;
        self.look_up(&[Entry { key, value }], budget, &mut |_, _| is_found = true)?;
        Ok(is_found)
    }

    /// Calls `found`, in any order, with the index and the value of each of `wanted` whose key it
    /// holds.
    ///
    /// On disk this is quick if `wanted` is a shard of another frontier. To look up other keys, such
    /// as complements, first make a frontier of them by an expansion.
    pub fn look_up(
        &self,
        wanted: &[Entry<N, V>],
        budget: &Budget,
        found: &mut dyn FnMut(usize, V),
    ) -> Result<(), Limit> {
        let frontier = match &self.0 {
            Place::Memory(frontier) => frontier,
            Place::Disk(disk) => return disk.look_up(wanted, budget, found),
        };
        for (index, entry) in wanted.iter().enumerate() {
            if let Some(value) = frontier.get(entry.key) {
                found(index, value);
            }
        }
        Ok(())
    }

    /// Shows `visit` the entries in order, on this thread, a short run at a time. Once it has
    /// begun, it cannot run out of memory.
    pub fn for_each_run(&self, budget: &Budget, visit: VisitRun<N, V>) -> Result<(), Limit> {
        let run_len = TRANSFER_BYTES.div_ceil(size_of::<Entry<N, V>>());
        let runs = Runs::new(self, run_len);
        let mut buffer = Buffer::new(budget)?;
        if self.in_memory().is_none() {
            buffer.room_for(run_len.min(self.len()))?;
        }
        for run in 0..runs.count() {
            budget.check()?;
            if visit(runs.read(run, &mut buffer)?)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// The first key that passes `test`.
    pub fn find(
        &self,
        budget: &Budget,
        test: impl Fn(Key<N>) -> bool,
    ) -> Result<Option<Key<N>>, Limit> {
        let mut found = None;
        self.for_each_run(budget, &mut |entries| {
            found = entries.iter().map(|entry| entry.key).find(|&key| test(key));
            Ok(match found {
                Some(_) => ControlFlow::Break(()),
                None => ControlFlow::Continue(()),
            })
        })?;
        Ok(found)
    }

    /// What `summary` makes of each shard, in order. It runs on all threads.
    pub fn map_shards<T: Send>(
        &self,
        budget: &Budget,
        summary: OfShard<N, V, T>,
    ) -> Result<Vec<T>, Limit> {
        budget.add_work(cost::VISIT * (N * self.len()) as u64);
        self.read_shards(budget, summary)
    }

    /// Keeps the entries that `keep` marks, which is given a shard at a time, on all threads. If it
    /// is stopped, some of the others are left.
    pub fn retain(
        &mut self,
        context: &Context,
        keep: OfShard<N, V, Vec<bool>>,
    ) -> Result<(), Limit> {
        let budget = &context.budget;
        if let Place::Memory(frontier) = &mut self.0 {
            return frontier.retain(budget, keep);
        }
        budget.add_work(cost::FILTER * (N * self.len()) as u64);
        let spill = context.spill().expect("it has been spilled");
        let file = EntryFile::create(spill)?;
        let shards = self.read_shards(budget, &|entries| {
            let _memory = budget.reserve(size_of_val(entries) + entries.len())?;
            let mut marks = keep(entries)?.into_iter();
            let mut kept = entries.to_vec();
            kept.retain(|_| marks.next() == Some(true));
            DiskShard::write(&kept, &file, budget)
        })?;
        self.0 = Place::Disk(DiskFrontier { file, shards });
        Ok(())
    }

    fn move_to(&mut self, spill: &dyn Spill, budget: &Budget) -> Result<(), Limit> {
        let file = EntryFile::create(spill)?;
        let shards =
            self.read_shards(budget, &|entries| DiskShard::write(entries, &file, budget))?;
        self.0 = Place::Disk(DiskFrontier { file, shards });
        Ok(())
    }

    fn read_shards<T: Send>(
        &self,
        budget: &Budget,
        summary: OfShard<N, V, T>,
    ) -> Result<Vec<T>, Limit> {
        for_each_shard(self.shard_count(), budget, &|shard| {
            summary(self.read(shard, 0..self.shard_len(shard), &mut Buffer::new(budget)?)?)
        })
    }
}

impl<const N: usize, V: Value> Shards<N, V> for StoredFrontier<N, V> {
    fn shard_count(&self) -> usize {
        match &self.0 {
            Place::Memory(frontier) => frontier.shard_count(),
            Place::Disk(disk) => disk.shards.len(),
        }
    }

    fn shard_len(&self, shard: usize) -> usize {
        match &self.0 {
            Place::Memory(frontier) => frontier.shard_len(shard),
            Place::Disk(disk) => disk.shards[shard].len,
        }
    }

    fn read<'a>(
        &'a self,
        shard: usize,
        range: Range<usize>,
        buffer: &'a mut Buffer<N, V>,
    ) -> Result<&'a [Entry<N, V>], Limit> {
        match &self.0 {
            Place::Memory(frontier) => frontier.read(shard, range, buffer),
            Place::Disk(disk) => {
                let entries = buffer.room_for(range.len())?;
                disk.read(shard, range, entries)?;
                Ok(entries)
            }
        }
    }
}

/// Moves frontiers to disk until a good part of the memory is free, if the context has a disk.
///
/// A search calls this before each step, with all the frontiers that it keeps. The largest go
/// first, since each takes a file.
pub fn make_room<'a, const N: usize, V: Value + 'a>(
    frontiers: impl IntoIterator<Item = &'a mut StoredFrontier<N, V>>,
    context: &Context,
) -> Result<(), Limit> {
    let budget = &context.budget;
    let Some(spill) = context.spill() else {
        return Ok(());
    };
    let len_in_memory = |stored: &StoredFrontier<N, V>| stored.in_memory().map_or(0, Frontier::len);
    let mut frontiers = Vec::from_iter(frontiers);
    while budget.free_memory() < budget.memory_limit() / FREE_SHARE
        && let Some(largest) = frontiers.iter_mut().max_by_key(|at| len_in_memory(at))
        && len_in_memory(largest) > 1
    {
        largest.move_to(spill, budget)?;
    }
    Ok(())
}
