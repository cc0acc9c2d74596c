//! Grows puzzles that have a single solution.
//!
//! It takes jumps back from a win, depth first, and keeps a position only if that still has one
//! solution. Solutions count as one if a symmetry of the problem makes them alike, or if they
//! differ only in the order of jumps that share no hole.
//!
//! A game can be a thousand jumps long, so each search here keeps a stack of its own.

use std::collections::HashMap;
use std::vec;

use pegsol_engine::{Budget, Limit, Reservation};
use pegsol_rules::{Hole, Jump, Position, Problem, Symmetry};

use super::backwards::{Candidates, jumps_leading_to, winning_positions};
use super::random::Random;

/// The jumps that may be tested for one puzzle. A count ends the search at the same point on every
/// machine, which a time would not.
const MAX_EFFORT: u64 = 250_000_000;
/// The effort of visiting a position, beside that of testing its jumps.
const EFFORT_PER_POSITION: u64 = 40;
/// The cache is emptied when it holds this many positions.
const MAX_CACHED: usize = 200_000;
const ATTEMPTS_PER_CANDIDATE: usize = 200;
const MIN_ATTEMPTS: usize = 2000;
/// The positions that one attempt may try, for each peg.
const TRIES_PER_PEG: usize = 12;

/// Why a search ended early.
enum Halt {
    /// The candidates so far are all that this seed gives.
    EffortSpent,
    Limit(Limit),
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// A position on the stack of a depth-first search.
struct Frame {
    pegs: Position,
    untried: vec::IntoIter<Jump>,
}

/// A way to play that is yet to be followed.
struct Branch {
    pegs: Position,
    played: Vec<Jump>,
    /// The sleep set: jumps that an earlier branch has tried, and that share no hole with those
    /// played since. To play one here would only repeat that branch in another order.
    asleep: Vec<Jump>,
}

pub struct UniqueSearch<'a> {
    setting: &'a Problem,
    budget: &'a Budget,
    /// Whether each position can be won.
    cache: HashMap<Position, bool>,
    cache_memory: Reservation,
    effort: u64,
}

impl<'a> UniqueSearch<'a> {
    pub fn new(setting: &'a Problem, budget: &'a Budget) -> Result<Self, Limit> {
        Ok(Self {
            setting,
            budget,
            cache: HashMap::new(),
            cache_memory: budget.reserve(0)?,
            effort: 0,
        })
    }

    /// Up to `count` starts of `size` pegs.
    pub fn candidates(
        &mut self,
        size: usize,
        count: usize,
        random: &mut Random,
    ) -> Result<Candidates, Limit> {
        let ends = winning_positions(self.setting);
        let mut candidates = Candidates::new();
        for _ in 0..(ATTEMPTS_PER_CANDIDATE * count).max(MIN_ATTEMPTS) {
            let end = random.pick(&ends).unwrap_or_default();
            match self.grow(end, size, random) {
                Ok(found) => candidates.extend(found),
                Err(Halt::EffortSpent) => break,
                Err(Halt::Limit(limit)) => return Err(limit),
            }
            if candidates.len() == count {
                break;
            }
        }
        Ok(candidates)
    }

    /// Up to `count` of some solvable starts: those that have a single solution.
    pub fn keep_unique(
        &mut self,
        starts: Vec<Position>,
        count: usize,
    ) -> Result<Vec<Position>, Limit> {
        self.effort = 0;
        let mut kept = Vec::new();
        for start in starts {
            match self.has_one_solution(start) {
                Ok(true) => kept.push(start),
                Ok(false) => {}
                Err(Halt::EffortSpent) => break,
                Err(Halt::Limit(limit)) => return Err(limit),
            }
            if kept.len() == count {
                break;
            }
        }
        Ok(kept)
    }

    /// Makes one attempt to grow `end` to `size` pegs, and gives that start with its solution.
    fn grow(
        &mut self,
        end: Position,
        size: usize,
        random: &mut Random,
    ) -> Result<Option<(Position, Vec<Jump>)>, Halt> {
        let board = self.setting.board();
        let mut frame_of = |pegs| Frame {
            pegs,
            untried: random.shuffled(jumps_leading_to(board, pegs)).into_iter(),
        };
        let mut stack = vec![frame_of(end)];
        // These are the jumps that lead from each frame to the next.
        let mut taken_back = Vec::new();
        let mut tries_left = TRIES_PER_PEG * size;

        while tries_left > 0
            && let Some(frame) = stack.last_mut()
        {
            let Some(jump) = frame.untried.next() else {
                stack.pop();
                taken_back.pop();
                continue;
            };
            tries_left -= 1;
            let pegs = jump.toggle(frame.pegs);
            if !self.has_one_solution(pegs)? {
                continue;
            }
            if pegs.len() < size {
                taken_back.push(jump);
                stack.push(frame_of(pegs));
            } else if !self.setting.goal().is_met(pegs) {
                taken_back.push(jump);
                taken_back.reverse();
                return Ok(Some((pegs, taken_back)));
            }
        }
        Ok(None)
    }

    /// Whether all solutions from a solvable start count as one.
    fn has_one_solution(&mut self, start: Position) -> Result<bool, Halt> {
        let symmetries = self.setting.with_start(start).symmetries();
        let mut first_solution = None;
        let mut branches = vec![Branch {
            pegs: start,
            played: Vec::new(),
            asleep: Vec::new(),
        }];
        while let Some(mut branch) = branches.pop() {
            if self.setting.goal().is_met(branch.pegs) {
                let solution = canonical_form(&branch.played, &symmetries);
                if first_solution
                    .as_ref()
                    .is_some_and(|first| *first != solution)
                {
                    return Ok(false);
                }
                first_solution = Some(solution);
                continue;
            }
            for jump in self.legal_jumps(branch.pegs)? {
                let pegs = jump.toggle(branch.pegs);
                if branch.asleep.contains(&jump) || !self.can_win(pegs)? {
                    continue;
                }
                let mut asleep = branch.asleep.clone();
                asleep.retain(|&other| !share_a_hole(jump, other));
                let played = [branch.played.as_slice(), &[jump]].concat();
                branches.push(Branch {
                    pegs,
                    played,
                    asleep,
                });
                branch.asleep.push(jump);
            }
        }
        Ok(true)
    }

    /// Searches depth first for a win, and caches the answer for each position that it finishes.
    fn can_win(&mut self, start: Position) -> Result<bool, Halt> {
        let mut stack = Vec::new();
        let mut is_won = self.enter(start, &mut stack)?;
        while let Some(frame) = stack.last_mut() {
            let pegs = frame.pegs;
            // Once a win is found, every position on the stack leads to it.
            if !is_won && let Some(jump) = frame.untried.next() {
                is_won = self.enter(jump.toggle(pegs), &mut stack)?;
            } else {
                stack.pop();
                self.remember(pegs, is_won)?;
            }
        }
        Ok(is_won)
    }

    /// Puts a position on the stack unless it is cached, and says whether it is known to be won.
    fn enter(&mut self, pegs: Position, stack: &mut Vec<Frame>) -> Result<bool, Halt> {
        if let Some(&is_won) = self.cache.get(&pegs) {
            return Ok(is_won);
        }
        let untried = self.legal_jumps(pegs)?.into_iter();
        stack.push(Frame { pegs, untried });
        Ok(self.setting.goal().is_met(pegs))
    }

    fn remember(&mut self, pegs: Position, is_won: bool) -> Result<(), Limit> {
        if self.cache.len() == MAX_CACHED {
            self.cache.clear();
        }
        // The map doubles when it grows.
        let bytes = 2 * self.cache.capacity() * size_of::<(Position, bool)>();
        self.cache_memory.resize(bytes)?;
        self.cache.insert(pegs, is_won);
        Ok(())
    }

    /// The legal jumps of a position. All effort is counted here.
    fn legal_jumps(&mut self, pegs: Position) -> Result<Vec<Jump>, Halt> {
        let board = self.setting.board();
        self.effort += board.jumps().len() as u64 + EFFORT_PER_POSITION;
        self.budget.check()?;
        if self.effort > MAX_EFFORT {
            return Err(Halt::EffortSpent);
        }
        Ok(board.legal_jumps(pegs).collect())
    }
}

fn share_a_hole(first: Jump, second: Jump) -> bool {
    first
        .holes()
        .iter()
        .any(|hole| second.holes().contains(hole))
}

/// A value that is equal for solutions that count as one.
///
/// Two solutions differ only in order if each hole sees the same jumps in the same order. So the
/// value lists each hole with the jumps that touch it, under the symmetry that makes the list
/// least.
fn canonical_form(jumps: &[Jump], symmetries: &[Symmetry]) -> Vec<(Hole, [Hole; 3])> {
    let history_under = |symmetry: &Symmetry| {
        let mut history = Vec::new();
        for jump in jumps {
            let line = jump.holes().map(|hole| symmetry.hole(hole));
            history.extend(line.map(|hole| (hole, line)));
        }
        // The sort is stable, so it keeps the order of each hole's jumps.
        history.sort_by_key(|&(hole, _)| hole);
        history
    };
    symmetries
        .iter()
        .map(history_under)
        .min()
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::thread;

    use pegsol_rules::{Board, Cell, Goal, Lattice};

    use super::*;

    /// The row `oo.o.o.o…` is won by one peg that takes all the others in turn.
    #[test]
    fn a_long_game_needs_little_stack() {
        let search_long_row = || {
            let cells = (0..1001).map(|column| Cell::new(column, 0));
            let board = Board::new(Lattice::Square, cells).unwrap();
            let has_peg = |hole: &Hole| hole.index() == 0 || hole.index() % 2 == 1;
            let start: Position = board.holes().filter(has_peg).collect();
            let last_hole = Hole::new(board.size() - 1);
            let setting = Problem::new(board, start, Goal::Exact(last_hole.into()));
            let budget = Budget::default();
            let mut search = UniqueSearch::new(&setting, &budget).unwrap();
            matches!(search.has_one_solution(start), Ok(true))
        };
        let small_stack = thread::Builder::new().stack_size(64 << 10);
        assert!(small_stack.spawn(search_long_row).unwrap().join().unwrap());
    }
}
