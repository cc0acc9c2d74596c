//! `table`: all of a board's problems of one vacancy, or of two.
//!
//! A table leaves out the problems that the class forbids. Of those that the board's symmetries
//! make alike, it keeps the first in the order of the holes. If the objective ignores the goal, it
//! has one problem for each start.

use std::collections::{HashMap, HashSet};
use std::slice;

use pegsol_engine::{Context, Objective, Optimisation, Solver};
use pegsol_notation::write_holes;
use pegsol_rules::{Board, Class, Goal, Hole, MarkedPeg, Position, Problem, Symmetry, toggle_all};
use serde::Serialize;

use crate::answer::{Best, Solution, Verdict};
use crate::session::Session;

/// Each round of shortening allows this many times the work of the one before.
const WORK_GROWTH: u64 = 8;

/// What a table is about.
#[derive(Clone, Copy, Debug)]
pub struct TableQuestion<'a> {
    /// The board.
    pub board: &'a Board,
    /// Whether its problems go from two vacancies to pegs on the same two holes, and not from one
    /// vacancy to one peg.
    pub pairs: bool,
    /// The game that is wanted of each.
    pub objective: Objective,
    /// The marked pegs. Their holes are never vacant.
    pub marked: &'a [MarkedPeg],
}

/// The answer to `table`.
#[derive(Clone, Debug, Serialize)]
pub struct TableAnswer {
    /// The problems, in the order of their holes.
    pub problems: Vec<TableEntry>,
}

/// A problem of a table.
#[derive(Clone, Debug, Serialize)]
pub struct TableEntry {
    /// The empty holes at the start, as `--vacate` takes them.
    pub vacate: String,
    /// The pegs at the end, as `--finish` takes them, unless the objective ignores the goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finish: Option<String>,
    /// The answer.
    #[serde(flatten)]
    pub best: Best,
    /// The vacancy and the finish; or, in a table of pairs, the two vacancies. With no finish, it
    /// has the vacancy twice. Those of the problem come first, and then their images under the
    /// symmetries. It is empty for the best of a table.
    #[serde(skip)]
    pub orbit: Vec<[Hole; 2]>,
}

impl Session {
    /// Answers each problem of a table.
    pub fn table(&mut self, question: TableQuestion, context: &Context) -> TableAnswer {
        let board = question.board;
        let orbits = question.orbits();
        let problems: Vec<Problem> = orbits
            .iter()
            .map(|orbit| question.problem(orbit[0]))
            .collect();
        let answers = match question.objective {
            Objective::AnySolution | Objective::FewestMoves if question.marked.is_empty() => {
                self.solve_each(&problems, question.objective, context)
            }
            _ => self.optimise_each(&problems, question, context),
        };

        let mut entries = Vec::new();
        for ((orbit, problem), best) in orbits.into_iter().zip(problems).zip(answers) {
            entries.push(TableEntry {
                vacate: write_holes(board, board.complement(problem.start())),
                finish: question
                    .objective
                    .heeds_goal()
                    .then(|| write_holes(board, problem.goal().holes())),
                best,
                orbit,
            });
        }
        TableAnswer { problems: entries }
    }

    /// Answers only one problem of a table: one whose game is the best of all, under the objective.
    ///
    /// Its score and its bound speak for the whole board. If no problem has a game, or none was
    /// found, the verdict does too, and the entry names the table's first problem.
    pub fn best_of_table(&mut self, question: TableQuestion, context: &Context) -> TableAnswer {
        let board = question.board;
        let heeds_goal = question.objective.heeds_goal();
        let orbits = question.orbits();
        let Some(first) = orbits.first().map(|orbit| question.problem(orbit[0])) else {
            return TableAnswer {
                problems: Vec::new(),
            };
        };
        // A single vacancy is one problem with all its finishes at once.
        let mut starts = HashSet::new();
        let mut problems = Vec::new();
        for &holes in orbits.iter().flatten() {
            let problem = question.problem(holes);
            if starts.insert(problem.start()) {
                let goal = if question.pairs {
                    problem.goal()
                } else {
                    Goal::Any
                };
                problems.push(problem.with_goal(goal));
            }
        }

        let mut best = self.best_of(&problems, question.objective, question.marked, context);
        match &best.verdict {
            Verdict::Solved(solution) => {
                let end = toggle_all(best.problem.start(), solution.jumps());
                best.problem = best.problem.with_goal(Goal::Exact(end));
            }
            _ => best.problem = first,
        }
        let entry = TableEntry {
            vacate: write_holes(board, board.complement(best.problem.start())),
            finish: heeds_goal.then(|| write_holes(board, best.problem.goal().holes())),
            best,
            orbit: Vec::new(),
        };
        TableAnswer {
            problems: vec![entry],
        }
    }

    fn solve_each(
        &mut self,
        problems: &[Problem],
        objective: Objective,
        context: &Context,
    ) -> Vec<Best> {
        let mut verdicts = Vec::new();
        for (problem, decision) in problems
            .iter()
            .zip(self.solver.solve_all(problems, context))
        {
            verdicts.push(Verdict::new(problem, decision));
        }
        if objective == Objective::FewestMoves {
            shorten_each(problems, &mut verdicts, context);
        }
        problems
            .iter()
            .zip(verdicts)
            .map(|(problem, verdict)| Best::of_verdict(problem, verdict))
            .collect()
    }

    fn optimise_each(
        &mut self,
        problems: &[Problem],
        question: TableQuestion,
        context: &Context,
    ) -> Vec<Best> {
        let TableQuestion {
            objective, marked, ..
        } = question;
        let mut searches = Vec::new();
        for problem in problems {
            searches.push(Optimisation::new(
                slice::from_ref(problem),
                objective,
                marked,
            ));
        }
        // Under a time limit the problems take turns, so that a hard one keeps no easy one waiting.
        // Otherwise each has all the memory to itself.
        let mut takes_turns = context.budget.has_time_limit();
        while takes_turns {
            takes_turns = false;
            for search in &mut searches {
                takes_turns |= search.take_turn(&mut self.solver, &mut self.peg_tables, context);
            }
        }
        let mut answers = Vec::new();
        for (problem, search) in problems.iter().zip(searches) {
            let optimum = search.run(&mut self.solver, &mut self.peg_tables, context);
            answers.push(Best::new(
                slice::from_ref(problem),
                objective,
                marked,
                optimum,
            ));
        }
        answers
    }
}

/// Gives each solved problem its fewest moves. Those that the budget does not reach keep a bound.
fn shorten_each(problems: &[Problem], verdicts: &mut [Verdict], context: &Context) {
    // Under a time limit the problems take turns, so that a hard one keeps no easy one waiting.
    // Each turn starts afresh, which would be a waste if there is time for all.
    let mut work = if context.budget.has_time_limit() {
        Solver::FIRST_TURN
    } else {
        u64::MAX
    };
    loop {
        let mut is_finished = true;
        for (problem, verdict) in problems.iter().zip(verdicts.iter_mut()) {
            if let Verdict::Solved(solution) = verdict
                && needs_another_turn(solution)
            {
                *solution = solution.shortened(problem, work, context);
                is_finished &= !needs_another_turn(solution);
            }
        }
        if is_finished {
            return;
        }
        work = work.saturating_mul(WORK_GROWTH);
    }
}

fn needs_another_turn(solution: &Solution) -> bool {
    !solution.is_proved_shortest() && solution.stop().is_none()
}

impl TableQuestion<'_> {
    /// The holes of each problem, as an entry has them.
    fn orbits(&self) -> Vec<Vec<[Hole; 2]>> {
        let board = self.board;
        let heeds_goal = self.objective.heeds_goal();
        let mut all = match (self.pairs, heeds_goal) {
            (false, true) => vacancies_with_finishes(board),
            (false, false) => board.holes().map(|hole| [hole, hole]).collect(),
            // The class decides whether any position can be played to its complement.
            (true, true) if board.class(board.full()) != board.class(Position::EMPTY) => Vec::new(),
            (true, _) => pairs(board),
        };
        all.retain(|&holes| {
            self.marked
                .iter()
                .all(|peg| !self.vacant(holes).contains(peg.start))
        });

        let mut generators = board.group().generators().to_vec();
        generators.retain(|symmetry| self.marked.iter().all(|peg| peg.is_kept_by(symmetry)));
        let mut covered = HashSet::new();
        let mut orbits = Vec::new();
        for [first, second] in all {
            let is_covered = covered.contains(&[first, second])
                || (self.pairs && covered.contains(&[second, first]));
            if !is_covered {
                orbits.push(orbit([first, second], &generators, &mut covered));
            }
        }
        orbits
    }

    fn vacant(&self, holes: [Hole; 2]) -> Position {
        if self.pairs {
            Position::from_iter(holes)
        } else {
            holes[0].into()
        }
    }

    fn problem(&self, holes: [Hole; 2]) -> Problem {
        let vacant = self.vacant(holes);
        let finish = if self.pairs { vacant } else { holes[1].into() };
        Problem::new(
            self.board.clone(),
            self.board.complement(vacant),
            Goal::Exact(finish),
        )
    }
}

/// Two holes and all their images, which are added to those that are `covered`.
fn orbit(
    holes: [Hole; 2],
    generators: &[Symmetry],
    covered: &mut HashSet<[Hole; 2]>,
) -> Vec<[Hole; 2]> {
    covered.insert(holes);
    let mut orbit = vec![holes];
    let mut done = 0;
    while let Some(&holes) = orbit.get(done) {
        for symmetry in generators {
            let image = holes.map(|hole| symmetry.hole(hole));
            if covered.insert(image) {
                orbit.push(image);
            }
        }
        done += 1;
    }
    orbit
}

/// Each vacancy, with each finish that has the class of that start.
fn vacancies_with_finishes(board: &Board) -> Vec<[Hole; 2]> {
    let mut holes_by_class: HashMap<Class, Vec<Hole>> = HashMap::new();
    for hole in board.holes() {
        holes_by_class
            .entry(board.class(hole.into()))
            .or_default()
            .push(hole);
    }
    let mut all = Vec::new();
    for vacancy in board.holes() {
        let class = board.class(board.complement(vacancy.into()));
        for &finish in holes_by_class.get(&class).into_iter().flatten() {
            all.push([vacancy, finish]);
        }
    }
    all
}

fn pairs(board: &Board) -> Vec<[Hole; 2]> {
    let mut pairs = Vec::new();
    for first in board.holes() {
        for second in board.holes().filter(|&second| second > first) {
            pairs.push([first, second]);
        }
    }
    pairs
}
