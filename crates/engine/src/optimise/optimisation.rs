//! The search for the best game of one problem, or of several.
//!
//! The problems take turns that grow, so a hard one keeps no easy one waiting. They share their best
//! game, so each need only show that it has no better.

use std::collections::HashSet;

use pegsol_rules::{Goal, Jump, MarkedPeg, Position, Problem};

use super::candidate::{Candidate, Shared, play_to_dead_end};
use super::objective::{NO_GAME, Objective};
use super::pass::Best;
use super::peg_tables::PegTables;
use super::small_board;
use crate::answer::{Decision, Refutation};
use crate::context::Context;
use crate::options::optimise::MAX_SMALL_BOARD;
use crate::runtime::Limit;
use crate::solve::Solver;

/// What an [`Optimisation`] has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Optimum {
    /// There is a game of the kind that was asked for.
    Game(BestGame),
    /// There is none.
    Impossible(Refutation),
}

/// The best game that was found, and how good it is known to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestGame {
    /// The start of the problem that it belongs to.
    pub start: Position,
    /// Its jumps.
    pub jumps: Vec<Jump>,
    /// No game has a better score. If this one has it, it is proved optimal.
    pub bound: usize,
    /// What ended the search before that was proved.
    pub stopped: Option<Limit>,
}

/// A search that goes on turn by turn, and has an answer after each.
pub struct Optimisation {
    objective: Objective,
    marked: Vec<MarkedPeg>,
    candidates: Vec<Candidate>,
    best: Best,
    has_begun: bool,
}

impl Optimisation {
    /// The search for the best game of any of `problems`.
    ///
    /// There must be at least one. They must share a board, and have different starts with equally
    /// many pegs. Marked pegs must be on each start, and need an objective that heeds the goal.
    pub fn new(problems: &[Problem], objective: Objective, marked: &[MarkedPeg]) -> Self {
        assert!(!problems.is_empty() && (marked.is_empty() || objective.heeds_goal()));
        let mut candidates = Vec::new();
        for problem in problems {
            let goal = if objective.heeds_goal() {
                problem.goal()
            } else {
                Goal::Any
            };
            candidates.push(Candidate::new(problem.with_goal(goal), objective));
        }
        Self {
            objective,
            marked: marked.to_vec(),
            candidates,
            best: Best::NONE,
            has_begun: false,
        }
    }

    /// Takes in a decision that is known already, on the start of the first problem with any goal.
    pub fn learn(&mut self, goal: Goal, decision: &Decision) {
        let candidate = &mut self.candidates[0];
        let start = candidate.problem.start();
        if goal == candidate.problem.goal() {
            candidate.learn(
                decision.clone(),
                self.objective,
                &self.marked,
                &mut self.best,
            );
        } else if let Decision::Solved(jumps) = decision
            && !self.objective.heeds_goal()
        {
            let jumps = play_to_dead_end(candidate.problem.board(), start, jumps.clone());
            self.best.offer(self.objective, start, jumps);
        }
    }

    /// Takes turns until the best game is proved, or the budget runs out.
    pub fn run(
        mut self,
        solver: &mut Solver,
        peg_tables: &mut PegTables,
        context: &Context,
    ) -> Result<Optimum, Limit> {
        while self.take_turn(solver, peg_tables, context) {}
        self.finish()
    }

    /// Gives a turn to each problem that may have a better game, and says whether there was one.
    pub fn take_turn(
        &mut self,
        solver: &mut Solver,
        peg_tables: &mut PegTables,
        context: &Context,
    ) -> bool {
        let context = &context.in_memory();
        if !self.has_begun {
            self.has_begun = true;
            self.search_small_board();
            self.drop_symmetric_candidates();
        }
        let mut shared = Shared {
            objective: self.objective,
            marked: &self.marked,
            best: &mut self.best,
            solver,
            peg_tables,
            context,
        };
        let mut has_worked = false;
        for candidate in &mut self.candidates {
            if candidate.stopped.is_none() && candidate.is_open(shared.best) {
                candidate.stopped = candidate.take_turn(&mut shared).err();
                has_worked = true;
            }
        }
        has_worked
    }

    /// On a small board, a look at all positions takes less than any other method's preparations.
    fn search_small_board(&mut self) {
        let problems: Vec<&Problem> = self.candidates.iter().map(|each| &each.problem).collect();
        let first = problems[0];
        let has_one_goal = problems.iter().all(|other| other.goal() == first.goal());
        let follows_pegs = !self.marked.is_empty() || self.objective.follows_moves();
        if first.board().size() > MAX_SMALL_BOARD || !has_one_goal || follows_pegs {
            return;
        }
        if let Some((start, jumps)) = small_board::best_game(&problems, self.objective) {
            self.best.offer(self.objective, start, jumps);
        }
        for candidate in &mut self.candidates {
            candidate.bound = self.best.cost;
        }
    }

    /// Of the open problems that the symmetries make alike, keeps the first.
    fn drop_symmetric_candidates(&mut self) {
        let open = self
            .candidates
            .iter()
            .filter(|candidate| candidate.is_open(&self.best));
        if open.count() < 2 {
            return;
        }
        let board = self.candidates[0].problem.board().clone();
        let mut symmetries = board.symmetries().to_vec();
        symmetries.retain(|symmetry| self.marked.iter().all(|peg| peg.is_kept_by(symmetry)));
        let mut covered = HashSet::new();
        self.candidates.retain(|Candidate { problem, .. }| {
            let ends = [problem.start(), problem.goal().holes()];
            if covered.contains(&ends) {
                return false;
            }
            for symmetry in &symmetries {
                covered.insert(ends.map(|pegs| symmetry.position(pegs)));
            }
            true
        });
    }

    /// The jumps of the best game so far, if there is one, and whether it is proved optimal.
    pub fn best_so_far(&self) -> Option<(&[Jump], bool)> {
        let is_open = |candidate: &Candidate| candidate.is_open(&self.best);
        let is_optimal = !self.candidates.iter().any(is_open);
        (self.best.cost != NO_GAME).then_some((&self.best.jumps, is_optimal))
    }

    /// The answer after the turns so far, which must have gone on until there were no more.
    pub fn finish(mut self) -> Result<Optimum, Limit> {
        let first = &self.candidates[0].problem;
        if self.best.cost == NO_GAME && !self.objective.heeds_goal() {
            let jumps = play_to_dead_end(first.board(), first.start(), Vec::new());
            self.best.offer(self.objective, first.start(), jumps);
        }
        let mut bound = self.best.cost;
        let mut stopped = None;
        for candidate in self
            .candidates
            .iter()
            .filter(|candidate| candidate.is_open(&self.best))
        {
            bound = bound.min(candidate.bound);
            stopped = Some(
                candidate
                    .stopped
                    .expect("only a limit leaves a problem open"),
            );
        }
        if self.best.cost != NO_GAME {
            let Best { start, jumps, .. } = self.best;
            let bound = bound.unsigned_abs() as usize;
            return Ok(Optimum::Game(BestGame {
                start,
                jumps,
                bound,
                stopped,
            }));
        }
        match stopped {
            Some(limit) => Err(limit),
            None => Ok(Optimum::Impossible(self.refutation())),
        }
    }

    /// The one argument that covers all problems, which have no game.
    fn refutation(&self) -> Refutation {
        if self
            .candidates
            .iter()
            .all(|candidate| !candidate.problem.class_allows())
        {
            return Refutation::Class;
        }
        match &self.candidates[..] {
            [only] => only.refutation().cloned().unwrap_or(Refutation::Search),
            _ => Refutation::Search,
        }
    }
}
