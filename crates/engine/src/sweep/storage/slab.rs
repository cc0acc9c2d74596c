//! A large piece of memory that is cut into buffers, each with an owner of its own.

#![allow(unsafe_code)]

use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;
use std::sync::Arc;

use bytemuck::cast_slice_mut;

use crate::bitboard::Unit;
use crate::runtime::Pages;

/// Its memory is freed when it and all of its buffers have been dropped.
pub struct Slab(Arc<Pages>);

/// Units that are borrowed from a slab, and that no other buffer has.
pub struct Buffer {
    units: NonNull<[Unit]>,
    owner: Option<Arc<Pages>>,
}

// SAFETY: a buffer is the only way to its units, as a `Box<[Unit]>` is.
unsafe impl Send for Buffer {}
// SAFETY: the same.
unsafe impl Sync for Buffer {}

impl Slab {
    /// The length must not be zero.
    pub fn new(len: usize) -> Self {
        Self(Arc::new(Pages::new(len * Unit::BYTES)))
    }

    /// All of its units, with whatever they held, unless a buffer still has some of them.
    pub fn lend(&mut self) -> Option<Buffer> {
        let units: &mut [Unit] = cast_slice_mut(Arc::get_mut(&mut self.0)?.bytes_mut());
        Some(Buffer {
            units: NonNull::from(units),
            owner: Some(self.0.clone()),
        })
    }
}

impl Buffer {
    /// Gives away its first `len` units, and keeps the rest.
    pub fn split_off_front(&mut self, len: usize) -> Self {
        let (front, rest) = self.split_at_mut(len);
        let (front, rest) = (NonNull::from(front), NonNull::from(rest));
        self.units = rest;
        Self {
            units: front,
            owner: self.owner.clone(),
        }
    }
}

impl Default for Buffer {
    fn default() -> Self {
        Self {
            units: NonNull::slice_from_raw_parts(NonNull::dangling(), 0),
            owner: None,
        }
    }
}

impl Deref for Buffer {
    type Target = [Unit];

    #[inline(always)]
    fn deref(&self) -> &[Unit] {
        // SAFETY: `owner` keeps the units alive, and keeps the slab from lending them again.
        unsafe { self.units.as_ref() }
    }
}

impl DerefMut for Buffer {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Unit] {
        // SAFETY: as above. Buffers are only ever split, so no two of them overlap.
        unsafe { self.units.as_mut() }
    }
}
