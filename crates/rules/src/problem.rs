//! Problems and their goals, with what the class alone says about them.

use std::collections::HashMap;

use crate::automorphisms;
use crate::board::Board;
use crate::jump::Jump;
use crate::position::{Hole, Position};
use crate::span::Span;
use crate::symmetry::Symmetry;

/// The positions that win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// One peg, anywhere.
    Any,
    /// Pegs on exactly these holes.
    Exact(Position),
    /// Pegs on these holes, whatever else is left.
    Reach(Position),
}

impl Goal {
    /// Whether `position` wins.
    #[inline]
    pub fn is_met(&self, position: Position) -> bool {
        match *self {
            Self::Any => position.len() == 1,
            Self::Exact(pegs) => position == pegs,
            Self::Reach(pegs) => position.contains_all(pegs),
        }
    }

    /// The holes that the goal names. There are none for [`Goal::Any`].
    #[inline]
    pub const fn holes(&self) -> Position {
        match *self {
            Self::Any => Position::EMPTY,
            Self::Exact(pegs) | Self::Reach(pegs) => pegs,
        }
    }

    /// The fewest pegs that a winning position has.
    #[inline]
    pub fn fewest_pegs(&self) -> usize {
        match self {
            Self::Any => 1,
            Self::Exact(pegs) | Self::Reach(pegs) => pegs.len(),
        }
    }
}

/// A board, a start and a goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    board: Board,
    start: Position,
    goal: Goal,
}

impl Problem {
    /// The problem of playing from `start` to `goal` on `board`.
    ///
    /// # Panics
    ///
    /// Panics if the start or the goal holds a hole that the board lacks.
    pub fn new(board: Board, start: Position, goal: Goal) -> Self {
        assert!(
            board.full().contains_all(start | goal.holes()),
            "holes of another board"
        );
        Self { board, start, goal }
    }

    /// The board.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The pegs at the start.
    #[inline]
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The goal.
    #[inline]
    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// This problem with another start.
    pub fn with_start(&self, start: Position) -> Self {
        Self::new(self.board.clone(), start, self.goal)
    }

    /// This problem with another goal.
    pub fn with_goal(&self, goal: Goal) -> Self {
        Self::new(self.board.clone(), self.start, goal)
    }

    /// The problem from the goal's complement to the start's, if the goal is one position.
    ///
    /// The jumps that solve one of the two solve the other in reverse order.
    pub fn reversed(&self) -> Option<Self> {
        let Goal::Exact(finish) = self.goal else {
            return None;
        };
        Some(Self {
            board: self.board.clone(),
            start: self.board.complement(finish),
            goal: Goal::Exact(self.board.complement(self.start)),
        })
    }

    /// Whether every jump is legal in its turn, and the last position wins.
    pub fn is_solved_by(&self, jumps: &[Jump]) -> bool {
        let mut position = self.start;
        for jump in jumps {
            let is_on_board = self.board.jumps().binary_search(jump).is_ok();
            if !is_on_board || !jump.is_legal(&position) {
                return false;
            }
            position = jump.toggle(position);
        }
        self.goal.is_met(position)
    }

    /// Those of [`Board::symmetries`] that keep both the start and the goal. The identity comes first.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        self.board
            .symmetries()
            .iter()
            .filter(|symmetry| symmetry.keeps(self.start) && symmetry.keeps(self.goal.holes()))
            .cloned()
            .collect()
    }

    /// Those of [`Board::symmetries`] that keep the winning positions which the class allows. They
    /// need not keep the start. The identity comes first.
    pub fn goal_symmetries(&self) -> Vec<Symmetry> {
        let kept = match self.goal {
            Goal::Any => self.finishes().into_iter().collect(),
            goal => goal.holes(),
        };
        let all = self.board.symmetries().iter();
        all.filter(|symmetry| symmetry.keeps(kept))
            .cloned()
            .collect()
    }

    /// Every symmetry that keeps both the start and the goal, unless a network has too many.
    pub fn all_symmetries(&self) -> Option<Vec<Symmetry>> {
        if self.board.lattice().is_some() {
            return Some(self.symmetries());
        }
        let kept = [self.start, self.goal.holes()];
        automorphisms::group(self.board.size(), self.board.jumps(), &kept).list()
    }

    /// The holes on which the class of the start allows a last peg.
    pub fn finishes(&self) -> Vec<Hole> {
        let class = self.board.class(self.start);
        self.board
            .holes()
            .filter(|&hole| self.board.class(hole.into()) == class)
            .collect()
    }

    /// Whether some winning position has the class of the start. If none has, the problem is
    /// impossible.
    pub fn class_allows(&self) -> bool {
        let residue = |position| self.board.class(position).residue();
        match self.goal {
            Goal::Any => !self.finishes().is_empty(),
            Goal::Exact(pegs) => residue(self.start ^ pegs).is_empty(),
            Goal::Reach(pegs) => {
                // Any of the other holes may keep a peg. So some choice of them has to make up the
                // difference in class between the start and the goal's pegs.
                let other_holes = self.board.complement(pegs);
                let leftovers: Span = other_holes
                    .iter()
                    .map(|hole| residue(hole.into()))
                    .collect();
                leftovers.reduce(residue(self.start ^ pegs)).is_empty()
            }
        }
    }

    /// The holes such that the class allows the goal from a start with only that hole empty.
    pub fn vacancies(&self) -> Vec<Hole> {
        let full = self.board.full();
        // Vacancies of one class have the same answer, so each class is tested once.
        let mut answers = HashMap::new();
        let mut vacancies = Vec::new();
        for hole in self.board.holes() {
            let is_allowed = *answers
                .entry(self.board.class(hole.into()))
                .or_insert_with(|| self.with_start(full - hole.into()).class_allows());
            if is_allowed {
                vacancies.push(hole);
            }
        }
        vacancies
    }
}
