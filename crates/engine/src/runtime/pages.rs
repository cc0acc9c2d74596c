//! Memory in large pages, where the system has them.
//!
//! Memory that is read all over is much quicker in pages of 2 MiB than in pages of 4 KiB, and so is
//! its first use. Most Linux systems give such pages only to a program that asks. From version 6.7
//! on, Linux begins a mapping of whole large pages with such a page. Before, its two ends stay small.

#![allow(unsafe_code)]

use std::alloc::{self, Layout};
use std::ptr::NonNull;

pub const LARGE_PAGE_BYTES: usize = 2 << 20;
const LINE_BYTES: usize = 64;

/// Bytes that are zero at first, and begin with a line of the cache.
pub struct Pages {
    start: NonNull<u8>,
    layout: Layout,
}

// SAFETY: it owns its bytes, as a `Box<[u8]>` does.
unsafe impl Send for Pages {}
// SAFETY: the same.
unsafe impl Sync for Pages {}

impl Pages {
    pub fn new(bytes: usize) -> Self {
        let layout = Layout::from_size_align(bytes.max(1), LINE_BYTES);
        let layout = layout.expect("the memory for it has been reserved");
        let start = NonNull::new(allocate(layout));
        Self {
            start: start.unwrap_or_else(|| alloc::handle_alloc_error(layout)),
            layout,
        }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: it has so many bytes, and all of them have a value.
        unsafe { NonNull::slice_from_raw_parts(self.start, self.layout.size()).as_mut() }
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        #[cfg(target_os = "linux")]
        if self.layout.size() >= LARGE_PAGE_BYTES {
            // SAFETY: `allocate` has mapped these bytes, and nothing borrows them any more.
            unsafe { libc::munmap(self.start.as_ptr().cast(), self.layout.size()) };
            return;
        }
        // SAFETY: `allocate` has taken them from the allocator, with this layout.
        unsafe { alloc::dealloc(self.start.as_ptr(), self.layout) }
    }
}

/// Zeros, or null if the system has no room for them.
fn allocate(layout: Layout) -> *mut u8 {
    #[cfg(target_os = "linux")]
    if layout.size() >= LARGE_PAGE_BYTES {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let kind = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: a new mapping overlaps nothing. The advice changes none of its bytes, and if it is
        // refused, the pages stay small.
        unsafe {
            let start = libc::mmap(std::ptr::null_mut(), layout.size(), access, kind, -1, 0);
            if start == libc::MAP_FAILED {
                return std::ptr::null_mut();
            }
            libc::madvise(start, layout.size(), libc::MADV_HUGEPAGE);
            return start.cast();
        }
    }
    // SAFETY: the layout's size is not zero.
    unsafe { alloc::alloc_zeroed(layout) }
}
