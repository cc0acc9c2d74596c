//! Covers a board with small windows that overlap, and follows the pattern of pegs in each.
//!
//! ```text
//!     o o . o o
//!     o[. o o]o        A window is a hole with those around it. This one's pattern,
//!     .[o . o].        in reading order, is 011 101 110.
//!     o[o o .]o
//!     o o o o o
//! ```
//!
//! Each pattern of each window has a *slot*, its place in a table. A jump changes the patterns of
//! only a few windows, so the slots of a child follow quickly from those of its parent.

use std::collections::BTreeMap;

use pegsol_rules::{Board, Hole, Lattice, Position, Symmetry};

use crate::bitboard::ones;

/// The most holes in a window.
const WINDOW_HOLES: usize = 9;
const PATTERNS: usize = 1 << WINDOW_HOLES;
/// A hole with more neighbours than this is in no window but its own.
const MAX_NEIGHBOURS: usize = 12;

pub struct Windows {
    /// The holes of each window, in order. Hole `i` is bit `i` of a pattern.
    holes: Vec<Vec<Hole>>,
    /// What a peg on each hole does to the patterns, and what each jump does.
    of_hole: Vec<Vec<Toggle>>,
    of_jump: Vec<Vec<Toggle>>,
}

/// Some bits of the pattern of one window.
#[derive(Clone, Copy)]
pub struct Toggle {
    pub window: u16,
    pub bits: u16,
}

impl Windows {
    pub fn new(board: &Board) -> Self {
        let around: Vec<Position> = board.holes().map(|hole| around(board, hole)).collect();
        let mut holes: Vec<Vec<Hole>> = Vec::new();
        for (index, &window) in around.iter().enumerate() {
            // A window that lies within another shows nothing new. Of equal ones, the first stays.
            let is_covered = window.iter().any(|hole| {
                let other = around[hole.index()];
                other.contains_all(window) && (other != window || hole.index() < index)
            });
            if !is_covered {
                holes.push(window.iter().collect());
            }
        }

        let mut of_hole = vec![Vec::new(); board.size()];
        for (window, holes) in holes.iter().enumerate() {
            for (bit, hole) in holes.iter().enumerate() {
                of_hole[hole.index()].push(Toggle {
                    window: window as u16,
                    bits: 1 << bit,
                });
            }
        }
        let mut of_jump = Vec::new();
        for jump in board.jumps() {
            let mut bits_by_window = BTreeMap::new();
            for toggle in jump.holes().iter().flat_map(|hole| &of_hole[hole.index()]) {
                *bits_by_window.entry(toggle.window).or_insert(0) |= toggle.bits;
            }
            let toggles = bits_by_window.into_iter();
            of_jump.push(Vec::from_iter(
                toggles.map(|(window, bits)| Toggle { window, bits }),
            ));
        }
        Self {
            holes,
            of_hole,
            of_jump,
        }
    }

    /// The slots of all windows together.
    pub fn slot_count(&self) -> usize {
        self.holes.len() * PATTERNS
    }

    /// The bytes that it takes, about.
    pub fn bytes(&self) -> usize {
        let toggles = self.of_jump.iter();
        toggles
            .map(|toggles| size_of_val(toggles) + size_of_val(&toggles[..]))
            .sum()
    }

    /// Sets `slots` to the slot of each window, in the position with these words.
    pub fn find_slots(&self, words: &[u64], slots: &mut Vec<u32>) {
        slots.clear();
        slots.extend((0..self.holes.len()).map(|window| (window * PATTERNS) as u32));
        for (&word, of_hole) in words.iter().zip(self.of_hole.chunks(64)) {
            for bit in ones(word) {
                apply(&of_hole[bit], slots);
            }
        }
    }

    #[inline]
    pub fn of_jump(&self, jump: usize) -> &[Toggle] {
        &self.of_jump[jump]
    }

    /// For each slot, the least one that a symmetry takes it to.
    pub fn canonical_slots(&self, symmetries: &[Symmetry]) -> Vec<u32> {
        let window_of: BTreeMap<&[Hole], usize> = self
            .holes
            .iter()
            .enumerate()
            .map(|(window, holes)| (&holes[..], window))
            .collect();
        let mut canonical: Vec<u32> = (0..self.slot_count() as u32).collect();
        for (holes, canonical) in self.holes.iter().zip(canonical.chunks_mut(PATTERNS)) {
            for symmetry in symmetries {
                let images: Vec<Hole> = holes.iter().map(|&hole| symmetry.hole(hole)).collect();
                let mut sorted = images.clone();
                sorted.sort_unstable();
                // On a network, a window that was cut to size need not have an image.
                let Some(&image_window) = window_of.get(&sorted[..]) else {
                    continue;
                };
                // Each hole doubles the list, so that it has the image of pattern `i` at `i`.
                let mut image_slots = vec![(image_window * PATTERNS) as u32];
                for image in images {
                    let bit = 1 << sorted.partition_point(|&hole| hole < image);
                    let with_peg: Vec<u32> = image_slots.iter().map(|slot| slot | bit).collect();
                    image_slots.extend(with_peg);
                }
                for (canonical, image) in canonical.iter_mut().zip(image_slots) {
                    *canonical = image.min(*canonical);
                }
            }
        }
        canonical
    }
}

/// Makes some changes to the slots of a position, or takes them back.
#[inline]
pub fn apply(toggles: &[Toggle], slots: &mut [u32]) {
    for toggle in toggles {
        slots[usize::from(toggle.window)] ^= u32::from(toggle.bits);
    }
}

/// A hole and those around it. On the square lattice, that includes the diagonal neighbours.
fn around(board: &Board, hole: Hole) -> Position {
    let mut holes = vec![hole];
    if board.lattice() == Some(Lattice::Square) {
        let cells = Lattice::Diagonal.steps();
        holes.extend(cells.filter_map(|step| board.hole(board.cell(hole).step(step, 1))));
    } else {
        // The hub of a network would be in every window, and each of its jumps would change them all.
        let is_hub = |other: Hole| board.neighbours(other).nth(MAX_NEIGHBOURS).is_some();
        holes.extend(board.neighbours(hole).filter(|&other| !is_hub(other)));
    }
    holes.into_iter().take(WINDOW_HOLES).collect()
}
