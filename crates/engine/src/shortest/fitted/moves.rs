//! Lists the moves from a position, each with the ranking's estimate of the moves to come after it.
//!
//! The jumps of a move are followed depth first, with a stack of our own.

use super::course::Course;
use super::ranking::Ranking;
use super::windows;
use crate::bitboard::{Key, mix};
use crate::options::cost;
use crate::shortest::chains::End;

/// A peg needs so many jumps to go round a loop, which it can then also do the other way round.
const SHORTEST_LOOP: usize = 3;
/// No first jump gets more than one part in this many of the moves.
const MIN_SHARES: usize = 32;
const CACHE_SLOTS: usize = 1 << 12;

pub struct Move<'a, const N: usize> {
    pub jumps: &'a [usize],
    /// The position after it, and the number of its pegs.
    pub pegs: Key<N>,
    pub peg_count: usize,
    pub estimate: i32,
}

/// One thread's scratch space for listing moves.
pub struct MoveLister<'a, const N: usize> {
    course: &'a Course<N>,
    end: End,
    ranking: &'a Ranking,
    last_pegs: usize,
    /// About the most moves that are listed for one parent, shared evenly among its first jumps. On
    /// an open board, the moves that can be taken back are beyond counting.
    max_moves: usize,
    /// The move that is being followed, and the slots after those of its jumps that have any after
    /// them.
    jumps: Vec<usize>,
    slots: Vec<u32>,
    stack: Vec<Step<N>>,
    /// The hashes of some long moves, so that two ways round a loop are not both followed.
    cache: Vec<u64>,
    parents: u64,
    /// The work of all moves so far.
    pub work: u64,
}

/// A jump that is still to be tried.
struct Step<const N: usize> {
    jump: usize,
    /// The jumps of its move before it, the position after them, and the weight of its patterns.
    depth: usize,
    pegs: Key<N>,
    weight: i32,
}

impl<'a, const N: usize> MoveLister<'a, N> {
    pub fn new(course: &'a Course<N>, end: End, ranking: &'a Ranking, max_moves: usize) -> Self {
        Self {
            course,
            end,
            ranking,
            last_pegs: course.last_pegs(end),
            max_moves,
            jumps: Vec::new(),
            slots: Vec::new(),
            stack: Vec::new(),
            cache: vec![0; CACHE_SLOTS],
            parents: 0,
            work: 0,
        }
    }

    /// Shows `visit` the moves from a position that has more pegs than the course ends with.
    pub fn for_each(&mut self, parent: Key<N>, visit: &mut dyn FnMut(&Move<N>)) {
        let Course { graph, windows, .. } = self.course;
        let chains = graph.chains(self.end);
        let parent_pegs = parent.len();
        self.begin(parent);
        self.work += cost::MOVE_PARENT_PEG * parent_pegs as u64;

        let moves_per_jump = self.max_moves / self.stack.len().max(MIN_SHARES);
        let mut moves_left = 0;
        while let Some(step) = self.stack.pop() {
            for jump in self.jumps.drain(step.depth..) {
                windows::apply(windows.of_jump(jump), &mut self.slots);
            }
            moves_left = match step.depth {
                0 => moves_per_jump,
                _ => moves_left.saturating_sub(1),
            };
            let pegs = step.pegs ^ graph.movegen.line(step.jump);
            if step.depth + 1 >= SHORTEST_LOOP && self.is_repeat(pegs, step.jump) {
                continue;
            }
            let toggles = windows.of_jump(step.jump);
            let weight = step.weight + self.ranking.change(&self.slots, toggles);
            let peg_count = parent_pegs - step.depth - 1;
            self.work += cost::MOVE_ESTIMATE;
            self.jumps.push(step.jump);
            visit(&Move {
                jumps: &self.jumps,
                pegs,
                peg_count,
                estimate: weight + self.ranking.of_pegs(peg_count),
            });

            let steps_before = self.stack.len();
            if moves_left > 0 && peg_count > self.last_pegs {
                for jump in chains.after(step.jump, pegs) {
                    self.stack.push(Step {
                        jump,
                        depth: step.depth + 1,
                        pegs,
                        weight,
                    });
                }
            }
            // Most moves end here, and then the slots need not change at all.
            if self.stack.len() > steps_before {
                windows::apply(toggles, &mut self.slots);
            } else {
                self.jumps.pop();
            }
        }
    }

    fn begin(&mut self, parent: Key<N>) {
        self.parents += 1;
        self.jumps.clear();
        self.course.windows.find_slots(&parent.0, &mut self.slots);
        let weight = self.ranking.of_patterns(&self.slots);
        self.course.graph.movegen.for_each_jump(parent, |jump| {
            self.stack.push(Step {
                jump,
                depth: 0,
                pegs: parent,
                weight,
            });
        });
    }

    /// Whether a move from this parent has led to `pegs` before, with its peg on the same hole.
    fn is_repeat(&mut self, pegs: Key<N>, jump: usize) -> bool {
        let landing = self.course.graph.chains(self.end).landing(jump);
        let hash = mix(pegs.hash() ^ landing.index() as u64);
        // The place in the cache must not depend on the parents that this thread has had before.
        let cached = &mut self.cache[(hash >> 32) as usize % CACHE_SLOTS];
        let stamped = hash ^ self.parents;
        std::mem::replace(cached, stamped) == stamped
    }
}
