//! What a small region of the board must lose on its way to a win, under a pagoda function.
//!
//! The pegs within a region are its pattern. Watch a game through the region alone: each jump that
//! touches it takes one pattern to another, and a winning game ends in the pattern of a win. So
//! these jumps lose at least as much as the cheapest way between the two patterns, even if the holes
//! outside are always just as a jump needs them.
//!
//! ```text
//!                  the region | outside
//!   weights          1   1    |  1   1
//!   now              o   .    |  ?   ?       To empty the region, one jump must land on its second
//!   after a jump     o   o    |  .   .       hole, and another leave it. Each loses 1.
//!   after another    .   .    |  o   .
//! ```
//!
//! The loss of a jump is divided equally among the regions that it touches, so what the regions
//! must lose may be added up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::jump::Jump;
use crate::name::Name;
use crate::position::{Hole, Position};
use crate::problem::{Goal, Problem};
use crate::proof::flaw::Flaw;
use crate::proof::limits::MAX_REGION_HOLES;

/// Stands for any greater loss, and for that of a pattern which cannot win. No position has so much
/// to spare, and the sum over all regions still fits in 32 bits.
const HOPELESS: i32 = 1 << 27;

pub(super) struct Region {
    /// For each hole of the board, its bit in a pattern, or 0 if it is outside.
    bits: Vec<usize>,
    /// For each pattern, whether a winning position has it.
    wins: Vec<bool>,
    /// The jumps that have a hole in the region, each with the number of regions that it touches.
    jumps: Vec<(Jump, i32)>,
}

impl Region {
    /// The regions with these holes. `last_pegs` are the finishes of a goal of one peg anywhere, or
    /// empty if any hole may be one.
    pub fn read_all(
        problem: &Problem,
        names: &[Vec<Name>],
        last_pegs: Position,
    ) -> Result<Vec<Self>, Flaw> {
        let board = problem.board();
        let mut regions = Vec::new();
        for (index, names) in names.iter().enumerate() {
            let mut bits = vec![0; board.size()];
            for (bit, &cell) in names.iter().enumerate() {
                let hole = board.hole_named(cell).ok_or(Flaw::OffBoard { cell })?;
                if bit == MAX_REGION_HOLES || bits[hole.index()] != 0 {
                    return Err(Flaw::BadRegion { region: index + 1 });
                }
                bits[hole.index()] = 1 << bit;
            }
            let mut region = Self {
                bits,
                wins: vec![false; 1 << names.len()],
                jumps: Vec::new(),
            };
            region.mark_wins(problem, last_pegs);
            regions.push(region);
        }
        for &jump in board.jumps() {
            let is_touched = |region: &Self| region.line(jump) != 0;
            let sharers = regions.iter().filter(|region| is_touched(region)).count();
            for region in regions.iter_mut().filter(|region| is_touched(region)) {
                region.jumps.push((jump, sharers as i32));
            }
        }
        Ok(regions)
    }

    fn mark_wins(&mut self, problem: &Problem, last_pegs: Position) {
        let named: usize = problem
            .goal()
            .holes()
            .iter()
            .map(|hole| self.bit(hole))
            .sum();
        match problem.goal() {
            Goal::Any => {
                for hole in problem.board().holes() {
                    self.wins[self.bits[hole.index()]] |=
                        last_pegs.is_empty() || last_pegs.contains(hole);
                }
            }
            Goal::Exact(_) => self.wins[named] = true,
            Goal::Reach(_) => {
                for (pattern, wins) in self.wins.iter_mut().enumerate() {
                    *wins = pattern & named == named;
                }
            }
        }
    }

    /// The number of its patterns.
    pub fn patterns(&self) -> usize {
        self.wins.len()
    }

    /// What a peg on this hole adds to the pattern.
    pub fn bit(&self, hole: Hole) -> usize {
        self.bits[hole.index()]
    }

    /// What a jump toggles in the pattern.
    pub fn line(&self, jump: Jump) -> usize {
        self.bit(jump.from) | self.bit(jump.over) | self.bit(jump.to)
    }

    /// For each pattern, the least loss on the way to a win. No jump may gain under `weights`.
    ///
    /// This is Dijkstra's method, which takes jumps back from the winning patterns.
    pub fn least_losses(&self, weights: &[i16]) -> Vec<i32> {
        let mut steps = Vec::new();
        for &(jump, sharers) in &self.jumps {
            let [from, over, to] = jump.holes().map(|hole| i32::from(weights[hole.index()]));
            let (line, landed) = (self.line(jump), self.bit(jump.to));
            steps.push((line, landed, (from + over - to) / sharers));
        }
        let mut least = vec![HOPELESS; self.patterns()];
        let mut queue = BinaryHeap::new();
        for pattern in (0..self.patterns()).filter(|&pattern| self.wins[pattern]) {
            least[pattern] = 0;
            queue.push((Reverse(0), pattern));
        }
        while let Some((Reverse(loss), pattern)) = queue.pop() {
            if loss > least[pattern] {
                continue;
            }
            for &(line, landed, share) in &steps {
                let before = pattern ^ line;
                if pattern & line == landed && loss + share < least[before] {
                    least[before] = loss + share;
                    queue.push((Reverse(loss + share), before));
                }
            }
        }
        least
    }
}
