//! Reads positions out of a level. This is slow beside the kernel, and is done for few of them.

use std::ops::{ControlFlow, Range};

use bytemuck::cast_slice;

use super::level::Level;
use super::row::Row;
use crate::bitboard::Unit;
use crate::simd::Backend;
use crate::sweep::plan::{High, Pattern, Plan, set_bits};

/// The positions that share a core.
pub struct Block<'a> {
    pub high: &'a High,
    pub core: u64,
    pub class: usize,
    units: &'a [Unit],
}

impl Block<'_> {
    /// Those of its positions that lie in the lanes of `mask`.
    pub fn positions(&self, plan: &Plan, mask: &[Unit]) -> impl Iterator<Item = u64> {
        let words: &[u64] = cast_slice(self.units);
        let mask: &[u64] = cast_slice(mask);
        let lanes = set_bits(words.iter().zip(mask).map(|(word, mask)| word & mask));
        lanes.map(|lane| self.core | plan.lanes.rim_pegs(lane, self.class))
    }
}

/// Shows `visit` the blocks of some chunks, in the rows that `is_wanted` picks, until it breaks. The
/// chunks must be in memory.
pub fn for_each_block<T>(
    plan: &Plan,
    level: &Level,
    chunks: Range<usize>,
    backend: Backend,
    is_wanted: impl Fn(&High) -> bool,
    mut visit: impl FnMut(&Block) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let rows = chunks.flat_map(|chunk| plan.chunk_rows(chunk));
    for row in rows.filter(|&row| is_wanted(&plan.highs[row])) {
        let high = &plan.highs[row];
        let stored = Row {
            units: level.row(row),
            format: level.format,
        };
        let units = stored.to_plain(plan.row_len(level.weight, row), backend);
        let blocks = units.chunks(plan.lanes.block_len());
        for (units, low) in blocks.zip(plan.lows(level.weight, high)) {
            visit(&Block {
                high,
                core: high.pegs | u64::from(low.pegs),
                class: (high.class ^ low.class).into(),
                units,
            })?;
        }
    }
    ControlFlow::Continue(())
}

/// The first position in some chunks that fits `pattern`. The chunks must be in memory.
pub fn find(
    plan: &Plan,
    level: &Level,
    chunks: Range<usize>,
    pattern: &Pattern,
    backend: Backend,
) -> Option<u64> {
    let layout = &plan.layout;
    if !pattern.levels(layout).contains(&level.weight) {
        return None;
    }
    let high_fits = |high: &High| pattern.fits(high.pegs, layout.high_mask());
    let first_fit = |block: &Block| {
        if pattern.fits(block.core, layout.low_mask()) {
            let lanes = pattern.lanes(block.class, plan.lanes.block_len());
            if let Some(pegs) = block.positions(plan, lanes).next() {
                return ControlFlow::Break(pegs);
            }
        }
        ControlFlow::Continue(())
    };
    for_each_block(plan, level, chunks, backend, high_fits, first_fit).break_value()
}
