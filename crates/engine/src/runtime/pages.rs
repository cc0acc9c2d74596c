//! Asks the system for large pages.
//!
//! Memory that is read all over is much quicker in pages of 2 MiB than in pages of 4 KiB, and so is
//! its first use. Most Linux systems give such pages only to a program that asks.

#![allow(unsafe_code)]

pub const LARGE_PAGE_BYTES: usize = 2 << 20;

/// Asks for large pages wherever they fit in `memory`, which should not have been written yet.
#[cfg(target_os = "linux")]
pub fn prefer_large_pages<T>(memory: &[T]) {
    let start = memory.as_ptr().cast::<u8>();
    let skipped = start.align_offset(LARGE_PAGE_BYTES);
    let pages = size_of_val(memory).saturating_sub(skipped) / LARGE_PAGE_BYTES;
    if pages > 0 {
        let first_page = start.wrapping_add(skipped).cast_mut().cast();
        // SAFETY: the pages lie within `memory`, and the advice changes none of their contents. If
        // it is refused, they stay small.
        unsafe { libc::madvise(first_page, pages * LARGE_PAGE_BYTES, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn prefer_large_pages<T>(_memory: &[T]) {}
