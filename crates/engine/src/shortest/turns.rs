//! Gives all searches turns, until the two bounds meet.

use pegsol_rules::Problem;

use super::endgame::Endgame;
use super::exact::RisingBound;
use super::fitted::FittedSearch;
use super::game::{Game, Shortest};
use super::jump_beams;
use super::record::{ENTRY, GameRecord, Record};
use super::schedule::{Schedule, Turn};
use crate::context::{Context, Resumable};
use crate::external::Checkpointer;
use crate::runtime::{Interrupt, Limit, Reporter, Stage, unless_out_of_memory};

pub struct Searches<'a, const N: usize> {
    problems: &'a [Problem],
    best: &'a mut Shortest,
    context: &'a Context,
    schedule: Schedule,
    exact: RisingBound<N>,
    /// It is made at its first turn, which small problems never reach.
    fitted: Option<FittedSearch<N>>,
    jump_round: usize,
    endgame: Endgame,
    /// The searches that have run out of memory, or do not suit the goal.
    ended: Vec<Turn>,
}

impl<'a, const N: usize> Searches<'a, N> {
    pub fn new(problems: &'a [Problem], best: &'a mut Shortest, context: &'a Context) -> Self {
        Self {
            problems,
            best,
            context,
            schedule: Schedule::FIRST,
            exact: RisingBound::new(problems),
            fitted: None,
            jump_round: 0,
            endgame: Endgame::NEW,
            ended: Vec::new(),
        }
    }

    /// Takes turns until the best game is proved shortest, or it is interrupted.
    pub fn run(&mut self) -> Result<(), Interrupt> {
        self.best.lower_bound = self.exact.lower_bound();
        while self.gap() > 0 {
            self.context.take_step(self, Self::take_turn)?;
        }
        self.end(Turn::Exact);
        self.end(Turn::Fitted);
        Ok(())
    }

    /// The moves between the two bounds.
    fn gap(&self) -> usize {
        self.best.game.moves().saturating_sub(self.best.lower_bound)
    }

    fn take_turn(&mut self) -> Result<(), Interrupt> {
        let (at_least, best) = (self.best.lower_bound, self.best.game.moves());
        let stage = Stage::Shortest { at_least, best };
        self.context.reporter.progress(stage, at_least, best);
        // The two bounds are all that is worth telling, whichever search has the turn.
        let context = &self.context.with_reporter(Reporter::default());
        let turn = self.next_turn()?;
        let work_before = context.budget.work();
        let outcome = unless_out_of_memory(self.step(turn, context))?;
        let work = context.budget.work() - work_before;
        self.schedule.note_work(turn, work, self.gap());
        match outcome {
            Some(Some(game)) if game.moves() < self.best.lower_bound => {
                let fault = "a game is shorter than the lower bound";
                return Err(context.broken_invariant(fault).into());
            }
            Some(Some(game)) => {
                self.best.game = game;
                self.endgame = Endgame::NEW;
                self.schedule.note_improvement(turn);
            }
            Some(None) => {}
            // With the memory of the fitted beams, the last exact search may yet fit.
            None if turn == Turn::Exact && self.gap() == 1 && self.fitted.is_some() => {
                self.end(Turn::Fitted);
            }
            None => self.end(turn),
        }
        self.best.lower_bound = self.exact.lower_bound();
        // The budget is checked last, so that the bound which the start shows at a glance is given
        // even if the time is up.
        match self.gap() {
            0 => Ok(()),
            _ => context.budget.check_slice(0),
        }
    }

    /// It fails if no search can do more in the memory that it has.
    fn next_turn(&mut self) -> Result<Turn, Limit> {
        let has_exact = !self.ended.contains(&Turn::Exact);
        if has_exact
            && let Some(work) = self.schedule.exact_credit()
            && self.exact.can_step_within(work, &self.context.budget)?
        {
            return Ok(Turn::Exact);
        }
        // Beams that cannot widen may still gain from more training, but they would never end.
        let is_stuck = self
            .fitted
            .as_ref()
            .is_some_and(FittedSearch::has_filled_memory);
        if !has_exact && is_stuck && !self.context.budget.has_time_limit() {
            return Err(Limit::Memory);
        }
        let is_open = |turn: &Turn| {
            !self.ended.contains(turn)
                && (*turn != Turn::Endgame || self.endgame.is_open(&self.best.game))
        };
        let others = [Turn::JumpBeams, Turn::Fitted, Turn::Endgame].into_iter();
        let other = self.schedule.furthest_behind(others.filter(is_open));
        other
            .or(has_exact.then_some(Turn::Exact))
            .ok_or(Limit::Memory)
    }

    /// One step of a search, which gives a game if it has found a shorter one.
    fn step(&mut self, turn: Turn, context: &Context) -> Result<Option<Game>, Interrupt> {
        let (problem, game) = (self.problem_of_best(), &self.best.game);
        let max_moves = game.moves() - 1;
        match turn {
            Turn::Exact => self.exact.take_step(context),
            Turn::Endgame => self.endgame.take_step::<N>(problem, game, context),
            Turn::JumpBeams => {
                let found =
                    jump_beams::run_round::<N>(problem, self.jump_round, max_moves, context)?;
                self.jump_round += 1;
                let start = problem.start();
                Ok(found.map(|jumps| Game { start, jumps }))
            }
            Turn::Fitted => {
                if self.fitted.is_none() {
                    self.begin_fitted()?;
                }
                match &mut self.fitted {
                    Some(fitted) => Ok(fitted.take_step(max_moves, context)?),
                    None => Ok(None),
                }
            }
        }
    }

    fn problem_of_best(&self) -> &'a Problem {
        let mut problems = self.problems.iter();
        let problem = problems.find(|problem| problem.start() == self.best.game.start);
        problem.expect("the game is of one of the problems")
    }

    fn begin_fitted(&mut self) -> Result<(), Limit> {
        let budget = &self.context.budget;
        let Some(mut fitted) = FittedSearch::new(self.problems, budget)? else {
            self.end(Turn::Fitted);
            return Ok(());
        };
        if let Some(checkpointer) = self.context.checkpointer() {
            fitted.resume(checkpointer, budget)?;
        }
        self.fitted = Some(fitted);
        Ok(())
    }

    /// Gives a search no more turns, and frees its memory.
    fn end(&mut self, turn: Turn) {
        self.ended.push(turn);
        match turn {
            Turn::Exact => self.exact.abandon_search(),
            Turn::Fitted => self.fitted = None,
            Turn::JumpBeams | Turn::Endgame => {}
        }
    }

    /// Goes on from the checkpoint, if that has an entry for these turns.
    pub fn resume(&mut self, checkpointer: &Checkpointer) -> Result<(), Limit> {
        if let Some((record, _)) = checkpointer.load::<Record>(ENTRY)? {
            let Some(game) = record.game.to_game(self.problems) else {
                return Err(checkpointer.reject("its best game does not solve its problem"));
            };
            checkpointer.require(record.endgame.is_possible(), "its endgame makes no sense")?;
            self.best.game = game;
            self.schedule = record.schedule;
            self.jump_round = record.jump_round.into();
            self.endgame = record.endgame;
        }
        self.exact.resume(checkpointer, self.context)?;
        let is_below = self.exact.lower_bound() <= self.best.game.moves();
        checkpointer.require(is_below, "its lower bound is above its best game")
    }
}

impl<const N: usize> Resumable for Searches<'_, N> {
    fn save(&mut self, checkpointer: &Checkpointer) -> Result<(), Limit> {
        let record = Record {
            game: GameRecord::new(&self.best.game),
            schedule: self.schedule,
            jump_round: self.jump_round as u8,
            endgame: self.endgame,
        };
        if self.gap() == 0 {
            FittedSearch::<N>::forget(checkpointer);
        }
        checkpointer.save(ENTRY, &record, Vec::new())?;
        self.exact.save(checkpointer)?;
        match &mut self.fitted {
            Some(fitted) => fitted.save(checkpointer, &self.context.budget.without_stop()),
            None => Ok(()),
        }
    }
}
