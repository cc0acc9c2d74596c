//! The exact search: levels of whole moves, from the start and from the goal, until they meet.
//!
//! ```text
//!     start -> 1 move -> 2 moves -> ... f moves      g moves ... <- 1 move <- goal
//! ```
//!
//! A shortest solution of `f + g` moves passes through a position that is on level `f` from the
//! start and on level `g` from the goal. So its invariant is this: while the two last levels share
//! no position, no solution has `f + g` moves or fewer.

use std::ops::ControlFlow;
use std::slice;

use pegsol_rules::{Jump, Position, Problem};

use super::bloom::BloomFilter;
use super::expander::MoveExpander;
use super::patterns::PatternDatabase;
use super::side::Side;
use crate::bitboard::{GoalTest, Key};
use crate::context::Context;
use crate::frontier::{StoredFrontier, expand, make_room};
use crate::options::{cost, shortest};
use crate::runtime::{Budget, Interrupt, Limit};
use crate::shortest::chains::End;
use crate::shortest::space::MoveSpace;
use crate::sweep::{Layout, Table};

pub struct Bidirectional<const N: usize> {
    pub space: MoveSpace<N>,
    /// By [`End`]. There is none from the goal if too many positions meet that.
    pub(super) sides: Vec<Side<N>>,
}

/// What one more level has shown.
pub enum Outcome {
    /// This is a shortest solution.
    Met(Vec<Jump>),
    /// No solution has [`Bidirectional::moves`] or fewer.
    Apart,
    /// No solution has the most moves that were allowed, or fewer.
    Exhausted,
}

/// The side to grow next, and the work that this is expected to take.
#[derive(Clone, Copy)]
pub struct NextLevel {
    pub end: End,
    pub work: u64,
}

impl<const N: usize> Bidirectional<N> {
    /// The start must not meet the goal, and its class must allow a solution.
    pub fn new(problem: &Problem, budget: &Budget) -> Result<Self, Limit> {
        let space = MoveSpace::new(problem);
        let mut sides = vec![Side::new(
            End::Start,
            slice::from_ref(problem),
            &space,
            budget,
        )?];
        if !space.reversals.is_empty() {
            sides.push(Side::new(End::Goal, &space.reversals, &space, budget)?);
        }
        Ok(Self { space, sides })
    }

    /// The problems at whose starts one side begins. They have one goal, and one class.
    pub fn problems_of(&self, end: End) -> &[Problem] {
        match end {
            End::Start => slice::from_ref(&self.space.problem),
            End::Goal => &self.space.reversals,
        }
    }

    /// Prunes one side by the table of the winning positions of its problems from now on.
    pub fn build_table(
        &mut self,
        end: End,
        layout: Layout,
        context: &Context,
    ) -> Result<(), Limit> {
        let problems = self.problems_of(end);
        let starts: Vec<Position> = problems.iter().map(Problem::start).collect();
        let table = Table::winning_after(&starts, layout, &problems[0], context)?;
        self.sides[end as usize].table = Some(table);
        Ok(())
    }

    /// Bounds one side by a pattern database for each set of holes from now on. There must be a side
    /// from the goal.
    pub fn build_patterns(
        &mut self,
        end: End,
        sets: &[Position],
        context: &Context,
    ) -> Result<(), Limit> {
        let MoveSpace {
            problem, reversals, ..
        } = &self.space;
        let (board, budget) = (problem.board(), &context.budget);
        let finish = |reversal: &Problem| board.complement(reversal.start());
        let other_end: Vec<Position> = match end {
            End::Start => reversals.iter().map(finish).collect(),
            End::Goal => vec![problem.start()],
        };
        self.sides[end as usize].patterns = budget.threads().map(sets.len(), &|index| {
            PatternDatabase::new(board, sets[index], end, &other_end, budget, context.backend)
        })?;
        Ok(())
    }

    /// Goes back to no moves. It keeps its tables and the pagoda functions that it has learnt.
    pub fn restart(&mut self) {
        for side in &mut self.sides {
            side.levels.truncate(1);
            side.saved.clear();
        }
    }

    /// The moves that the two sides have made between them.
    pub fn moves(&self) -> usize {
        self.sides.iter().map(Side::moves).sum()
    }

    /// The side whose next level takes the least work, unless that is more than `max_work`.
    pub fn next_level(
        &mut self,
        max_work: u64,
        budget: &Budget,
    ) -> Result<Option<NextLevel>, Limit> {
        // The limit grows in steps, so that the dearer side is never looked at for long.
        let mut limit = shortest::FIRST_FORESIGHT.min(max_work);
        loop {
            let mut levels = Vec::new();
            for side in &mut self.sides {
                let (end, work) = (side.end, side.foresee_work(&self.space, limit, budget)?);
                levels.extend(work.map(|work| NextLevel { end, work }));
            }
            let cheapest = levels.into_iter().min_by_key(|level| level.work);
            if cheapest.is_some() || limit == max_work {
                return Ok(cheapest);
            }
            limit = limit
                .saturating_mul(shortest::FORESIGHT_GROWTH)
                .min(max_work);
        }
    }

    /// Adds a level to one side. It holds only positions that may lie on a solution of at most
    /// `max_moves`, which must be the same at each call until the next restart.
    pub fn grow(
        &mut self,
        end: End,
        max_moves: usize,
        context: &Context,
    ) -> Result<Outcome, Interrupt> {
        debug_assert!(self.moves() < max_moves);
        let (space, budget) = (&self.space, &context.budget);
        make_room(
            self.sides.iter_mut().flat_map(|side| &mut side.levels),
            context,
        )?;
        if self.sides[end as usize].table.is_none() {
            self.sides[end as usize].learn(space, budget)?;
        }
        let is_last = self.moves() + 1 == max_moves;
        let side = &self.sides[end as usize];
        let other = self.sides.get(end.opposite() as usize);

        // The last level would be the largest of all, so it keeps only what may meet the other side.
        let other_side = match other {
            Some(other) if is_last => Some(opposites(other.last(), space, budget)?),
            _ => None,
        };
        let expander = MoveExpander {
            space,
            side,
            moves_left: max_moves - side.levels.len(),
            other_side,
            backend: context.backend,
        };
        let level = next_level(&expander, context)?;
        let meeting = find_meeting(&level, other, space, context)?;
        let is_exhausted = is_last || level.is_empty();
        self.sides[end as usize].levels.push(level);

        Ok(match meeting {
            Some(key) => {
                match self.solution_through(self.space.graph.on_board(end, key), budget)? {
                    Some(jumps) => Outcome::Met(jumps),
                    None => return Err(context.broken_invariant("a level lacks a parent").into()),
                }
            }
            None if is_exhausted => Outcome::Exhausted,
            None => Outcome::Apart,
        })
    }

    /// The solution through a position that is on both last levels.
    fn solution_through(
        &self,
        middle: Key<N>,
        budget: &Budget,
    ) -> Result<Option<Vec<Jump>>, Limit> {
        let mut jumps = Vec::new();
        for side in &self.sides {
            let key = self.space.graph.on_board(side.end, middle);
            let Some(way) = side.way_back(&self.space, key, &budget.without_stop())? else {
                return Ok(None);
            };
            jumps.extend(way);
            if side.end == End::Start {
                jumps.reverse();
            }
        }
        Ok(Some(jumps))
    }
}

/// The keys under which the other side would hold the positions of a level.
fn opposites<const N: usize>(
    level: &StoredFrontier<N>,
    space: &MoveSpace<N>,
    budget: &Budget,
) -> Result<BloomFilter, Limit> {
    let mut filter = BloomFilter::with_capacity(level.len(), budget)?;
    level.for_each_run(budget, &mut |entries| {
        for entry in entries {
            filter.insert(space.graph.opposite(entry.key));
        }
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(filter)
}

/// The children of a side's last level, without those that its latest levels have already.
fn next_level<const N: usize>(
    expander: &MoveExpander<N>,
    context: &Context,
) -> Result<StoredFrontier<N>, Interrupt> {
    let (side, budget) = (expander.side, &context.budget);
    let mut level = expand(side.last(), context, &|parents, sink| {
        let jumps = expander.add_children(parents, sink);
        budget.add_work(cost::MOVE_JUMP * N as u64 * jumps);
    })?;
    let latest = &side.levels[side.levels.len().saturating_sub(shortest::LEVELS_COMPARED)..];
    level.retain(context, &|entries| {
        let mut is_new = vec![true; entries.len()];
        for earlier in latest {
            earlier.look_up(entries, budget, &mut |index, ()| is_new[index] = false)?;
        }
        Ok(is_new)
    })?;
    Ok(level)
}

/// The least key of a new level that is on the other side's last level, or that wins if there is no
/// other side.
fn find_meeting<const N: usize>(
    level: &StoredFrontier<N>,
    other: Option<&Side<N>>,
    space: &MoveSpace<N>,
    context: &Context,
) -> Result<Option<Key<N>>, Interrupt> {
    let goal = GoalTest::new(space.problem.goal());
    let other_in_memory = match other.map(Side::last) {
        Some(other) => match other.in_memory() {
            Some(in_memory) => Some(in_memory),
            None => return find_meeting_on_disk(level, other, space, context),
        },
        None => None,
    };
    let meets = |&key: &Key<N>| match other_in_memory {
        Some(other) => other.contains(space.graph.opposite(key)),
        None => goal.is_met(key),
    };
    let first_by_shard = level.map_shards(&context.budget, &|entries| {
        Ok(entries.iter().map(|entry| entry.key).find(meets))
    })?;
    Ok(first_by_shard.into_iter().flatten().min())
}

/// A lookup on disk is quick only for the keys of one shard, so the opposites become a frontier too.
fn find_meeting_on_disk<const N: usize>(
    level: &StoredFrontier<N>,
    other: &StoredFrontier<N>,
    space: &MoveSpace<N>,
    context: &Context,
) -> Result<Option<Key<N>>, Interrupt> {
    let opposites = expand(level, context, &|entries, sink| {
        for entry in entries {
            sink.add(space.graph.opposite(entry.key));
        }
    })?;
    let least_by_shard = opposites.map_shards(&context.budget, &|entries| {
        let mut met = Vec::new();
        other.look_up(entries, &context.budget, &mut |index, ()| {
            met.push(space.graph.opposite(entries[index].key));
        })?;
        Ok(met.into_iter().min())
    })?;
    Ok(least_by_shard.into_iter().flatten().min())
}
