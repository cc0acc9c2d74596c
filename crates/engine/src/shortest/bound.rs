//! Lower bounds on the moves between two positions, from the geometry of any board.
//!
//! There are two arguments, and the bound is the better of them.
//!
//! - Each full Merson region that must lose a peg needs a move of its own.
//! - A peg keeps its *type*, on a lattice the parities of its column and its row. One move can take only so many
//!   pegs of a type. A move from a corner is needed anyway, and may be unable to take any.

use pegsol_rules::{Board, Cell, Goal, Hole, Position, Problem};

use super::chains::End;
use super::regions::minimal_regions;
use crate::bitboard::Key;
use crate::paths::jump_distances;

const TYPES: usize = 4;
/// So many positions are bounded at once, which lets the compiler use vectors.
pub const GROUP: usize = 32;

pub struct Bound<const N: usize> {
    /// The regions of one hole.
    corners: Key<N>,
    /// The other regions, the smallest first.
    regions: Vec<Key<N>>,
    types: Vec<PegType<N>>,
    start: Key<N>,
    /// Whether the goal lets any number of pegs stay, so that nothing is sure to be needed.
    is_goal_open: bool,
    /// The pegs that a solution may leave untouched.
    untouched: Key<N>,
}

struct PegType<const N: usize> {
    holes: Key<N>,
    /// The corners whose pegs cannot take this type.
    harmless_corners: Key<N>,
    /// For each number of pegs of this type, the moves that it needs to take them.
    moves_to_take: Vec<u16>,
    /// The most pegs of this type that a win leaves.
    left_by_win: usize,
}

impl<const N: usize> Bound<N> {
    pub fn new(problem: &Problem) -> Self {
        let mut corners = Position::EMPTY;
        let mut regions = Vec::new();
        for region in minimal_regions(problem.board()) {
            if region.len() == 1 {
                corners = corners | region;
            } else {
                regions.push(Key::new(region));
            }
        }
        let goal = problem.goal();
        let types = type_of_each_hole(problem.board());
        Self {
            corners: Key::new(corners),
            regions,
            types: (0..TYPES)
                .map(|index| PegType::new(index, &types, corners, problem))
                .collect(),
            start: Key::new(problem.start()),
            is_goal_open: matches!(goal, Goal::Reach(_)),
            // A single last peg is the one that has made the last jump.
            untouched: if goal.fewest_pegs() == 1 {
                Key::EMPTY
            } else {
                Key::new(goal.holes())
            },
        }
    }

    /// No solution from `pegs` has fewer moves than this.
    #[inline]
    pub fn to_goal(&self, pegs: Key<N>) -> usize {
        self.of_group(End::Start, [pegs])[0]
    }

    /// No play from the start reaches `pegs` in fewer moves than this.
    #[inline]
    pub fn since_start(&self, pegs: Key<N>) -> usize {
        self.of_group(End::Goal, [pegs])[0]
    }

    /// No play between `pegs` and the end opposite to `end` has fewer moves than this.
    #[inline]
    pub fn to_other_end(&self, end: End, pegs: Key<N>) -> usize {
        self.of_group(end, [pegs])[0]
    }

    /// The same for each of some positions.
    #[inline(always)]
    pub fn of_group<const G: usize>(&self, end: End, positions: [Key<N>; G]) -> [usize; G] {
        // The play leads from a position to one in which only the untouched pegs are where they were.
        let (from, untouched) = match end {
            End::Start if self.is_goal_open => return [0; G],
            End::Start => (positions, [self.untouched; G]),
            End::Goal => ([self.start; G], positions),
        };
        let mut moves = self.full_regions(from, untouched);
        for kind in &self.types {
            for at in 0..G {
                let left = match end {
                    End::Start => kind.left_by_win,
                    End::Goal => (positions[at] & kind.holes).len(),
                };
                let to_take = (from[at] & kind.holes).len().saturating_sub(left);
                let harmless_moves = (kind.harmless_corners & from[at] & !untouched[at]).len();
                moves[at] =
                    moves[at].max(harmless_moves + usize::from(kind.moves_to_take[to_take]));
            }
        }
        for (moves, from) in moves.iter_mut().zip(from) {
            *moves *= usize::from(from.len() > 1);
        }
        moves
    }

    /// The moves that the regions need after one that is under way, however that goes on. The
    /// moving peg must be left out of `settled`: it is outside each full region, and stays so.
    #[inline(always)]
    pub fn after_these_moves(&self, settled: [Key<N>; GROUP]) -> [usize; GROUP] {
        if self.is_goal_open {
            return [0; GROUP];
        }
        self.full_regions(settled, [self.untouched; GROUP])
    }

    /// Counts the regions that are full, must be changed, and overlap none that has counted.
    #[inline(always)]
    fn full_regions<const G: usize>(
        &self,
        pegs: [Key<N>; G],
        untouched: [Key<N>; G],
    ) -> [usize; G] {
        let mut counts = [0; G];
        let mut usable = pegs;
        for &region in &self.regions {
            for at in 0..G {
                let is_full = (region & !usable[at]).is_empty();
                let is_counted = is_full & !(region & !untouched[at]).is_empty();
                usable[at] = usable[at] ^ region.only_if(is_counted);
                counts[at] += usize::from(is_counted);
            }
        }
        for at in 0..G {
            counts[at] += (self.corners & pegs[at] & !untouched[at]).len();
        }
        counts
    }
}

impl<const N: usize> PegType<N> {
    fn new(index: usize, types: &[usize], corners: Position, problem: &Problem) -> Self {
        let board = problem.board();
        let holes: Position = board
            .holes()
            .filter(|&hole| types[hole.index()] == index)
            .collect();
        // For each type of moving peg: the holes of this type that it can ever jump over.
        let mut within_reach = [Position::EMPTY; TYPES];
        for jump in board.jumps() {
            if holes.contains(jump.over) {
                within_reach[types[jump.from.index()]].insert(jump.over);
            }
        }
        let most_in_one_move = within_reach.iter().map(Position::len).fold(1, usize::max);
        let is_harmless = |&corner: &Hole| within_reach[types[corner.index()]].is_empty();
        Self {
            holes: Key::new(holes),
            harmless_corners: Key::new(corners.iter().filter(is_harmless).collect()),
            moves_to_take: (0..=holes.len())
                .map(|pegs| pegs.div_ceil(most_in_one_move) as u16)
                .collect(),
            left_by_win: match problem.goal() {
                Goal::Any => usize::from(
                    problem
                        .finishes()
                        .iter()
                        .any(|&finish| holes.contains(finish)),
                ),
                goal => (holes & goal.holes()).len(),
            },
        }
    }
}

/// Each jump lands on a hole of the type that it starts on.
pub fn type_of_each_hole(board: &Board) -> Vec<usize> {
    if board.lattice().is_some() {
        let parities = |cell: &Cell| (cell.column % 2 * 2 + cell.row % 2) as usize;
        return board.cells(board.full()).iter().map(parities).collect();
    }
    // The sets of holes that jumps connect are dealt out among the types.
    let mut types = vec![None; board.size()];
    let mut sets = 0;
    while let Some(first) = types.iter().position(Option::is_none) {
        let distances = jump_distances(board, Hole::new(first).into());
        for (kind, distance) in types.iter_mut().zip(distances) {
            if distance.is_some() {
                *kind = Some(sets % TYPES);
            }
        }
        sets += 1;
    }
    types.into_iter().flatten().collect()
}
