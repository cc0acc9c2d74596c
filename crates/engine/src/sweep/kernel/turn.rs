//! Applies a symmetry to a whole row.

use super::agenda::RowKind;
use super::recipe::Mirror;
use crate::bitboard::Unit;
use crate::options::sweep::TILE_UNITS;
use crate::simd::Simd;
use crate::sweep::plan::{High, Plan, SymmetryMap, Turn};

/// Adds to `row` the image of another, which has this kind and these `units`, and clears those.
#[inline(always)]
pub fn turn(
    simd: impl Simd,
    len: usize,
    plan: &Plan,
    symmetry: &SymmetryMap,
    kind: RowKind,
    units: &mut [Unit],
    row: &mut [Unit],
) {
    let lows = &plan.groups[kind.group];
    let mut turns = [Turn::default(); TILE_UNITS];
    let mut count = 0;
    for (place, low) in lows.iter().enumerate() {
        turns[count] = Turn {
            from: place as u16,
            to: symmetry.place_of_image(low.pegs.into()) as u16,
            class: kind.block_class(low) as u8,
        };
        count += usize::from(!simd.is_empty(&units[place * len..][..len]));
        if count * len >= TILE_UNITS || place + 1 == lows.len() {
            symmetry.lanes.drain(simd, len, &turns[..count], units, row);
            count = 0;
        }
    }
}

/// Adds to the row of `high` the complements that belong in it. `scratch` must be clear, and stays so.
#[inline(always)]
pub fn add_complements(
    simd: impl Simd,
    len: usize,
    plan: &Plan,
    mirror: Mirror,
    high: &High,
    scratch: &mut [Unit],
    row: &mut [Unit],
) {
    let (index, symmetry) = plan.row_of(high.pegs ^ plan.layout.high_mask());
    let stored = mirror.level.row(index);
    if !stored.is_empty() {
        let (group, class) = plan.group_of_image(mirror.level.weight, &plan.highs[index], 0);
        let inverse = &mirror.symmetries[plan.symmetries[symmetry].inverse];
        scratch[..stored.len()].copy_from_slice(stored);
        turn(
            simd,
            len,
            plan,
            inverse,
            RowKind { group, class },
            scratch,
            row,
        );
    }
}
