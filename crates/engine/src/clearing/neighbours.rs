//! The neighbours of each hole, kept in a table because the search asks for them all the time.

use std::collections::VecDeque;
use std::iter;

use pegsol_rules::{Board, Hole, Position};

pub struct Neighbours(Vec<Vec<Hole>>);

impl Neighbours {
    pub fn new(board: &Board) -> Self {
        let of_hole = |hole| board.neighbours(hole).collect();
        Self(board.holes().map(of_hole).collect())
    }

    #[inline]
    pub fn of(&self, hole: Hole) -> &[Hole] {
        &self.0[hole.index()]
    }

    /// The holes that are connected to `centre`, each with its steps from there, the nearest first.
    pub fn outwards_from(&self, centre: Hole) -> impl Iterator<Item = (Hole, usize)> {
        let mut seen = Position::from(centre);
        let mut queue = VecDeque::from([(centre, 0)]);
        iter::from_fn(move || {
            let (hole, steps) = queue.pop_front()?;
            for &neighbour in self.of(hole) {
                if !seen.contains(neighbour) {
                    seen.insert(neighbour);
                    queue.push_back((neighbour, steps + 1));
                }
            }
            Some((hole, steps))
        })
    }

    /// The holes that are at most `radius` steps from `centre`.
    pub fn within(&self, radius: usize, centre: Hole) -> Position {
        self.outwards_from(centre)
            .take_while(|&(_, steps)| steps <= radius)
            .map(|(hole, _)| hole)
            .collect()
    }
}
