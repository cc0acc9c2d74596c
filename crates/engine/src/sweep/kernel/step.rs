//! Takes one step, from the blocks of a source row to those of a new row.

use super::agenda::{Pull, RowKind};
use super::prefetch::Prefetcher;
use crate::bitboard::Unit;
use crate::simd::Simd;
use crate::sweep::plan::Arrival;
use crate::sweep::storage::{Format, PackedRow};

/// A source row in one format. The loops are compiled once for each.
trait Source: Copy {
    /// The unit at `at` in the block at `place`. A block has `len` units.
    fn unit<S: Simd>(self, simd: S, len: usize, place: usize, at: usize) -> S::Vector;
}

impl Source for &[Unit] {
    #[inline(always)]
    fn unit<S: Simd>(self, simd: S, len: usize, place: usize, at: usize) -> S::Vector {
        simd.load(self[place * len..(place + 1) * len][at])
    }
}

impl Source for PackedRow<'_> {
    #[inline(always)]
    fn unit<S: Simd>(self, simd: S, len: usize, place: usize, at: usize) -> S::Vector {
        self.unit(simd, place * len + at)
    }
}

/// Adds to `row` what a step makes of its source. A block has `len` units.
#[inline(always)]
pub fn take_step(
    simd: impl Simd,
    len: usize,
    pull: &Pull,
    kind: RowKind,
    row: &mut [Unit],
    prefetcher: Prefetcher,
) {
    let units = pull.source.units;
    match pull.source.format {
        Format::Plain => take_step_from(simd, len, units, pull, kind, row, prefetcher),
        Format::Packed => take_step_from(
            simd,
            len,
            PackedRow::new(units),
            pull,
            kind,
            row,
            prefetcher,
        ),
    }
    prefetcher.finish(simd);
}

#[inline(always)]
fn take_step_from(
    simd: impl Simd,
    len: usize,
    source: impl Source,
    pull: &Pull,
    kind: RowKind,
    row: &mut [Unit],
    prefetcher: Prefetcher,
) {
    let Some(shift) = pull.step.shift else {
        for (index, &Arrival { from, to, .. }) in pull.arrivals.iter().enumerate() {
            prefetcher.advance(simd, index);
            let into = &mut row[usize::from(to) * len..(usize::from(to) + 1) * len];
            for (at, into) in into.iter_mut().enumerate() {
                let unit = source.unit(simd, len, from.into(), at);
                *into = simd.store(simd.or(simd.load(*into), unit));
            }
        }
        return;
    };
    let masks = pull.step.result.masks();
    let units: &[u16] = if len == 1 { &[0] } else { &pull.step.units };
    for (index, &Arrival { from, to, class }) in pull.arrivals.iter().enumerate() {
        prefetcher.advance(simd, index);
        let into = &mut row[usize::from(to) * len..(usize::from(to) + 1) * len];
        let mask = masks.of_class((kind.class ^ class).into(), len);
        if shift.stays_in_words() {
            for (at, (into, &mask)) in into.iter_mut().zip(mask).enumerate() {
                let unit = source.unit(simd, len, from.into(), at);
                let moved = simd.shifted_in_words(unit, shift, mask);
                *into = simd.store(simd.or(simd.load(*into), moved));
            }
            continue;
        }
        for &at in units {
            // The ANDs change nothing, but let the compiler drop the checks of the indices.
            let at = usize::from(at) & (len - 1);
            let unit = source.unit(simd, len, from.into(), at ^ (shift.unit_flip & (len - 1)));
            let moved = simd.shifted(unit, shift, mask[at]);
            into[at] = simd.store(simd.or(simd.load(into[at]), moved));
        }
    }
}
