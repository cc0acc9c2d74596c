//! A finished frontier in memory, and the ways to look at it.

use std::ops::Range;
use std::sync::Mutex;

use super::entry::{self, Entry, Value};
use super::runs::{Buffer, OfShard, Shards, for_each_shard};
use crate::bitboard::Key;
use crate::options::cost;
use crate::runtime::{Budget, Limit, Reservation, lock};

/// The top bits of a hash, so many of them, select its shard.
const SHARD_BITS: usize = 10;
pub const MAX_SHARDS: usize = 1 << SHARD_BITS;

/// The shard of a key, among a number of shards that is a power of two.
#[inline]
pub fn shard_of<const N: usize>(key: Key<N>, shards: usize) -> usize {
    (key.hash() >> (64 - SHARD_BITS)) as usize & (shards - 1)
}

/// A map from positions to values. With no value type, it is a set.
pub struct Frontier<const N: usize, V = ()> {
    /// Each is sorted by key, and has no key twice.
    shards: Vec<Vec<Entry<N, V>>>,
    memory: Reservation,
}

impl<const N: usize, V: Value> Frontier<N, V> {
    /// A frontier of a few keys, all with the same value. A key may be given more than once.
    pub fn from_keys(keys: &[Key<N>], value: V, budget: &Budget) -> Result<Self, Limit> {
        let mut entries: Vec<_> = keys.iter().map(|&key| Entry { key, value }).collect();
        entry::sort(&mut entries);
        entries.dedup_by_key(|entry| entry.key);
        Self::from_shards(vec![entries], budget)
    }

    /// The entries must be in their shards, and sorted.
    pub fn from_shards(shards: Vec<Vec<Entry<N, V>>>, budget: &Budget) -> Result<Self, Limit> {
        debug_assert!(shards.len().is_power_of_two() && shards.len() <= MAX_SHARDS);
        debug_assert!(
            shards
                .iter()
                .all(|shard| shard.is_sorted_by(|a, b| a.key < b.key))
        );
        let bytes = shards.iter().map(|shard| size_of_val(&shard[..])).sum();
        Ok(Self {
            memory: budget.reserve(bytes)?,
            shards,
        })
    }

    pub fn len(&self) -> usize {
        self.shards.iter().map(Vec::len).sum()
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry<N, V>> {
        self.shards.iter().flatten()
    }

    pub fn keys(&self) -> impl Iterator<Item = Key<N>> {
        self.entries().map(|entry| entry.key)
    }

    /// Evenly spaced keys, at most `count` of them, and how many keys each stands for.
    pub fn sample(&self, count: usize) -> (Vec<Key<N>>, usize) {
        let step = self.len().div_ceil(count).max(1);
        let sample = self.entries().step_by(step).map(|entry| entry.key);
        (sample.collect(), step)
    }

    /// The entries in order, in runs of at most `len`.
    pub fn runs(&self, len: usize) -> Vec<&[Entry<N, V>]> {
        self.shards
            .iter()
            .flat_map(|shard| shard.chunks(len))
            .collect()
    }

    pub fn get(&self, key: Key<N>) -> Option<V> {
        let shard = &self.shards[shard_of(key, self.shards.len())];
        let at = shard.binary_search_by_key(&key, |entry| entry.key).ok()?;
        Some(shard[at].value)
    }

    pub fn contains(&self, key: Key<N>) -> bool {
        self.get(key).is_some()
    }

    /// What `summary` makes of each shard, in order. It runs on all threads.
    pub fn map_shards<T: Send>(
        &self,
        budget: &Budget,
        summary: &(dyn Fn(&[Entry<N, V>]) -> T + Sync),
    ) -> Result<Vec<T>, Limit> {
        budget.add_work(cost::VISIT * (N * self.len()) as u64);
        budget.threads().map(self.shards.len(), &|shard| {
            budget.check()?;
            Ok(summary(&self.shards[shard]))
        })
    }

    /// Keeps the entries that `keep` marks, which is given a shard at a time. If it is stopped, some
    /// of the others are left.
    pub(super) fn retain(
        &mut self,
        budget: &Budget,
        keep: OfShard<N, V, Vec<bool>>,
    ) -> Result<(), Limit> {
        budget.add_work(cost::FILTER * (N * self.len()) as u64);
        let shards: Vec<Mutex<_>> = self.shards.iter_mut().map(Mutex::new).collect();
        for_each_shard(shards.len(), budget, &|index| {
            let mut shard = lock(&shards[index]);
            let mut marks = keep(&shard)?.into_iter();
            shard.retain(|_| marks.next() == Some(true));
            shard.shrink_to_fit();
            Ok(())
        })?;
        self.memory.resize(self.len() * size_of::<Entry<N, V>>())
    }
}

impl<const N: usize, V: Value> Shards<N, V> for Frontier<N, V> {
    fn shard_count(&self) -> usize {
        self.shards.len()
    }

    fn shard_len(&self, shard: usize) -> usize {
        self.shards[shard].len()
    }

    fn read<'a>(
        &'a self,
        shard: usize,
        range: Range<usize>,
        _: &'a mut Buffer<N, V>,
    ) -> Result<&'a [Entry<N, V>], Limit> {
        Ok(&self.shards[shard][range])
    }
}
