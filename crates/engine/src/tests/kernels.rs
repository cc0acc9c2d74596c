//! Each back end does what the portable one does, and packs rows that read as they were.

use proptest::prelude::*;

use super::random::{Dice, for_all};
use crate::Backend;
use crate::bitboard::Unit;
use crate::simd::{Kernel, Pieces, Shuffle, Simd};
use crate::sweep::{PackedRow, max_packed_len, pack};

/// A unit in which about so many eighths of the pieces are not zero.
fn unit(eighths: usize, dice: &mut Dice) -> Unit {
    let pieces: Pieces = std::array::from_fn(|_| match dice.below(8) < eighths {
        true if dice.one_in(4) => 1 << dice.below(32),
        true => dice.below(u32::MAX as usize) as u32,
        false => 0,
    });
    Unit(bytemuck::must_cast(pieces))
}

/// Notes the result of each operation on some random units.
struct EachOperation<'a>(Dice, &'a mut Vec<Unit>);

impl Kernel for EachOperation<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(mut dice, results) = self;
        let a = simd.load(unit(dice.below(9), &mut dice));
        let b = simd.load(unit(8, &mut dice));
        let bits = dice.below(64) as u32;
        let sources = [0; Unit::WORDS].map(|_| dice.below(Unit::WORDS));
        let pieces = bytemuck::must_cast(simd.store(b).0);
        for vector in [
            simd.and(a, b),
            simd.or(a, b),
            simd.xor(a, b),
            simd.shift_up(b, bits),
            simd.shift_down(b, bits),
            simd.shuffle(b, Shuffle::new(|word| sources[word])),
            simd.flip_words(b, Shuffle::new(|word| word ^ sources[0])),
            simd.shift_either_way(b, bits, 0),
            simd.shift_either_way(b, 0, bits),
            simd.expand(&pieces, dice.below(256) as u8),
        ] {
            results.push(simd.store(vector));
        }
        let (mut front, present) = simd.compress(a);
        front[present.count_ones() as usize..].fill(0);
        results.push(Unit(bytemuck::must_cast(front)));
        results.push(Unit([present.into(), simd.is_zero(a).into(), 0, 0]));
    }
}

#[test]
fn every_operation_is_that_of_the_portable_back_end() {
    let results = |backend: Backend, seed| {
        let mut results = Vec::new();
        backend.run(EachOperation(Dice(seed), &mut results));
        results
    };
    let portable = Backend::from_name("portable").unwrap();
    for_all(2000, any::<u64>(), |seed| {
        for backend in Backend::available() {
            assert_eq!(results(backend, seed), results(portable, seed));
        }
    });
}

struct Pack<'a>(&'a [Unit], &'a mut Vec<Unit>);

impl Kernel for Pack<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(row, room) = self;
        let len = pack(simd, row, room);
        room.truncate(len);
    }
}

#[test]
fn a_row_that_one_back_end_has_packed_is_read_by_all() {
    let cases = (1..100usize, 0..9usize, any::<u64>());
    for_all(500, cases, |(len, eighths, seed)| {
        let mut dice = Dice(seed);
        let row: Vec<Unit> = (0..len).map(|_| unit(eighths, &mut dice)).collect();
        for packer in Backend::available() {
            let mut packed = vec![unit(8, &mut dice); max_packed_len(len)];
            packer.run(Pack(&row, &mut packed));
            if eighths == 0 {
                assert!(packed.len() <= 3 + len / 16, "{len}");
            }
            for reader in Backend::available() {
                let mut unpacked = vec![Unit::ZERO; len];
                PackedRow::new(&packed).unpack(&mut unpacked, reader);
                assert_eq!(unpacked, row);
            }
        }
    });
}
