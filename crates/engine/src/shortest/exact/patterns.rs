//! Pattern databases: lower bounds on the moves, from a smaller game that is solved outright.
//!
//! A *pattern* is a position on some of the holes alone. In the smaller game, each other hole has a
//! peg or none, whichever a jump needs. Every real game is also a game of patterns, with as many
//! moves. So the fewest moves from a pattern to the other end bound those of the position.
//! (Culberson and Schaeffer, "Pattern databases", 1998.)
//!
//! The search that finds them holds each set of patterns as one bit for each, as a sweep does.

use bytemuck::cast_slice;
use pegsol_rules::{Board, Hole, Position};

use crate::bitboard::{LinearMap, Unit, ones};
use crate::options::{cost, shortest::MAX_PATTERN_HOLES};
use crate::runtime::{Budget, Limit, Reservation};
use crate::shortest::bound::type_of_each_hole;
use crate::shortest::chains::End;
use crate::shortest::regions::minimal_regions;
use crate::simd::{Backend, Kernel, LaneShift, Simd};

/// Stands for the moves from a pattern that cannot reach the other end.
const NEVER: u8 = u8::MAX;

pub struct PatternDatabase {
    /// From the word of a position to its pattern.
    pattern_of: LinearMap,
    moves: Vec<u8>,
    _memory: Reservation,
}

/// The sets of holes whose databases are worth having. The board must fit in one word.
///
/// Most moves go to emptying corners. So each set has all corners, the type of hole with the most of
/// them, and one other type, over which the pegs from those must leave.
pub fn choose_holes(board: &Board) -> Vec<Position> {
    let types = type_of_each_hole(board);
    let mut by_type = vec![Position::EMPTY; types.iter().max().map_or(0, |last| last + 1)];
    for hole in board.holes() {
        by_type[types[hole.index()]].insert(hole);
    }
    let is_corner = |region: &Position| region.len() == 1;
    let corners = minimal_regions(board).into_iter().filter(is_corner);
    let corners: Position = corners.flat_map(|corner| corner.iter()).collect();
    by_type.sort_by_key(|&holes| (holes & corners).len());
    let Some(with_corners) = by_type.pop() else {
        return Vec::new();
    };
    let is_jumped = |holes: &Position| {
        let mut jumps = board.jumps().iter();
        jumps.any(|jump| with_corners.contains(jump.from) && holes.contains(jump.over))
    };
    let sets = by_type
        .into_iter()
        .filter(is_jumped)
        .map(|holes| holes | with_corners | corners);
    sets.filter(|holes| holes.len() <= MAX_PATTERN_HOLES)
        .collect()
}

impl PatternDatabase {
    /// About the work of making one.
    pub fn work(board: &Board, holes: Position) -> u64 {
        cost::PATTERN_UNIT * (board.jumps().len() * set_len(holes)) as u64
    }

    /// The database for the side that begins at `end`, and must reach one of the `other_end`.
    pub fn new(
        board: &Board,
        holes: Position,
        end: End,
        other_end: &[Position],
        budget: &Budget,
        backend: Backend,
    ) -> Result<Self, Limit> {
        let len = set_len(holes);
        let memory = budget.reserve(len << Unit::INDEX_BITS)?;
        let changes = board.jumps().len() + 2 * board.size();
        let bytes_for_each_unit = (board.size() + 2) * Unit::BYTES + changes * size_of::<u32>();
        let _memory_of_search = budget.reserve(len * bytes_for_each_unit)?;
        let mut bits = vec![0; board.size()];
        for (bit, hole) in holes.iter().enumerate() {
            bits[hole.index()] = 1 << bit;
        }
        let pattern_of = LinearMap::new(&bits);
        let mut search = Search::new(board, &bits, end, len);
        for position in other_end {
            let pattern = pattern_of.apply(position.words()[0]) as usize;
            search.reached[pattern >> Unit::INDEX_BITS].0[pattern / 64 % Unit::WORDS] |=
                1 << (pattern % 64);
        }

        let mut moves = vec![NEVER; len << Unit::INDEX_BITS];
        let mut known = vec![0; len * Unit::WORDS];
        // A game on one word has fewer moves than this, so a pattern that needs more never arises.
        for count in 0..64 {
            let mut has_news = false;
            let reached: &[u64] = cast_slice(&search.reached);
            for (word, (known, &reached)) in known.iter_mut().zip(reached).enumerate() {
                for bit in ones(reached & !*known) {
                    moves[64 * word + bit] = count;
                    has_news = true;
                }
                *known = reached;
            }
            if !has_news {
                break;
            }
            budget.check()?;
            backend.run(&mut search);
        }
        budget.add_work(Self::work(board, holes));
        Ok(Self {
            pattern_of,
            moves,
            _memory: memory,
        })
    }

    /// No play between the position with this word and the other end has fewer moves.
    #[inline(always)]
    pub fn moves(&self, word: u64) -> usize {
        self.moves[self.pattern_of.apply(word) as usize].into()
    }
}

/// The units in a set of patterns.
fn set_len(holes: Position) -> usize {
    1 << holes.len().saturating_sub(Unit::INDEX_BITS)
}

/// Breadth-first search by whole moves, from the other end. Each run of it adds one move.
struct Search {
    /// The patterns that the moves so far lead to.
    reached: Vec<Unit>,
    /// For each hole: the patterns in which a moving peg can be there. That peg is left out of them.
    moving: Vec<Vec<Unit>>,
    /// For each hole: lifting its peg, and putting it down.
    lifts: Vec<(Change, Change)>,
    /// For each hole: the jumps of the moving peg from there, and the holes that they lead to.
    jumps: Vec<Vec<(Change, Hole)>>,
}

/// Takes the patterns that have some pegs on some holes to the same patterns with other pegs there.
struct Change {
    shift: LaneShift,
    /// The results, within a unit and among the units.
    lanes: Unit,
    units: Vec<u32>,
}

impl Search {
    /// `bits` has the bit of each hole in a pattern, or zero.
    fn new(board: &Board, bits: &[u64], end: End, len: usize) -> Self {
        let bit = |hole: Hole| bits[hole.index()] as usize;
        let mut jumps: Vec<Vec<_>> = board.holes().map(|_| Vec::new()).collect();
        for &jump in board.jumps() {
            let (from, to) = end.opposite().path(jump);
            let (before, after) = match end {
                End::Start => (0, bit(jump.over)),
                End::Goal => (bit(jump.over), 0),
            };
            let change = Change::new(bit(jump.over) | bit(from) | bit(to), before, after, len);
            jumps[from.index()].push((change, to));
        }
        let lift = |bit| (Change::new(bit, bit, 0, len), Change::new(bit, 0, bit, len));
        Self {
            reached: vec![Unit::ZERO; len],
            moving: vec![vec![Unit::ZERO; len]; board.size()],
            lifts: board.holes().map(bit).map(lift).collect(),
            jumps,
        }
    }
}

impl Kernel for &mut Search {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        // The holes whose moving pegs have new patterns to jump from, one bit each.
        let mut open = 0_u64;
        for (hole, (lift, _)) in self.lifts.iter().enumerate() {
            open |= u64::from(lift.apply(simd, &self.reached, &mut self.moving[hole])) << hole;
        }
        let mut changed = 0;
        while open != 0 {
            for hole in ones(open) {
                open &= !(1 << hole);
                for (change, to) in &self.jumps[hole] {
                    let [from, into] = self
                        .moving
                        .get_disjoint_mut([hole, to.index()])
                        .expect("a jump lands on another hole");
                    let has_news = u64::from(change.apply(simd, from, into)) << to.index();
                    open |= has_news;
                    changed |= has_news;
                }
            }
        }
        for hole in ones(changed) {
            let (_, put_down) = &self.lifts[hole];
            put_down.apply(simd, &self.moving[hole], &mut self.reached);
        }
    }
}

impl Change {
    fn new(holes: usize, before: usize, after: usize, len: usize) -> Self {
        const LANES: usize = 1 << Unit::INDEX_BITS;
        let mut lanes = Unit::ZERO;
        for lane in (0..LANES).filter(|lane| (lane ^ after) & (holes % LANES) == 0) {
            lanes.0[lane / 64] |= 1 << (lane % 64);
        }
        let is_result = |unit: &usize| (unit ^ (after / LANES)) & (holes / LANES) == 0;
        Self {
            shift: LaneShift::new(before, after),
            lanes,
            units: (0..len).filter(is_result).map(|unit| unit as u32).collect(),
        }
    }

    /// Adds to `into` what it makes of `from`, and says whether any of that is new.
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, from: &[Unit], into: &mut [Unit]) -> bool {
        let (shift, lanes) = (self.shift, self.lanes);
        let mut added = simd.load(Unit::ZERO);
        for &at in &self.units {
            let at = at as usize;
            let old = simd.load(into[at]);
            let new = simd.or(
                old,
                simd.shifted(simd.load(from[at ^ shift.unit_flip]), shift, lanes),
            );
            added = simd.or(added, simd.xor(new, old));
            into[at] = simd.store(new);
        }
        !simd.is_zero(added)
    }
}
