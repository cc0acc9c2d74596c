//! The memory for the rows of one sweep.
//!
//! Fresh memory costs about as much as computing the rows in it. So a sweep takes its memory in
//! slabs, and a slab whose rows are no longer needed is filled again.

use std::sync::Mutex;

use super::slab::{Buffer, Slab};
use crate::bitboard::Unit;
use crate::options::sweep::{MAX_SLAB_BYTES, MIN_SLAB_BYTES, SLABS_PER_THREAD};
use crate::runtime::{Budget, LARGE_PAGE_BYTES, lock};

/// Those who put rows in it reserve the memory for them. It keeps what it has until it is dropped.
pub struct Arena {
    slab_len: usize,
    slabs: Mutex<Vec<Slab>>,
    /// What is left of the slabs that threads were filling when their last batch ended.
    leftovers: Mutex<Vec<Buffer>>,
}

impl Arena {
    /// An arena for about so many units at once.
    pub fn new(units: u64, budget: &Budget) -> Self {
        let bytes = (units * Unit::BYTES as u64).min(budget.memory_limit() as u64) as usize;
        let share = bytes / (SLABS_PER_THREAD * budget.threads().count());
        let mut slab_bytes = share.clamp(MIN_SLAB_BYTES, MAX_SLAB_BYTES);
        if slab_bytes > LARGE_PAGE_BYTES {
            slab_bytes -= slab_bytes % LARGE_PAGE_BYTES;
        }
        Self {
            slab_len: slab_bytes / Unit::BYTES,
            slabs: Mutex::default(),
            leftovers: Mutex::default(),
        }
    }

    pub fn slab_len(&self) -> usize {
        self.slab_len
    }

    /// A whole slab, with at least `len` units. They may hold anything.
    pub fn take(&self, len: usize) -> Buffer {
        const IS_NEW: &str = "a new slab has lent nothing";
        if len > self.slab_len {
            return Slab::new(len).lend().expect(IS_NEW);
        }
        let mut slabs = lock(&self.slabs);
        slabs.iter_mut().find_map(Slab::lend).unwrap_or_else(|| {
            let mut slab = Slab::new(self.slab_len);
            let buffer = slab.lend().expect(IS_NEW);
            slabs.push(slab);
            buffer
        })
    }

    /// Room for a thread to go on filling. It may be empty.
    pub fn take_leftover(&self) -> Buffer {
        lock(&self.leftovers).pop().unwrap_or_default()
    }

    pub fn keep_leftover(&self, room: Buffer) {
        lock(&self.leftovers).push(room);
    }
}
