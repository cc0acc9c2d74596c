//! The positions of a board up to symmetry, and the moves between them, as seen from either end.

use pegsol_rules::{Board, Jump, Symmetry};

use super::chains::{Chains, End};
use crate::bitboard::{Key, KeySymmetries, MoveGen};

pub struct MoveGraph<const N: usize> {
    pub board: Board,
    pub movegen: MoveGen<N>,
    pub symmetries: KeySymmetries<N>,
    from_start: Chains<N>,
    from_goal: Chains<N>,
}

impl<const N: usize> MoveGraph<N> {
    /// `symmetries` must be a group, with the identity first.
    pub fn new(board: &Board, symmetries: &[Symmetry]) -> Self {
        Self {
            board: board.clone(),
            movegen: MoveGen::new(board),
            symmetries: KeySymmetries::new(board, symmetries),
            from_start: Chains::new(board, End::Start),
            from_goal: Chains::new(board, End::Goal),
        }
    }

    #[inline]
    pub fn chains(&self, end: End) -> &Chains<N> {
        match end {
            End::Start => &self.from_start,
            End::Goal => &self.from_goal,
        }
    }

    /// The position on the board, for a key of the search from this end.
    #[inline]
    pub fn on_board(&self, end: End, key: Key<N>) -> Key<N> {
        match end {
            End::Start => key,
            End::Goal => self.movegen.complement(key),
        }
    }

    /// The key under which the search from the other end holds the same position.
    #[inline]
    pub fn opposite(&self, key: Key<N>) -> Key<N> {
        self.symmetries.canonical(self.movegen.complement(key))
    }

    /// Finds a candidate, or an image of one, from which one move leads to `child`. Gives that
    /// parent, and adds the jumps of the move to `way`, the latest first.
    ///
    /// The searches store no parents. They trace a solution back with this.
    pub fn step_back(
        &self,
        end: End,
        child: Key<N>,
        candidates: &mut dyn Iterator<Item = Key<N>>,
        way: &mut Vec<Jump>,
    ) -> Option<Key<N>> {
        let images: Vec<Key<N>> = self.symmetries.orbit(child).collect();
        for candidate in candidates {
            if !images.iter().any(|&image| may_lead(candidate, image)) {
                continue;
            }
            for parent in self.symmetries.orbit(candidate) {
                if may_lead(parent, child)
                    && let Some(jumps) = self.find_move(end, parent, child)
                {
                    way.extend(jumps.iter().rev().map(|&jump| self.board.jumps()[jump]));
                    return Some(parent);
                }
            }
        }
        None
    }

    /// The jumps of a move from `parent` to `child`, found by depth-first search.
    fn find_move(&self, end: End, parent: Key<N>, child: Key<N>) -> Option<Vec<usize>> {
        // Each jump that is still to be tried, with the position and the number of jumps before it.
        let first_jumps = self.movegen.legal_jumps(parent).into_iter().rev();
        let mut stack: Vec<(usize, Key<N>, usize)> =
            first_jumps.map(|jump| (jump, parent, 0)).collect();
        let mut jumps = Vec::new();
        while let Some((jump, before, depth)) = stack.pop() {
            jumps.truncate(depth);
            jumps.push(jump);
            let pegs = before ^ self.movegen.line(jump);
            if pegs == child {
                return Some(jumps);
            }
            if may_lead(pegs, child) {
                for next in self.chains(end).after(jump, pegs).rev() {
                    stack.push((next, pegs, jumps.len()));
                }
            }
        }
        None
    }
}

/// A move fills at most one hole, which rules out nearly all parents at a glance.
fn may_lead<const N: usize>(parent: Key<N>, child: Key<N>) -> bool {
    (child & !parent).len() <= 1
}
