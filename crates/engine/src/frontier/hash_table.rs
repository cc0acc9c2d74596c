//! One shard of a frontier while it is being filled.

use std::hint::black_box;
use std::mem;

use super::entry::{self, Entry, Value};
use crate::bitboard::Key;
use crate::runtime::{Budget, Limit, Reservation};

/// A table grows before it is fuller than this many tenths.
const MAX_LOAD_TENTHS: usize = 7;

/// Room is made for so many entries at a time. Most repeat a key, so room for all would be wasted.
const ADDED_AT_ONCE: usize = 512;

/// Open addressing with linear probing. The empty key marks a free slot: a jump always leaves a
/// peg, and so does taking one back.
pub struct HashTable<const N: usize, V> {
    slots: Vec<Entry<N, V>>,
    len: usize,
    memory: Reservation,
}

impl<const N: usize, V: Value> HashTable<N, V> {
    pub fn with_capacity(entries: usize, budget: &Budget) -> Result<Self, Limit> {
        let mut table = Self {
            slots: Vec::new(),
            len: 0,
            memory: budget.reserve(0)?,
        };
        table.resize(2 * entries + 16)?;
        Ok(table)
    }

    /// The most memory that a table keeps while it has at most so many entries.
    pub fn max_bytes(entries: usize) -> usize {
        (5 * entries / 2 + 16) * size_of::<Entry<N, V>>()
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Adds batches of entries in order, merging the values of equal keys.
    #[inline(never)]
    pub fn add(&mut self, batches: &[&[Entry<N, V>]]) -> Result<(), Limit> {
        // Loads that nothing waits for overlap. So this pass brings the slots into the cache far
        // faster than the next one would.
        let mut touched = 0;
        for &batch in batches {
            for entry in batch {
                touched ^= self.slots[self.home(entry.key)].key.0[0];
            }
        }
        black_box(touched);
        for entries in batches.iter().flat_map(|batch| batch.chunks(ADDED_AT_ONCE)) {
            let max_len = self.len + entries.len();
            if 10 * max_len > MAX_LOAD_TENTHS * self.slots.len() {
                self.resize(5 * max_len / 2)?;
            }
            for entry in entries {
                self.insert(entry);
            }
        }
        Ok(())
    }

    /// Takes out all entries, sorted by key. Their memory stays reserved until the table is dropped.
    pub fn take_sorted(&mut self) -> Vec<Entry<N, V>> {
        let mut entries = mem::take(&mut self.slots);
        // Half of the slots are free, at random, so the branch in `retain` would stall.
        let mut kept = 0;
        for index in 0..entries.len() {
            entries[kept] = entries[index];
            kept += usize::from(!entries[index].key.is_empty());
        }
        debug_assert_eq!(kept, self.len);
        entries.truncate(kept);
        entries.shrink_to_fit();
        entry::sort(&mut entries);
        entries
    }

    #[inline(never)]
    fn resize(&mut self, slots: usize) -> Result<(), Limit> {
        let bytes = slots * size_of::<Entry<N, V>>();
        // The old slots and the new exist side by side for a moment.
        self.memory.grow(bytes)?;
        let free = Entry {
            key: Key::EMPTY,
            value: V::default(),
        };
        let old = mem::replace(&mut self.slots, vec![free; slots]);
        self.len = 0;
        for entry in &old {
            if !entry.key.is_empty() {
                self.insert(entry);
            }
        }
        drop(old);
        self.memory.resize(bytes)
    }

    /// The slot where the search for a key begins. It goes by the 32 bits of the hash that come
    /// after those of the shard.
    #[inline]
    fn home(&self, key: Key<N>) -> usize {
        let fraction = (key.hash() >> 22) & 0xffff_ffff;
        ((fraction * self.slots.len() as u64) >> 32) as usize
    }

    #[inline]
    fn insert(&mut self, entry: &Entry<N, V>) {
        debug_assert!(!entry.key.is_empty());
        let mut at = self.home(entry.key);
        loop {
            let slot = &mut self.slots[at];
            if slot.key == entry.key {
                slot.value.merge(entry.value);
                return;
            }
            if slot.key.is_empty() {
                *slot = *entry;
                self.len += 1;
                return;
            }
            at = if at + 1 == self.slots.len() {
                0
            } else {
                at + 1
            };
        }
    }
}
