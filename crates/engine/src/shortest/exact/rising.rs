//! Raises the lower bound of some problems, one move at a time.
//!
//! Each search allows only as many moves as the bound that is known. It either finds a game, which
//! is then shortest, or raises the bound by one. One more move to spare makes a search some ten times
//! as long, so all earlier searches together cost little beside the last.

use std::collections::HashSet;

use pegsol_rules::{Position, Problem};

use super::bidirectional::{Bidirectional, NextLevel, Outcome};
use super::patterns::{PatternDatabase, choose_holes};
use crate::bitboard::Key;
use crate::context::Context;
use crate::options::cost;
use crate::options::shortest::{FORESIGHT_GROWTH, MAX_TABLE_UNITS};
use crate::planner::choose_layout_for_class;
use crate::runtime::{Budget, Interrupt, Limit, unless_short_of_memory};
use crate::shortest::chains::End;
use crate::shortest::game::Game;
use crate::sweep::Layout;

pub struct RisingBound<const N: usize> {
    /// One of each set of problems that the symmetries make alike.
    pub(super) problems: Vec<Problem>,
    /// For each of them, no solution has fewer moves.
    pub(super) bounds: Vec<usize>,
    /// The search of a problem whose bound is the lowest.
    pub(super) attempt: Option<Attempt<N>>,
}

pub(super) struct Attempt<const N: usize> {
    pub problem: usize,
    pub search: Bidirectional<N>,
    foresight: Foresight,
    /// For each side.
    aids: Vec<Aids>,
}

/// What would prune one side. Each is tried once the side has cost as much as it will.
struct Aids {
    /// The work of the side's levels so far, under all bounds.
    spent: u64,
    pattern_holes: Option<Vec<Position>>,
    table_layout: Option<Layout>,
}

/// What is known of the work of the next level.
#[derive(Clone, Copy)]
enum Foresight {
    MoreThan(u64),
    Level(NextLevel),
}

impl<const N: usize> RisingBound<N> {
    /// The problems must share a board and a goal, which none of their starts meets.
    pub fn new(problems: &[Problem]) -> Self {
        let mut symmetries = problems[0].board().symmetries().to_vec();
        symmetries.retain(|symmetry| symmetry.keeps(problems[0].goal().holes()));
        let mut covered = HashSet::new();
        let mut distinct = Vec::new();
        for problem in problems {
            let start = problem.start();
            if !covered.contains(&start) {
                covered.extend(symmetries.iter().map(|symmetry| symmetry.position(start)));
                distinct.push(problem.clone());
            }
        }
        Self {
            bounds: vec![1; distinct.len()],
            problems: distinct,
            attempt: None,
        }
    }

    /// No solution of any of the problems has fewer moves.
    pub fn lower_bound(&self) -> usize {
        self.bounds.iter().copied().min().unwrap_or(0)
    }

    /// Frees the memory of its search. The bounds stay.
    pub fn abandon_search(&mut self) {
        self.attempt = None;
    }

    /// Whether its next step is expected to take no more than `work`.
    pub fn can_step_within(&mut self, work: u64, budget: &Budget) -> Result<bool, Limit> {
        let Some(attempt) = &mut self.attempt else {
            return Ok(true);
        };
        // To foresee a level takes time too, so it looks further than it is asked to.
        if let Foresight::MoreThan(known) = attempt.foresight
            && known < work
        {
            let limit = work.saturating_mul(FORESIGHT_GROWTH);
            let level = attempt.search.next_level(limit, budget)?;
            attempt.foresight = level.map_or(Foresight::MoreThan(limit), Foresight::Level);
        }
        Ok(matches!(attempt.foresight, Foresight::Level(level) if level.work <= work))
    }

    /// Turns to a problem, or adds a level to its search. Gives a shortest game if it finds one.
    pub fn take_step(&mut self, context: &Context) -> Result<Option<Game>, Interrupt> {
        let lowest = self.lower_bound();
        let Some(attempt) = &mut self.attempt else {
            let problem = self.bounds.iter().position(|&bound| bound == lowest);
            self.begin(problem.expect("a bound is the lowest"), &context.budget)?;
            self.drop_attempt_unless_lowest();
            return Ok(None);
        };
        match attempt.grow(lowest, context)? {
            Outcome::Met(jumps) => {
                let start = self.problems[attempt.problem].start();
                return Ok(Some(Game { start, jumps }));
            }
            Outcome::Apart => {}
            Outcome::Exhausted => {
                self.bounds[attempt.problem] += 1;
                attempt.search.restart();
                self.drop_attempt_unless_lowest();
            }
        }
        Ok(None)
    }

    pub(super) fn begin(&mut self, index: usize, budget: &Budget) -> Result<(), Limit> {
        let problem = &self.problems[index];
        budget.add_work(cost::MOVE_SPACE_JUMP * problem.board().jumps().len() as u64);
        let search = Bidirectional::new(problem, budget)?;
        let at_once = search.space.bound.to_goal(Key::new(problem.start()));
        self.bounds[index] = self.bounds[index].max(at_once);
        let aids = search
            .sides
            .iter()
            .map(|side| Aids::new(&search, side.end))
            .collect();
        self.attempt = Some(Attempt {
            problem: index,
            search,
            foresight: Foresight::MoreThan(0),
            aids,
        });
        Ok(())
    }

    fn drop_attempt_unless_lowest(&mut self) {
        let lowest = self.lower_bound();
        self.attempt
            .take_if(|attempt| self.bounds[attempt.problem] > lowest);
    }
}

impl<const N: usize> Attempt<N> {
    fn grow(&mut self, max_moves: usize, context: &Context) -> Result<Outcome, Interrupt> {
        let level = match self.foresight {
            Foresight::Level(level) => level,
            // It is asked for a step that it cannot afford only when no other search is left.
            Foresight::MoreThan(work) => NextLevel {
                end: End::Start,
                work,
            },
        };
        let aids = &mut self.aids[level.end as usize];
        aids.build_if_they_pay(&mut self.search, level, context)?;

        let work_before = context.budget.work();
        let outcome = self.search.grow(level.end, max_moves, context)?;
        aids.spent += context.budget.work() - work_before;
        self.foresight = Foresight::MoreThan(0);
        Ok(outcome)
    }
}

impl Aids {
    fn new<const N: usize>(search: &Bidirectional<N>, end: End) -> Self {
        let problem = &search.problems_of(end)[0];
        // From either side, the levels between the two ends are as large.
        let start = search.space.problem.start();
        let has_patterns = N == 1 && !search.space.reversals.is_empty();
        let is_small = |layout: &Layout| layout.units(start) <= MAX_TABLE_UNITS;
        Self {
            spent: 0,
            pattern_holes: has_patterns.then(|| choose_holes(problem.board())),
            table_layout: choose_layout_for_class(problem).filter(is_small),
        }
    }

    fn build_if_they_pay<const N: usize>(
        &mut self,
        search: &mut Bidirectional<N>,
        level: NextLevel,
        context: &Context,
    ) -> Result<(), Limit> {
        let board = search.space.problem.board().clone();
        let start = search.space.problem.start();
        let spent = self.spent.saturating_add(level.work);
        let patterns_pay = |sets: &mut Vec<Position>| {
            let work = sets
                .iter()
                .map(|&holes| PatternDatabase::work(&board, holes));
            work.sum::<u64>() <= spent
        };
        if let Some(sets) = self.pattern_holes.take_if(patterns_pay) {
            unless_short_of_memory(search.build_patterns(level.end, &sets, context))?;
        }
        let table_pays = |layout: &mut Layout| layout.work(start) <= spent;
        if let Some(layout) = self.table_layout.take_if(table_pays) {
            unless_short_of_memory(search.build_table(level.end, layout, context))?;
        }
        Ok(())
    }
}
