//! Counts the positions in units, by their number of pegs.
//!
//! The lanes of one unit have about ten different numbers of pegs, and counting each under its mask
//! is slow. But units with the same class and the same pegs outside their lanes have the same masks.
//! So such units are first added up lane by lane, in binary, with a unit for each digit. Only what
//! overflows from the last digit is counted under the masks. This is the method of Harley and Seal.

use bytemuck::cast_slice;

use crate::bitboard::Unit;
use crate::simd::Simd;
use crate::sweep::plan::{Lanes, LanesWithPegs};

const DIGITS: usize = 4;
/// So many segments are added at once, and then overflow by one at most.
const WAITING: usize = 1 << DIGITS;
/// A long block is cut into *segments* of this many units, and a short one is a single segment.
const MAX_SEGMENT_LEN: usize = 4;

/// What all histograms of one layout share.
///
/// Segments that have the same masks have the same *key*: the number of pegs in the core and on the
/// holes that select the segment, followed by the bits of a class.
pub struct PegMasks {
    class_bits: u32,
    segment_len: usize,
    /// For each class: the lanes of a segment that have each further number of pegs.
    by_class: Vec<Vec<LanesWithPegs>>,
    /// For each segment of a block: what it adds to the pegs of the key, and toggles in its class.
    segments: Vec<(u16, u16)>,
    key_count: usize,
}

/// One thread's counts.
pub struct Histogram<'a> {
    masks: &'a PegMasks,
    /// By the number of pegs.
    totals: Vec<u64>,
    /// For each key.
    sums: Vec<LaneSums>,
    /// How often each position in the sums counts.
    usual_weight: u64,
}

/// For each lane, the number of segments in which it is set.
#[derive(Clone, Default)]
struct LaneSums {
    /// Room for the segments that wait to be added, and then a segment for each digit. It is empty
    /// until its key is met.
    units: Box<[Unit]>,
    waiting: usize,
}

impl PegMasks {
    pub fn new(lanes: &Lanes, holes: usize) -> Self {
        let class_bits = lanes.class_count().ilog2();
        let segment_len = lanes.block_len().min(MAX_SEGMENT_LEN);
        let first_units = (0..lanes.block_len()).step_by(segment_len);
        let key_parts = |unit: usize| {
            let pegs = unit.count_ones() << class_bits;
            (pegs as u16, lanes.class_of_unit(unit) as u16)
        };
        Self {
            class_bits,
            segment_len,
            by_class: lanes.by_class_and_pegs(segment_len),
            segments: first_units.map(key_parts).collect(),
            key_count: (holes + 1) << class_bits,
        }
    }

    /// Adds each position of a segment to `totals`, `weight` times.
    #[inline(always)]
    fn count(&self, segment: &[Unit], key: usize, weight: u64, totals: &mut [u64]) {
        let words: &[u64] = cast_slice(segment);
        if words.iter().all(|&word| word == 0) {
            return;
        }
        let totals = &mut totals[key >> self.class_bits..];
        for LanesWithPegs { pegs, lanes } in &self.by_class[key % (1 << self.class_bits)] {
            let mask: &[u64] = cast_slice(&lanes[..segment.len()]);
            let mut count = 0;
            for (word, mask) in words.iter().zip(mask) {
                count += u64::from((word & mask).count_ones());
            }
            totals[*pegs] += weight * count;
        }
    }
}

impl<'a> Histogram<'a> {
    /// Adding a block is quickest if its weight is `usual_weight`.
    pub fn new(masks: &'a PegMasks, usual_weight: u64) -> Self {
        Self {
            masks,
            totals: vec![0; masks.key_count >> masks.class_bits],
            sums: vec![LaneSums::default(); masks.key_count],
            usual_weight,
        }
    }

    /// Counts each position of a block `weight` times.
    #[inline(always)]
    pub fn add(&mut self, simd: impl Simd, block: &[Unit], core: u64, class: usize, weight: u64) {
        let masks = self.masks;
        let len = block.len().min(MAX_SEGMENT_LEN);
        let block_key = (core.count_ones() as usize) << masks.class_bits | class;
        for (segment, &(pegs, toggled)) in block.chunks_exact(len).zip(&masks.segments) {
            let key = (block_key + usize::from(pegs)) ^ usize::from(toggled);
            if weight != self.usual_weight {
                masks.count(segment, key, weight, &mut self.totals);
                continue;
            }
            let sums = &mut self.sums[key];
            if sums.units.is_empty() {
                sums.units = vec![Unit::ZERO; (WAITING + DIGITS) * len].into();
            }
            sums.units[sums.waiting * len..][..len].copy_from_slice(segment);
            sums.waiting += 1;
            if sums.waiting == WAITING {
                let overflow = sums.add_waiting(simd, len);
                masks.count(overflow, key, weight << DIGITS, &mut self.totals);
            }
        }
    }

    /// The counts, by the number of pegs.
    #[inline(always)]
    pub fn into_totals(mut self, simd: impl Simd) -> Vec<u64> {
        let (masks, weight) = (self.masks, self.usual_weight);
        let len = masks.segment_len;
        for (key, sums) in self.sums.iter_mut().enumerate() {
            if sums.units.is_empty() {
                continue;
            }
            sums.units[sums.waiting * len..WAITING * len].fill(Unit::ZERO);
            let overflow = sums.add_waiting(simd, len);
            masks.count(overflow, key, weight << DIGITS, &mut self.totals);
            for (digit, segment) in sums.units[WAITING * len..].chunks(len).enumerate() {
                masks.count(segment, key, weight << digit, &mut self.totals);
            }
        }
        self.totals
    }
}

impl LaneSums {
    /// Adds the waiting segments to the digits, and gives the lanes that overflow.
    #[inline(always)]
    fn add_waiting<S: Simd>(&mut self, simd: S, len: usize) -> &[Unit] {
        let units = &mut self.units[..(WAITING + DIGITS) * len];
        for at in 0..len {
            let mut addends = [simd.load(Unit::ZERO); WAITING];
            for (segment, addend) in addends.iter_mut().enumerate() {
                *addend = simd.load(units[segment * len + at]);
            }
            // Each pair that is added to a digit gives one carry, to be added to the next digit.
            for digit in 0..DIGITS {
                let place = (WAITING + digit) * len + at;
                let mut sum = simd.load(units[place]);
                for pair in 0..WAITING >> (digit + 1) {
                    let (a, b) = (addends[2 * pair], addends[2 * pair + 1]);
                    let just_one = simd.xor(a, b);
                    addends[pair] = simd.or(simd.and(a, b), simd.and(just_one, sum));
                    sum = simd.xor(sum, just_one);
                }
                units[place] = simd.store(sum);
            }
            units[at] = simd.store(addends[0]);
        }
        self.waiting = 0;
        &units[..len]
    }
}
