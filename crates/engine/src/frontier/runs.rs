//! Reads a frontier piece by piece, wherever it is.

use std::ops::Range;

use super::entry::Entry;
use crate::runtime::{Budget, Limit, Reservation, unless_short_of_memory};

/// Is given the entries of a shard, and says something of them.
pub type OfShard<'a, const N: usize, V, T> =
    &'a (dyn Fn(&[Entry<N, V>]) -> Result<T, Limit> + Sync);

/// The shards of a frontier, in memory or on disk.
pub trait Shards<const N: usize, V>: Sync {
    fn shard_count(&self) -> usize;

    fn shard_len(&self, shard: usize) -> usize;

    fn entry_count(&self) -> usize {
        let shards = 0..self.shard_count();
        shards.map(|shard| self.shard_len(shard)).sum()
    }

    /// Some entries of a shard. If they are on disk, they are read into `buffer`.
    fn read<'a>(
        &'a self,
        shard: usize,
        range: Range<usize>,
        buffer: &'a mut Buffer<N, V>,
    ) -> Result<&'a [Entry<N, V>], Limit>;
}

/// Room for entries from disk. It takes no memory until it is used.
pub struct Buffer<const N: usize, V> {
    entries: Vec<Entry<N, V>>,
    memory: Reservation,
}

impl<const N: usize, V> Buffer<N, V> {
    pub fn new(budget: &Budget) -> Result<Self, Limit> {
        Ok(Self {
            entries: Vec::new(),
            memory: budget.reserve(0)?,
        })
    }

    /// A list that may be filled with so many entries.
    pub fn room_for(&mut self, len: usize) -> Result<&mut Vec<Entry<N, V>>, Limit> {
        if len > self.entries.capacity() {
            self.entries = Vec::new();
            self.memory.resize(len * size_of::<Entry<N, V>>())?;
            self.entries.reserve_exact(len);
        }
        Ok(&mut self.entries)
    }
}

/// The entries of a frontier in order, cut into numbered runs that each lie in one shard.
pub struct Runs<'a, const N: usize, V> {
    shards: &'a dyn Shards<N, V>,
    max_len: usize,
    /// The number of the first run of each shard, and then the number of all runs.
    firsts: Vec<usize>,
}

impl<'a, const N: usize, V> Runs<'a, N, V> {
    pub fn new(shards: &'a dyn Shards<N, V>, max_len: usize) -> Self {
        let mut firsts = vec![0];
        for shard in 0..shards.shard_count() {
            firsts.push(firsts[shard] + shards.shard_len(shard).div_ceil(max_len));
        }
        Self {
            shards,
            max_len,
            firsts,
        }
    }

    pub fn count(&self) -> usize {
        self.firsts[self.firsts.len() - 1]
    }

    pub fn read<'b>(
        &'b self,
        run: usize,
        buffer: &'b mut Buffer<N, V>,
    ) -> Result<&'b [Entry<N, V>], Limit> {
        let shard = self.firsts.partition_point(|&first| first <= run) - 1;
        let start = (run - self.firsts[shard]) * self.max_len;
        let end = self.shards.shard_len(shard).min(start + self.max_len);
        self.shards.read(shard, start..end, buffer)
    }
}

/// Runs `task` for each of so many shards, on all threads, and gives the results in order.
///
/// There may be room for one shard but not for one on each thread. So a task that runs out of
/// memory is run again at the end, alone.
pub fn for_each_shard<T: Send>(
    count: usize,
    budget: &Budget,
    task: &(dyn Fn(usize) -> Result<T, Limit> + Sync),
) -> Result<Vec<T>, Limit> {
    let run = |shard| budget.check().and_then(|()| task(shard));
    let attempts = budget
        .threads()
        .map(count, &|shard| unless_short_of_memory(run(shard)))?;
    let mut results = Vec::with_capacity(count);
    for (shard, attempt) in attempts.into_iter().enumerate() {
        results.push(match attempt {
            Some(result) => result,
            None => run(shard)?,
        });
    }
    Ok(results)
}
