//! Counts the positions and the dead ends of a row, by their number of pegs.
//!
//! A stored row stands for all rows of its orbit, so its positions count that many times.
//!
//! To count up to symmetry, the kernel uses Burnside's lemma: each position counts once for each
//! symmetry that keeps it, and the total is then the number of orbits times the order of the group.

use pegsol_rules::Position;

use super::histogram::{Histogram, PegMasks};
use crate::bitboard::{Unit, ones};
use crate::options::sweep::LONG_BLOCK_UNITS;
use crate::simd::Simd;
use crate::sweep::plan::{High, Low, Parity, Pattern, Plan, lanes_passing};

/// The masks for counting, which all threads share.
pub struct CountMasks<'a> {
    pub plan: &'a Plan,
    pub up_to_symmetry: bool,
    by_pegs: PegMasks,
    /// For each symmetry, and then each class: the lanes that it keeps, in a block whose core it
    /// keeps.
    symmetric_lanes: Vec<Vec<Vec<Unit>>>,
    /// For each jump inside the core, the positions in which it is legal.
    core_jumps: Vec<Pattern>,
    /// The same for each jump that touches the rim.
    rim_jumps: Vec<Pattern>,
}

impl<'a> CountMasks<'a> {
    pub fn new(plan: &'a Plan, up_to_symmetry: bool) -> Self {
        let layout = &plan.layout;
        let mut core_jumps = Vec::new();
        let mut rim_jumps = Vec::new();
        for jump in layout.board().jumps() {
            let line = layout.encode(jump.toggle(Position::EMPTY));
            let is_legal = plan.pattern(line, line ^ layout.encode(jump.to.into()));
            if line & !layout.core_mask() == 0 {
                core_jumps.push(is_legal);
            } else {
                rim_jumps.push(is_legal);
            }
        }
        let mut symmetric_lanes = Vec::new();
        if up_to_symmetry {
            for symmetry in 0..plan.symmetries.len() {
                let classes = 0..plan.lanes.class_count();
                symmetric_lanes.push(
                    classes
                        .map(|class| lanes_kept_by(plan, symmetry, class))
                        .collect(),
                );
            }
        }
        Self {
            plan,
            up_to_symmetry,
            by_pegs: PegMasks::new(&plan.lanes, layout.size()),
            symmetric_lanes,
            core_jumps,
            rim_jumps,
        }
    }
}

/// The lanes in which each hole of the rim has a peg just if its image has one.
fn lanes_kept_by(plan: &Plan, symmetry: usize, class: usize) -> Vec<Unit> {
    let lanes = &plan.lanes;
    let mut tests: Vec<Parity> = Vec::new();
    for bit in plan.layout.core()..plan.layout.size() {
        let image = plan.symmetries[symmetry].image(1 << bit).trailing_zeros() as usize;
        let differs = lanes.has_peg(bit, class) ^ lanes.has_peg(image, class);
        tests.push(!differs);
    }
    lanes_passing(lanes.block_len(), &tests)
}

/// One thread's counts, and its room to work in.
pub struct Counter<'a> {
    masks: &'a CountMasks<'a>,
    pub positions: Histogram<'a>,
    pub dead_ends: Histogram<'a>,
    /// The jumps inside the core that the current row's high half allows.
    open_jumps: Vec<&'a Pattern>,
    /// The dead ends of the current block.
    dead_lanes: Vec<Unit>,
    /// Those lanes of a block that a symmetry keeps.
    symmetric: Vec<Unit>,
}

/// What the kernel must know of a block in order to count it.
#[derive(Clone, Copy)]
struct BlockKind {
    core: u64,
    class: usize,
    /// The number of rows that its row stands for.
    orbit_size: u64,
    /// The symmetries besides the identity under which its positions count again, one bit each.
    symmetries: u64,
}

impl<'a> Counter<'a> {
    pub fn new(masks: &'a CountMasks<'a>) -> Self {
        let plan = masks.plan;
        let usual_orbit_size = plan.symmetries.len() as u64;
        Self {
            masks,
            positions: Histogram::new(&masks.by_pegs, usual_orbit_size),
            dead_ends: Histogram::new(&masks.by_pegs, usual_orbit_size),
            open_jumps: Vec::new(),
            dead_lanes: vec![Unit::ZERO; plan.lanes.block_len()],
            symmetric: vec![Unit::ZERO; plan.lanes.block_len()],
        }
    }

    /// Counts a row, which has a block of `len` units for each of `lows`.
    #[inline(always)]
    pub fn count_row(
        &mut self,
        simd: impl Simd,
        len: usize,
        high: &High,
        lows: &[Low],
        row: &[Unit],
    ) {
        let masks = self.masks;
        let plan = masks.plan;
        let core_mask = plan.layout.core_mask();
        let high_has_jump = self.find_open_jumps(high);
        let orbit_size = plan.symmetries.len() as u64 / u64::from(high.stabiliser.count_ones());
        let symmetries = if masks.up_to_symmetry {
            u64::from(high.stabiliser & !1)
        } else {
            0
        };

        for (block, low) in row.chunks_exact(len).zip(lows) {
            // It is quicker to count a short block than to guess whether it is empty.
            if len >= LONG_BLOCK_UNITS && simd.is_empty(block) {
                continue;
            }
            let core = high.pegs | u64::from(low.pegs);
            let class = usize::from(high.class ^ low.class);
            let kind = BlockKind {
                core,
                class,
                orbit_size,
                symmetries,
            };
            self.positions.add(simd, block, core, class, orbit_size);
            if symmetries != 0 {
                count_symmetric(
                    simd,
                    masks,
                    kind,
                    block,
                    &mut self.symmetric,
                    &mut self.positions,
                );
            }
            let is_legal = |jump: &&Pattern| jump.fits(core, core_mask);
            if !high_has_jump && !simd.is_empty(block) && !self.open_jumps.iter().any(is_legal) {
                self.count_dead_ends(simd, kind, block);
            }
        }
    }

    /// Fills `open_jumps`, and says whether one of them lies wholly in the high half.
    fn find_open_jumps(&mut self, high: &High) -> bool {
        let high_mask = self.masks.plan.layout.high_mask();
        self.open_jumps.clear();
        for jump in &self.masks.core_jumps {
            if jump.fits(high.pegs, high_mask) {
                if jump.holes & !high_mask == 0 {
                    return true;
                }
                self.open_jumps.push(jump);
            }
        }
        false
    }

    /// Counts the dead ends of a block whose core has no jump.
    #[inline(always)]
    fn count_dead_ends(&mut self, simd: impl Simd, kind: BlockKind, block: &[Unit]) {
        let masks = self.masks;
        let dead = &mut self.dead_lanes[..block.len()];
        dead.copy_from_slice(block);
        for jump in &masks.rim_jumps {
            if jump.fits(kind.core, masks.plan.layout.core_mask()) {
                simd.subtract(dead, jump.lanes(kind.class, block.len()));
            }
        }
        if !simd.is_empty(dead) {
            self.dead_ends
                .add(simd, dead, kind.core, kind.class, kind.orbit_size);
            count_symmetric(
                simd,
                masks,
                kind,
                dead,
                &mut self.symmetric,
                &mut self.dead_ends,
            );
        }
    }
}

/// Counts the positions of a block again, once for each symmetry that keeps them.
#[inline(always)]
fn count_symmetric(
    simd: impl Simd,
    masks: &CountMasks,
    kind: BlockKind,
    block: &[Unit],
    scratch: &mut [Unit],
    histogram: &mut Histogram,
) {
    for symmetry in ones(kind.symmetries) {
        if masks.plan.symmetries[symmetry].image(kind.core) == kind.core {
            scratch.copy_from_slice(block);
            simd.intersect(scratch, &masks.symmetric_lanes[symmetry][kind.class]);
            histogram.add(simd, scratch, kind.core, kind.class, kind.orbit_size);
        }
    }
}
