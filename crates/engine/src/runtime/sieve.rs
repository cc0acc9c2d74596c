//! A list that is filled without a branch.
//!
//! Where it is a toss-up whether an item is kept, a branch on that costs more than making the item.
//! It also keeps the processor from overlapping the lookups of several items.

use std::ops::Deref;

/// Each item is written, and only the count depends on whether it is kept.
pub struct Sieve<T> {
    slots: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> Sieve<T> {
    /// Makes room for so many more calls of [`Sieve::push_if`].
    #[inline(always)]
    pub fn reserve(&mut self, more: usize) {
        if self.slots.len() < self.len + more {
            self.slots.resize(self.len + more, T::default());
        }
    }

    #[inline(always)]
    pub fn push_if(&mut self, item: T, is_kept: bool) {
        self.slots[self.len] = item;
        self.len += usize::from(is_kept);
    }

    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T> Default for Sieve<T> {
    fn default() -> Self {
        Self {
            slots: Vec::new(),
            len: 0,
        }
    }
}

impl<T> Deref for Sieve<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.slots[..self.len]
    }
}
