//! The order in which the holes are cleared, and the jumps that may be played at each.
//!
//! The holes are cut into bands by their steps from the finish, and the farthest band goes first.
//! Within a band, the route always goes on to the nearest hole that has no farther neighbour left.
//! So the pegs that remain are one lump around the finish, and the front seldom leaps.
//!
//! ```text
//!     3 2 2 1 1 1 2 2 3
//!     2 2 1 1 0 1 1 2 2       The bands around a finish F, where each is two steps wide.
//!     2 1 1 0 F 0 1 1 2
//! ```

use pegsol_rules::{Board, Hole, Position};

use super::neighbours::Neighbours;
use crate::options::clearing::{OPEN_RADIUS, PLAY_RADIUS};

pub struct Route {
    /// One for each hole, in the order of clearing.
    pub stops: Vec<Stop>,
    /// For each hole, the index of its stop.
    pub places: Vec<usize>,
}

/// What the search needs to know while one hole is the front.
pub struct Stop {
    pub hole: Hole,
    /// The indices of the jumps that may be played.
    pub jumps: Vec<u32>,
    /// If all these holes have pegs, a trail must be dug to the front.
    pub surroundings: Position,
}

impl Route {
    /// The route that begins as near to `entry` as it can. A board in several pieces has none.
    ///
    /// `distances` has the steps from each hole to the finish.
    pub fn new(
        board: &Board,
        neighbours: &Neighbours,
        distances: &[usize],
        band_width: usize,
        entry: Hole,
    ) -> Option<Self> {
        let mut bands: Vec<usize> = distances.iter().map(|steps| steps / band_width).collect();
        bands.sort_unstable();

        let mut route = Self {
            stops: Vec::with_capacity(board.size()),
            places: vec![0; board.size()],
        };
        let mut left = board.full();
        let mut last = entry;
        for &band in bands.iter().rev() {
            let may_be_next = |&hole: &Hole| {
                let steps = distances[hole.index()];
                let goes_first =
                    |&other: &Hole| left.contains(other) && distances[other.index()] > steps;
                left.contains(hole)
                    && steps / band_width == band
                    && !neighbours.of(hole).iter().any(goes_first)
            };
            let mut nearest_first = neighbours.outwards_from(last).map(|(hole, _)| hole);
            last = nearest_first.find(may_be_next)?;
            route.places[last.index()] = route.stops.len();
            route.stops.push(Stop::new(board, neighbours, last, left));
            left.toggle(last);
        }
        Some(route)
    }

    /// The index of the first stop that has a peg, given that none before `earliest` has.
    #[inline]
    pub fn front(&self, pegs: &Position, earliest: usize) -> usize {
        let last = self.stops.len() - 1;
        (earliest..last)
            .find(|&place| pegs.contains(self.stops[place].hole))
            .unwrap_or(last)
    }
}

impl Stop {
    /// While `hole` is the front, only the holes that are `left` can have pegs.
    fn new(board: &Board, neighbours: &Neighbours, hole: Hole, left: Position) -> Self {
        let near = neighbours.within(PLAY_RADIUS, hole);
        let may_have_pegs = near & left;
        let mut jumps = Vec::new();
        for from in may_have_pegs.iter() {
            let first = board.jumps().partition_point(|jump| jump.from < from);
            let from_here = board.jumps()[first..]
                .iter()
                .take_while(|jump| jump.from == from);
            for (index, jump) in (first as u32..).zip(from_here) {
                if may_have_pegs.contains(jump.over) && near.contains(jump.to) {
                    jumps.push(index);
                }
            }
        }
        Self {
            hole,
            jumps,
            surroundings: neighbours.within(OPEN_RADIUS, hole),
        }
    }
}
