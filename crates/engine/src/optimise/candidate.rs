//! One of the problems whose games compete, and the turns that the methods take on it.
//!
//! | Objective | The solver | Passes | One sweep, when the rest has paid for it |
//! |---|---|---|---|
//! | Any solution | decides it | for marked pegs | finds the positions that passes keep to |
//! | Fewest moves | gives a game to shorten | for marked pegs | the same |
//! | Longest sweep | gives a first game | yes, from both ends | the same |
//! | Fewest pegs | decides whether one can be left | yes | is a census, whose last layer is the answer |
//! | Most pegs | | yes | is a census, whose first dead end is the answer |
//!
//! On one row, the fewest pegs need none of these: the search along the row finds them at once.

use std::ops::ControlFlow;

use pegsol_rules::{Board, Goal, Jump, MarkedPeg, Position, Problem, toggle_all};

use super::objective::{Cost, NO_GAME, Objective};
use super::pass::{Best, Pass};
use super::peg_tables::{Lookup, PegTables};
use crate::answer::{Counting, Decision, Refutation};
use crate::clearing::Clearing;
use crate::context::Context;
use crate::count::{census, list};
use crate::method::PositionSet;
use crate::options::optimise::{
    BOLD_SWEEP_RANK, FIRST_WIDTH, SOLVER_LEAD, SWEEP_RANK, WIDTH_GROWTH,
};
use crate::options::planner::SWEEP_WAIT_SHARE;
use crate::planner::{choose_layout, long_row};
use crate::runtime::{Limit, unless_short_of_memory};
use crate::shortest::{End, reversals, shorten_within};
use crate::solve::Solver;
use crate::sweep::{Layout, Table};

/// What the candidates of one question share.
pub struct Shared<'a> {
    pub objective: Objective,
    pub marked: &'a [MarkedPeg],
    pub best: &'a mut Best,
    pub solver: &'a mut Solver,
    pub peg_tables: &'a mut PegTables,
    pub context: &'a Context,
}

pub struct Candidate {
    /// If the objective ignores the goal, this has the goal of one peg.
    pub problem: Problem,
    /// None of its games costs less.
    pub bound: Cost,
    /// What has ended its turns.
    pub stopped: Option<Limit>,
    /// The solver's decision, which takes no account of marked pegs.
    decision: Option<Decision>,
    turns: u32,
    /// The work of its passes.
    spent: u64,
    width: usize,
    has_swept: bool,
    winning: Option<Table>,
}

impl Candidate {
    pub fn new(problem: Problem, objective: Objective) -> Self {
        Self {
            bound: objective.least_cost(problem.start().len()),
            problem,
            stopped: None,
            decision: None,
            turns: 0,
            spent: 0,
            width: FIRST_WIDTH,
            has_swept: false,
            winning: None,
        }
    }

    /// Whether it may yet have a better game.
    pub fn is_open(&self, best: &Best) -> bool {
        self.bound < best.cost
    }

    /// Why no game at all reaches the goal, if that is known.
    pub fn refutation(&self) -> Option<&Refutation> {
        match &self.decision {
            Some(Decision::Impossible(refutation)) => Some(refutation),
            _ => None,
        }
    }

    pub fn take_turn(&mut self, shared: &mut Shared) -> Result<(), Limit> {
        shared.context.budget.check()?;
        let outcome = if shared.objective.heeds_goal() {
            self.take_turn_for_goal(shared)
        } else {
            self.take_turn_for_dead_end(shared)
        };
        self.turns += 1;
        if outcome.is_err() || !self.is_open(shared.best) {
            self.winning = None;
        }
        outcome
    }

    fn take_turn_for_goal(&mut self, shared: &mut Shared) -> Result<(), Limit> {
        let work = Solver::turn_work(&self.problem, self.turns);
        self.ask_solver(work, shared)?;
        let Some(Decision::Solved(jumps)) = &mut self.decision else {
            return Ok(());
        };
        if shared.objective == Objective::FewestMoves && shared.marked.is_empty() {
            let shortest = shorten_within(&self.problem, jumps.clone(), work, shared.context);
            self.bound = self
                .bound
                .max(shared.objective.cost_of(shortest.lower_bound));
            jumps.clone_from(&shortest.game.jumps);
            shared
                .best
                .offer(shared.objective, self.problem.start(), shortest.game.jumps);
            return shortest.stopped.map_or(Ok(()), Err);
        }

        if shared.objective == Objective::LongestSweep
            && shared.marked.is_empty()
            && self.winning.is_none()
        {
            for sweep_rank in [BOLD_SWEEP_RANK, SWEEP_RANK] {
                unless_short_of_memory(self.run_passes_from_goal(sweep_rank, shared))?;
            }
        }
        let has_fitted = self.run_pass(shared)?;
        if self.is_open(shared.best) && !self.has_swept {
            self.build_table_if_due(has_fitted, shared.context)?;
            if self.winning.is_some() {
                return Ok(());
            }
        }
        if has_fitted {
            Ok(())
        } else {
            Err(Limit::Memory)
        }
    }

    fn take_turn_for_dead_end(&mut self, shared: &mut Shared) -> Result<(), Limit> {
        let wants_fewest = shared.objective == Objective::FewestPegs;
        if wants_fewest && let Some(row) = long_row(&self.problem) {
            let start = self.problem.start();
            let jumps = row.longest_game(&shared.context.budget)?;
            self.bound = shared.objective.cost_of(start.len() - jumps.len());
            shared.best.offer(shared.objective, start, jumps);
            return Ok(());
        }
        if wants_fewest && self.turns == 0 {
            self.look_up_fewest_pegs(shared)?;
            if self.is_open(shared.best) && Clearing::suits(&self.problem) {
                // A large board is cleared in far less work than even the first pass takes.
                let work = Solver::turn_work(&self.problem, 0);
                unless_short_of_memory(self.ask_solver(work, shared))?;
            }
        }
        let work_before = shared.context.budget.work();
        let has_fitted = self.run_pass(shared)?;
        if wants_fewest && self.bound == 1 && self.is_open(shared.best) {
            let work = if has_fitted {
                self.spent.saturating_mul(SOLVER_LEAD)
            } else {
                u64::MAX
            };
            unless_short_of_memory(self.ask_solver(work, shared))?;
        }
        if self.is_open(shared.best) && !self.has_swept {
            unless_short_of_memory(self.take_census_if_due(has_fitted, shared))?;
        }
        if wants_fewest {
            let work = shared.context.budget.work() - work_before;
            shared.peg_tables.add_work(&self.problem, work);
        }
        if has_fitted {
            Ok(())
        } else {
            Err(Limit::Memory)
        }
    }

    fn look_up_fewest_pegs(&mut self, shared: &mut Shared) -> Result<(), Limit> {
        if !self.problem.class_allows() {
            self.learn(
                Decision::Impossible(Refutation::Class),
                shared.objective,
                shared.marked,
                shared.best,
            );
        }
        let start = self.problem.start();
        let fewest = match shared.peg_tables.look_up(&self.problem, shared.context)? {
            Lookup::MoreThan(pegs) => pegs + 1,
            Lookup::Best(line) => {
                let pegs = start.len() - line.len();
                shared.best.offer(shared.objective, start, line);
                pegs
            }
        };
        self.bound = self.bound.max(fewest.min(start.len()) as Cost);
        Ok(())
    }

    fn ask_solver(&mut self, work: u64, shared: &mut Shared) -> Result<(), Limit> {
        if self.decision.is_none()
            && let Some(decision) =
                shared
                    .solver
                    .solve_within(&self.problem, work, shared.context)?
        {
            self.learn(decision, shared.objective, shared.marked, shared.best);
        }
        Ok(())
    }

    /// Takes in the decision on its problem.
    pub fn learn(
        &mut self,
        decision: Decision,
        objective: Objective,
        marked: &[MarkedPeg],
        best: &mut Best,
    ) {
        let start = self.problem.start();
        match &decision {
            Decision::Solved(jumps) => {
                let jumps = until_goal(&self.problem, jumps);
                if marked.iter().all(|peg| peg.allows(jumps)) {
                    best.offer(objective, start, jumps.to_vec());
                }
            }
            Decision::Impossible(_) if objective.heeds_goal() => self.bound = NO_GAME,
            Decision::Impossible(_) if objective == Objective::FewestPegs => {
                self.bound = self.bound.max(start.len().min(2) as Cost);
            }
            Decision::Impossible(_) => {}
        }
        self.decision = Some(decision);
    }

    /// Runs the next pass if it may be of use, and says whether the memory was enough.
    fn run_pass(&mut self, shared: &mut Shared) -> Result<bool, Limit> {
        if !self.is_open(shared.best) {
            return Ok(true);
        }
        let symmetries = if shared.marked.is_empty() {
            self.problem.symmetries()
        } else {
            Vec::new()
        };
        let pass = Pass {
            objective: shared.objective,
            marked: shared.marked,
            problem: &self.problem,
            end: End::Start,
            symmetries: &symmetries,
            winning: self.winning.as_ref().map(|table| table as &dyn PositionSet),
            width: self.width,
            sweep_rank: SWEEP_RANK,
            floor: self.bound,
        };
        let work_before = shared.context.budget.work();
        let Some(bound) = unless_short_of_memory(pass.run(shared.best, shared.context))? else {
            return Ok(false);
        };
        self.spent += shared.context.budget.work() - work_before;
        self.bound = self.bound.max(bound);
        self.width = self.width.saturating_mul(WIDTH_GROWTH);
        Ok(true)
    }

    /// A long sweep needs an open board, so it tends to come last. A pass from the goal meets it
    /// first, where one from the start would have to lay it out blindly.
    fn run_passes_from_goal(&self, sweep_rank: i64, shared: &mut Shared) -> Result<(), Limit> {
        for reversal in &reversals(&self.problem) {
            let pass = Pass {
                objective: shared.objective,
                marked: &[],
                problem: reversal,
                end: End::Goal,
                symmetries: &reversal.symmetries(),
                winning: None,
                width: self.width,
                sweep_rank,
                floor: self.bound,
            };
            pass.run(shared.best, shared.context)?;
        }
        Ok(())
    }

    /// The layout for a sweep, once the next pass would cost more than its share of one, or no
    /// longer fits.
    fn layout_if_due(&mut self, has_fitted: bool) -> Option<Layout> {
        let layout = choose_layout(&self.problem, &self.problem.symmetries(), false);
        let next_pass = self.spent.saturating_mul(WIDTH_GROWTH as u64);
        let is_due = |layout: &Layout| {
            !has_fitted || layout.work(self.problem.start()) / SWEEP_WAIT_SHARE <= next_pass
        };
        self.has_swept = layout.as_ref().is_none_or(is_due);
        layout.filter(|_| self.has_swept)
    }

    fn build_table_if_due(&mut self, has_fitted: bool, context: &Context) -> Result<(), Limit> {
        if let Some(layout) = self.layout_if_due(has_fitted) {
            self.winning =
                unless_short_of_memory(Table::on_solutions(layout, &self.problem, context))?;
        }
        Ok(())
    }

    fn take_census_if_due(&mut self, has_fitted: bool, shared: &mut Shared) -> Result<(), Limit> {
        // A census by breadth-first search needs less memory than a pass does.
        if self.layout_if_due(has_fitted).is_none() && has_fitted {
            return Ok(());
        }
        let census = census(&self.problem, Counting::default(), shared.context);
        let mut with_dead_ends = census.layers.iter().filter(|layer| layer.dead_ends > 0);
        let layer = match (shared.objective, census.stopped) {
            (Objective::MostPegs, _) => with_dead_ends.next(),
            (_, None) => with_dead_ends.next_back(),
            (_, Some(_)) => None,
        };
        let Some(layer) = layer else {
            return Err(census.stopped.expect("a whole census has a dead end"));
        };
        self.bound = shared.objective.cost_of(layer.pegs);
        if self.is_open(shared.best) {
            let jumps = game_to_dead_end(&self.problem, layer.jumps, shared)?;
            shared
                .best
                .offer(shared.objective, self.problem.start(), jumps);
        }
        Ok(())
    }
}

/// The jumps of a solution up to where it first meets the goal, which is where a game ends.
fn until_goal<'a>(problem: &Problem, jumps: &'a [Jump]) -> &'a [Jump] {
    let mut position = problem.start();
    let mut played = 0;
    while !problem.goal().is_met(position) {
        position = jumps[played].toggle(position);
        played += 1;
    }
    &jumps[..played]
}

/// Some game that is stuck after so many jumps, which a census has shown to exist.
fn game_to_dead_end(
    problem: &Problem,
    jumps: usize,
    shared: &mut Shared,
) -> Result<Vec<Jump>, Limit> {
    let mut end = problem.start();
    let mut find_dead_end = |position| {
        end = position;
        match problem.board().legal_jumps(position).next() {
            Some(_) => ControlFlow::Continue(()),
            None => ControlFlow::Break(()),
        }
    };
    list(
        problem,
        Counting::default(),
        jumps,
        shared.context,
        &mut find_dead_end,
    )?;
    match shared
        .solver
        .solve(&problem.with_goal(Goal::Exact(end)), shared.context)?
    {
        Decision::Solved(jumps) => Ok(jumps),
        Decision::Impossible(_) => unreachable!("the census has reached this position"),
    }
}

/// Plays the first legal jump again and again, after some `jumps` from `start`.
pub fn play_to_dead_end(board: &Board, start: Position, mut jumps: Vec<Jump>) -> Vec<Jump> {
    let mut position = toggle_all(start, &jumps);
    while let Some(jump) = board.legal_jumps(position).next() {
        position = jump.toggle(position);
        jumps.push(jump);
    }
    jumps
}
