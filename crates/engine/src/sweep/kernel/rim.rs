//! Plays the jumps that stay inside the rim, and so inside a block.

use super::agenda::RowKind;
use crate::bitboard::Unit;
use crate::options::sweep::TILE_UNITS;
use crate::simd::Simd;
use crate::sweep::plan::{Low, RimStep, Steps};

/// Adds to each block of a row all that follows from it by jumps inside the rim.
#[inline(always)]
pub fn play_rim_jumps(
    simd: impl Simd,
    len: usize,
    steps: &Steps,
    kind: RowKind,
    lows: &[Low],
    row: &mut [Unit],
) {
    if steps.rim.is_empty() {
        return;
    }
    // Each jump must wait for the one before it, so short blocks go through the jumps together.
    let together = TILE_UNITS.div_ceil(len);
    for (blocks, lows) in row.chunks_mut(together * len).zip(lows.chunks(together)) {
        let mut has_news = !simd.is_empty(blocks);
        if has_news && !steps.rim_lines_meet {
            // No jump leads to another, so one pass is enough, and need not note what is new.
            for step in &steps.rim {
                play(simd, len, step, kind, lows, blocks);
            }
            continue;
        }
        while has_news {
            has_news = false;
            for step in &steps.rim {
                has_news |= !simd.is_zero(play(simd, len, step, kind, lows, blocks));
            }
        }
    }
}

/// Plays one jump in some blocks. The result is zero unless a new lane was set.
#[inline(always)]
fn play<S: Simd>(
    simd: S,
    len: usize,
    step: &RimStep,
    kind: RowKind,
    lows: &[Low],
    blocks: &mut [Unit],
) -> S::Vector {
    let (shift, masks) = (step.shift, step.result.masks());
    let units: &[u16] = if len == 1 { &[0] } else { &step.units };
    let mut added = simd.load(Unit::ZERO);
    for (block, low) in blocks.chunks_exact_mut(len).zip(lows) {
        let mask = masks.of_class(kind.block_class(low), len);
        if shift.stays_in_words() {
            for (unit, &mask) in block.iter_mut().zip(mask) {
                let old = simd.load(*unit);
                let new = simd.or(old, simd.shifted_in_words(old, shift, mask));
                added = simd.or(added, simd.xor(new, old));
                *unit = simd.store(new);
            }
            continue;
        }
        for &at in units {
            // The ANDs change nothing, but let the compiler drop the checks of the indices.
            let at = usize::from(at) & (len - 1);
            let from = simd.load(block[at ^ (shift.unit_flip & (len - 1))]);
            let old = simd.load(block[at]);
            let new = simd.or(old, simd.shifted(from, shift, mask[at]));
            added = simd.or(added, simd.xor(new, old));
            block[at] = simd.store(new);
        }
    }
    added
}
