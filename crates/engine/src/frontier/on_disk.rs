//! A finished frontier in a scratch file.

use std::ops::Range;

use super::entry::{Entry, Value};
use super::options::PAGE_BYTES;
use super::scratch::EntryFile;
use super::shards::shard_of;
use crate::bitboard::Key;
use crate::runtime::{Budget, Limit, Reservation};

/// It has the shards that it would have in memory, with their entries in the same order.
pub struct DiskFrontier<const N: usize, V> {
    pub file: EntryFile<N, V>,
    pub shards: Vec<DiskShard<N>>,
}

/// Where a shard is in its file.
pub struct DiskShard<const N: usize> {
    place: u64,
    pub len: usize,
    /// The first key of each of its pages.
    first_keys: Vec<Key<N>>,
    _memory: Reservation,
}

/// The entries in a page.
const fn page_len<const N: usize, V>() -> usize {
    PAGE_BYTES.div_ceil(size_of::<Entry<N, V>>())
}

impl<const N: usize> DiskShard<N> {
    /// Writes the sorted entries of a shard.
    pub fn write<V: Value>(
        entries: &[Entry<N, V>],
        file: &EntryFile<N, V>,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let pages = entries.chunks(page_len::<N, V>());
        Ok(Self {
            _memory: budget.reserve(size_of::<Self>() + pages.len() * size_of::<Key<N>>())?,
            first_keys: pages.map(|page| page[0].key).collect(),
            place: file.append(entries)?,
            len: entries.len(),
        })
    }
}

impl<const N: usize, V: Value> DiskFrontier<N, V> {
    /// Reads some entries of a shard, in place of those that `entries` holds.
    pub fn read(
        &self,
        shard: usize,
        range: Range<usize>,
        entries: &mut Vec<Entry<N, V>>,
    ) -> Result<(), Limit> {
        let place = self.shards[shard].place + range.start as u64;
        self.file.read(place, range.len(), entries)
    }

    /// Calls `found` with the index and the value of each of `wanted` whose key it holds.
    #[inline(never)]
    pub fn look_up(
        &self,
        wanted: &[Entry<N, V>],
        budget: &Budget,
        found: &mut dyn FnMut(usize, V),
    ) -> Result<(), Limit> {
        // Sorted keys stay sorted within each shard, so each page is read only once.
        let _memory = budget.reserve(wanted.len() * size_of::<(usize, usize)>())?;
        let shards = wanted
            .iter()
            .map(|entry| shard_of(entry.key, self.shards.len()));
        let mut order: Vec<(usize, usize)> = shards.zip(0..).collect();
        order.sort_unstable();

        let mut entries = Vec::new();
        let mut page_in_memory = None;
        for (shard, index) in order {
            let key = wanted[index].key;
            let Some(page) = self.page_of(shard, key) else {
                continue;
            };
            if page_in_memory != Some((shard, page.start)) {
                budget.check()?;
                page_in_memory = Some((shard, page.start));
                self.read(shard, page, &mut entries)?;
            }
            if let Ok(at) = entries.binary_search_by_key(&key, |entry| entry.key) {
                found(index, entries[at].value);
            }
        }
        Ok(())
    }

    /// The entries of a shard among which a key must be, if it is there at all.
    fn page_of(&self, shard: usize, key: Key<N>) -> Option<Range<usize>> {
        let shard = &self.shards[shard];
        let pages_up_to_key = shard.first_keys.partition_point(|&first| first <= key);
        let start = pages_up_to_key.checked_sub(1)? * page_len::<N, V>();
        Some(start..shard.len.min(start + page_len::<N, V>()))
    }
}
