//! Raises the lower bound of some problems, one move at a time.
//!
//! Each search allows only as many moves as the bound that is known. It either finds a game, which
//! is then shortest, or raises the bound by one. One more move to spare makes a search some ten times
//! as long, so all earlier searches together cost little beside the last.

use std::collections::HashSet;

use pegsol_rules::Problem;

use super::bidirectional::{Bidirectional, NextLevel, Outcome};
use crate::bitboard::Key;
use crate::context::Context;
use crate::options::cost;
use crate::options::shortest::{FORESIGHT_GROWTH, MAX_TABLE_UNITS};
use crate::planner::choose_layout;
use crate::runtime::{Budget, Interrupt, Limit, unless_out_of_memory};
use crate::shortest::chains::End;
use crate::shortest::game::Game;
use crate::sweep::{Layout, Table};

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
    /// The work of its levels so far, under all bounds.
    work: u64,
    /// The layout for a table that would prune the search, until that has been tried.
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
        let layout = choose_layout(problem, &problem.symmetries(), false);
        self.attempt = Some(Attempt {
            problem: index,
            search,
            foresight: Foresight::MoreThan(0),
            work: 0,
            table_layout: layout.filter(|layout| layout.units(problem.start()) <= MAX_TABLE_UNITS),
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
        // The table is built once the search has cost as much as the table will.
        let problem = &self.search.space.problem;
        let spent = self.work.saturating_add(level.work);
        let pays = |layout: &mut Layout| layout.work(problem.start()) <= spent;
        if let Some(layout) = self.table_layout.take_if(pays) {
            let table = Table::on_solutions(layout, problem, &context.in_memory());
            self.search.table = unless_out_of_memory(table)?;
        }

        let work_before = context.budget.work();
        let outcome = self.search.grow(level.end, max_moves, context)?;
        self.work += context.budget.work() - work_before;
        self.foresight = Foresight::MoreThan(0);
        Ok(outcome)
    }
}
