//! Where the fitted beams start and where they must end, as seen from either end.

use std::collections::HashSet;

use pegsol_rules::{Goal, Position, Problem, Symmetry};

use super::windows::Windows;
use crate::bitboard::Key;
use crate::shortest::chains::End;
use crate::shortest::graph::MoveGraph;

/// The way from any of some starts to any position that meets their goal.
pub struct Course<const N: usize> {
    pub graph: MoveGraph<N>,
    pub windows: Windows,
    /// The symmetries that keep the goal, and take each start to a start.
    pub symmetries: Vec<Symmetry>,
    /// The first keys of a search from the start, and those of one from the goal.
    from_start: Vec<Key<N>>,
    from_goal: Vec<Key<N>>,
}

impl<const N: usize> Course<N> {
    /// The course of some problems that differ only in their starts. There is none if their goal
    /// is to reach some holes, because too many positions meet that.
    pub fn new(problems: &[Problem]) -> Option<Self> {
        let board = problems[0].board();
        let goal = problems[0].goal();
        let wins: Vec<Position> = match goal {
            Goal::Reach(_) => return None,
            Goal::Exact(pegs) => vec![pegs],
            Goal::Any => {
                let finishes: Position = problems.iter().flat_map(Problem::finishes).collect();
                finishes.iter().map(Position::from).collect()
            }
        };
        let starts: HashSet<Position> = problems.iter().map(Problem::start).collect();
        let mut symmetries = board.symmetries().to_vec();
        symmetries.retain(|symmetry| {
            let keeps_a_start = |&start: &Position| starts.contains(&symmetry.position(start));
            symmetry.keeps(goal.holes()) && starts.iter().all(keeps_a_start)
        });
        Some(Self {
            graph: MoveGraph::new(board, &symmetries),
            windows: Windows::new(board),
            symmetries,
            from_start: Vec::from_iter(problems.iter().map(|problem| Key::new(problem.start()))),
            from_goal: Vec::from_iter(wins.iter().map(|&win| Key::new(board.complement(win)))),
        })
    }

    /// The first keys of a search from this end. They have equally many pegs.
    pub fn origins(&self, end: End) -> &[Key<N>] {
        match end {
            End::Start => &self.from_start,
            End::Goal => &self.from_goal,
        }
    }

    /// The pegs in the keys with which a search from this end must finish.
    pub fn last_pegs(&self, end: End) -> usize {
        self.graph.board.size() - self.origins(end.opposite())[0].len()
    }

    /// How many pegs of a key are out of place, if the search from this end finishes with it.
    pub fn stray_pegs(&self, end: End, key: Key<N>) -> usize {
        // The origins of the other end are complements: they have pegs where this key must not.
        let strays = self
            .origins(end.opposite())
            .iter()
            .map(|&origin| (key & origin).len());
        strays.min().unwrap_or(0)
    }
}
