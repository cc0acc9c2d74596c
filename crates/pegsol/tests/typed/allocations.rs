//! Playing allocates nothing.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use pegsol::{Budget, WinningTable};

use crate::problem;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct CountingAllocator;

// SAFETY: Every call is passed on to the system's allocator, unchanged.
#[allow(unsafe_code, reason = "only an allocator can see allocations")]
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: The caller has met the same conditions.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: The memory came from `System`, with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[test]
fn a_whole_game_allocates_nothing() {
    let english = problem("english");
    let table = WinningTable::build(&english, &Budget::new()).unwrap();
    let mut position = english.start();
    assert_eq!(english.board().jumps().len(), 76);

    let before = ALLOCATIONS.get();
    assert!(before > 0);
    while let Some(winning) = table.winning_jumps(position).last() {
        for jump in english.board().legal_jumps(position) {
            position.play(jump).unwrap();
            position.undo(jump).unwrap();
        }
        position.play(winning).unwrap();
    }
    assert!(english.goal().is_met_by(position));
    assert_eq!(ALLOCATIONS.get(), before);
}
