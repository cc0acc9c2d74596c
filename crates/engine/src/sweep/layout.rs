//! Gives each hole its bit: the low half of the core, the high half, the free rim, then the rim that the class fixes.

use std::cmp::Reverse;

use pegsol_rules::{Board, Hole, Position, Symmetry};

use super::rim::{Line, Rim};
use crate::bits::{lowest, ones};

/// With 18 holes, a block is up to 4 KiB.
const MOST_RIM: usize = 18;
const MOST_FREE: usize = 15;
/// A class fits in a byte.
const MOST_RANK: usize = 8;
/// A block's place in its row fits in 16 bits.
const MOST_LOW: usize = 18;
const MOST_HIGH: usize = 24;

/// The parts of a board. It is cheap to make, so the planner can compare layouts before any table is built.
#[derive(Clone, Debug)]
pub struct Layout {
    pub board: Board,
    /// The group under which one row of each orbit is stored, the identity first.
    pub symmetries: Vec<Symmetry>,
    /// The hole of each bit.
    pub holes: Vec<Hole>,
    /// The number of holes in the low half, in the whole core, and in the free rim.
    pub low: usize,
    pub core: usize,
    pub free: usize,
    /// The weight of each bit.
    pub weights: Vec<usize>,
    /// The class of each bit, in a basis that starts with the fixed holes.
    pub classes: Vec<u8>,
    /// The size of that basis.
    pub rank: usize,
}

impl Layout {
    /// `None` if the board is too large, or falls apart into too many classes.
    pub fn new(board: &Board, symmetries: Vec<Symmetry>) -> Option<Self> {
        Self::with_halves(board, symmetries, |core| core.saturating_sub(9).min(20).max(core.saturating_sub(14)))
    }

    /// `most_high` gives the size of the high half from that of the core.
    pub fn with_halves(board: &Board, symmetries: Vec<Symmetry>, most_high: impl Fn(usize) -> usize) -> Option<Self> {
        let size = board.size();
        if size > MOST_RIM + MOST_LOW + MOST_HIGH {
            return None;
        }
        let jumps: Vec<Line> = board.jumps().iter().map(|jump| jump.holes().map(Hole::index)).collect();
        let orbits = orbits(board, &symmetries, &jumps);
        let rim = Rim::choose(size, &jumps, &orbits, MOST_RIM);
        let (rim_orbits, core_orbits): (Vec<u64>, Vec<u64>) = orbits.iter().partition(|&o| o & rim.holes != 0);

        let most_high = most_high(size - rim.holes.count_ones() as usize);
        let (mut low, mut high) = (Vec::new(), Vec::new());
        for orbit in core_orbits {
            let fits = high.len() + orbit.count_ones() as usize <= most_high;
            if fits { &mut high } else { &mut low }.splice(0..0, ones(orbit));
        }

        // If the fixed holes are one orbit, a symmetry only permutes the bits of a lane's index, which is quick.
        let residues: Vec<u64> = board.holes().map(|hole| board.class(hole.into()).residue().words()[0]).collect();
        let (independent, others): (Vec<u64>, Vec<u64>) = rim_orbits.into_iter().partition(|&orbit| {
            let mut basis = Basis::default();
            ones(orbit).all(|hole| basis.extend(residues[hole]))
        });
        let mut basis = Basis::default();
        let (fixed, mut free): (Vec<usize>, Vec<usize>) =
            independent.into_iter().chain(others).flat_map(ones).partition(|&hole| basis.extend(residues[hole]));
        free.reverse();
        residues.iter().for_each(|&residue| _ = basis.extend(residue));

        let rank = basis.0.len();
        let order = [&low[..], &high, &free, &fixed].concat();
        (rank <= MOST_RANK && low.len() <= MOST_LOW && high.len() <= MOST_HIGH && free.len() <= MOST_FREE).then(|| {
            Self {
                board: board.clone(),
                symmetries,
                holes: order.iter().copied().map(Hole::new).collect(),
                low: low.len(),
                core: low.len() + high.len(),
                free: free.len(),
                weights: order.iter().map(|&hole| rim.weights[hole]).collect(),
                classes: order.iter().map(|&hole| basis.reduce(residues[hole]).1 as u8).collect(),
                rank,
            }
        })
    }

    /// The number of rim holes that the class fixes.
    pub const fn fixed(&self) -> usize {
        self.holes.len() - self.core - self.free
    }

    pub const fn low_mask(&self) -> u64 {
        lowest(self.low)
    }

    pub const fn high_mask(&self) -> u64 {
        lowest(self.core) & !self.low_mask()
    }

    pub fn encode(&self, position: Position) -> u64 {
        self.holes.iter().enumerate().map(|(bit, &hole)| u64::from(position.contains(hole)) << bit).sum()
    }

    /// The level of some pegs.
    pub fn weigh(&self, pegs: u64) -> usize {
        ones(pegs).map(|bit| self.weights[bit]).sum()
    }

    /// The lowest level that holds a position of so many pegs.
    pub fn lightest(&self, pegs: usize) -> usize {
        let mut weights = self.weights.clone();
        weights.sort_unstable();
        weights.iter().take(pegs).sum()
    }

    /// The vectors of all levels up to that of `start`, if none of their rows is empty.
    pub fn vectors(&self, start: Position) -> u64 {
        let mut cores = vec![0u64; self.weigh(self.encode(start)) + 1];
        cores[0] = 1;
        for &weight in &self.weights[..self.core] {
            (weight..cores.len()).rev().for_each(|level| cores[level] += cores[level - weight]);
        }
        let blocks = cores.iter().sum::<u64>() >> (self.rank - self.fixed());
        (blocks << self.free.saturating_sub(8)) / self.symmetries.len() as u64
    }

    /// The work of sweeping them.
    pub fn work(&self, start: Position) -> u64 {
        let tables = (30 << (self.core - self.low)) + (500 << self.low) + (200 << self.free);
        self.vectors(start) * self.board.jumps().len() as u64 / 2 + tables
    }
}

/// The orbits of holes. Large ones that few jumps touch come first: as the top bits, they keep a row near its sources.
fn orbits(board: &Board, symmetries: &[Symmetry], jumps: &[Line]) -> Vec<u64> {
    let orbit = |hole| symmetries.iter().fold(0u64, |orbit, symmetry| orbit | 1 << symmetry.hole(hole).index());
    let mut orbits: Vec<u64> = board.holes().map(orbit).collect();
    orbits.sort_by_cached_key(|&orbit| {
        let touching = jumps.iter().filter(|jump| jump.contains(&(orbit.trailing_zeros() as usize))).count();
        (Reverse(orbit.count_ones()), touching, orbit)
    });
    orbits.dedup();
    orbits
}

/// Independent vectors over GF(2), reduced, each with its coordinates in terms of the vectors as they were given.
#[derive(Default)]
struct Basis(Vec<(u64, u64)>);

impl Basis {
    /// What is left of `vector`, and the coordinates of what was taken away.
    fn reduce(&self, vector: u64) -> (u64, u64) {
        let step = |(rest, sum): (u64, u64), &(basis, coordinates): &(u64, u64)| {
            if rest ^ basis < rest { (rest ^ basis, sum ^ coordinates) } else { (rest, sum) }
        };
        self.0.iter().fold((vector, 0), step)
    }

    /// Adds `vector` if it is independent, and says whether it was.
    fn extend(&mut self, vector: u64) -> bool {
        let (rest, coordinates) = self.reduce(vector);
        self.0.extend((rest != 0).then_some((rest, coordinates | 1 << self.0.len())));
        rest != 0
    }
}
