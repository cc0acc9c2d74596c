//! Small parts of a board, and the play that is possible within each.
//!
//! Pegs are hardest to clear from the corners, so a region is grown around each. On Wiegleb's board
//! that gives the four arms:
//!
//! ```text
//!         A A A
//!         A A A
//!         A A A
//!   B B B . . . C C C
//!   B B B . . . C C C
//!   B B B . . . C C C
//!         D D D
//!         D D D
//!         D D D
//! ```
//!
//! The pegs within a region are its *pattern*. A region sees only its own holes, and takes all others
//! to be as a jump needs them. So each real game is also a game of each region.

use std::cmp::Reverse;

use pegsol_rules::{Board, Hole, Jump, Position};

use crate::bitboard::ones;

/// The holes of a region. Its tables double with each, and more than nine have not paid for that.
pub const REGION_HOLES: usize = 9;
/// The patterns of all regions must fit in one number. See [`Patterns`].
pub const MAX_REGIONS: usize = u128::BITS as usize / PATTERN_BITS;
const PATTERN_BITS: usize = 16;

/// The pattern of each region, side by side. Bit `i` of a pattern is the region's hole `i`.
#[derive(Clone, Copy, Default)]
pub struct Patterns(u128);

impl Patterns {
    /// The pattern of one region.
    #[inline]
    pub const fn of(self, region: usize) -> usize {
        (self.0 >> (PATTERN_BITS * region)) as u16 as usize
    }

    #[inline]
    const fn toggled(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// A jump as a region sees it.
#[derive(Clone, Copy)]
pub struct Step {
    /// Its index among the board's jumps.
    pub jump: u16,
    /// The pattern that it leaves.
    pub to: u16,
}

/// Regions that share no hole.
pub struct Regions {
    /// For each region and each of its patterns, the jumps that can change it.
    steps: Vec<Vec<Vec<Step>>>,
    /// What a peg on each hole adds to the patterns, and what each jump toggles in them.
    of_hole: Vec<Patterns>,
    of_jump: Vec<Patterns>,
    /// For each jump, the number of regions that have one of its holes.
    touched: Vec<u8>,
}

impl Regions {
    /// The board must have fewer than 2¹⁶ jumps.
    pub fn new(board: &Board, regions: &[Position]) -> Self {
        let mut of_hole = vec![Patterns::default(); board.size()];
        for (region, holes) in regions.iter().enumerate() {
            for (bit, hole) in holes.iter().enumerate() {
                of_hole[hole.index()] = Patterns(1 << (PATTERN_BITS * region + bit));
            }
        }
        let no_steps = |holes: &Position| vec![Vec::new(); 1 << holes.len()];
        let mut steps: Vec<Vec<Vec<Step>>> = regions.iter().map(no_steps).collect();
        let mut of_jump = Vec::new();
        let mut touched = vec![0; board.jumps().len()];
        for (index, jump) in board.jumps().iter().enumerate() {
            let [from, over, to] = jump.holes().map(|hole| of_hole[hole.index()]);
            let needed = from.toggled(over);
            let line = needed.toggled(to);
            of_jump.push(line);
            for (region, steps) in steps.iter_mut().enumerate() {
                let (needed, line) = (needed.of(region), line.of(region));
                if line == 0 {
                    continue;
                }
                touched[index] += 1;
                for (pattern, steps) in steps.iter_mut().enumerate() {
                    if pattern & line == needed {
                        let (jump, to) = (index as u16, (pattern ^ line) as u16);
                        steps.push(Step { jump, to });
                    }
                }
            }
        }
        Self {
            steps,
            of_hole,
            of_jump,
            touched,
        }
    }

    pub fn count(&self) -> usize {
        self.steps.len()
    }

    /// For each pattern of a region, the jumps that can change it.
    pub fn steps(&self, region: usize) -> &[Vec<Step>] {
        &self.steps[region]
    }

    /// The number of regions among which a jump's loss is divided. It is at least 1.
    pub fn sharers(&self, jump: usize) -> u8 {
        self.touched[jump].max(1)
    }

    /// The patterns of the position that has these words.
    #[inline]
    pub fn patterns(&self, words: &[u64]) -> Patterns {
        let mut patterns = Patterns::default();
        for (&word, of_hole) in words.iter().zip(self.of_hole.chunks(64)) {
            for bit in ones(word) {
                patterns = patterns.toggled(of_hole[bit]);
            }
        }
        patterns
    }

    /// The patterns after a jump.
    #[inline]
    pub fn after(&self, patterns: Patterns, jump: usize) -> Patterns {
        patterns.toggled(self.of_jump[jump])
    }
}

/// The holes of a region around each corner: a hole that no jump passes over. The corners with the
/// fewest jumps come first, and one that an earlier region has taken in gets none of its own.
pub fn around_corners(board: &Board) -> Vec<Position> {
    let passed_over: Position = board.jumps().iter().map(|jump| jump.over).collect();
    let mut corners: Vec<Hole> = board.complement(passed_over).iter().collect();
    corners.sort_by_key(|&corner| board.jumps_from(corner).len());
    let mut regions = Vec::new();
    let mut taken = Position::EMPTY;
    for corner in corners {
        if taken.contains(corner) || regions.len() == MAX_REGIONS {
            continue;
        }
        let mut region = Position::from(corner);
        while region.len() < REGION_HOLES
            && let Some(hole) = best_addition(board, region, taken)
        {
            region.insert(hole);
        }
        taken = taken | region;
        regions.push(region);
    }
    regions
}

/// The free hole next to a region that leaves the fewest lines across its border. A region knows
/// least about those, because it cannot see all their holes.
fn best_addition(board: &Board, region: Position, taken: Position) -> Option<Hole> {
    let inside = |line: &Jump| {
        let holes = line.holes().into_iter();
        holes.filter(|&hole| region.contains(hole)).count() as i32
    };
    // For each hole: how many fewer lines would cross the border, and its ties to the region.
    let mut scores = vec![(0, 0); board.size()];
    for line in board.lines() {
        let ties = inside(&line);
        for hole in line.holes() {
            scores[hole.index()].0 += ties - 1;
            scores[hole.index()].1 += ties;
        }
    }
    let free = board.complement(region | taken).iter();
    free.filter(|hole| scores[hole.index()].1 > 0)
        .min_by_key(|hole| Reverse(scores[hole.index()]))
}
