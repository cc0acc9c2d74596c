//! What can be done in place of an impossible problem. All that it suggests has been solved.
//!
//! Nobody has asked for it, so it must not keep the verdict waiting. Each search has a bound on its
//! work, and what it has not solved by then is left out.

use std::slice;

use pegsol_engine::{Context, Decision, Objective, Optimisation, PegTables, Solver};
use pegsol_rules::{Goal, Hole, Jump, Position, Problem, Symmetry, toggle_all};

/// The most problems that are tried, not counting their images under symmetry.
const MAX_TRIED: usize = 24;
/// The work of a problem's first turn, for each hole of the board, and its growth in each later one.
const WORK_PER_HOLE: u64 = 250_000;
const WORK_GROWTH: u64 = 8;
/// No new turn is begun after this much work, once there is something to suggest; and while there
/// is nothing.
const WORK_FOR_MORE: u64 = 15_000_000;
const WORK_FOR_ANY: u64 = 500_000_000;

/// The game that leaves the fewest pegs, of those that were found.
#[derive(Clone, Debug)]
pub struct BestLine {
    /// Its jumps.
    pub jumps: Vec<Jump>,
    /// Whether no game leaves fewer.
    pub is_optimal: bool,
}

/// The holes on which a game from the start was found to leave its last peg. The goal's own is not
/// tried.
pub fn solvable_finishes(problem: &Problem, context: &Context) -> Position {
    let candidates = Position::from_iter(problem.finishes()) - problem.goal().holes();
    if candidates.is_empty() {
        return Position::EMPTY;
    }
    // Most lost games cannot be played to one peg at all. One search then rules out every hole.
    let anywhere = problem.with_goal(Goal::Any);
    let Some(first) = last_peg(&anywhere, context) else {
        return Position::EMPTY;
    };
    let symmetries = anywhere.symmetries();
    let known = orbit(first, &symmetries);
    let ending_on = |hole: Hole| problem.with_goal(Goal::Exact(hole.into()));
    solvable(candidates, known, &symmetries, &ending_on, context)
}

/// The hole on which a solution was found to leave a peg.
fn last_peg(problem: &Problem, context: &Context) -> Option<Hole> {
    match Solver::default().solve_within(problem, WORK_FOR_ANY, context) {
        Ok(Some(Decision::Solved(jumps))) if problem.is_solved_by(&jumps) => {
            toggle_all(problem.start(), &jumps).iter().next()
        }
        _ => None,
    }
}

/// The single vacancies from which the goal was found to be reached. `except` is not tried.
pub fn solvable_starts(problem: &Problem, except: Position, context: &Context) -> Position {
    let board = problem.board();
    let candidates = Position::from_iter(problem.vacancies()) - except;
    let symmetries = problem.with_start(board.full()).symmetries();
    let vacating = |hole: Hole| problem.with_start(board.complement(hole.into()));
    solvable(candidates, Position::EMPTY, &symmetries, &vacating, context)
}

/// A hole and its images.
fn orbit(hole: Hole, symmetries: &[Symmetry]) -> Position {
    symmetries.iter().map(|each| each.hole(hole)).collect()
}

/// The candidates whose problems were solved. Those in `known` are solved already. A symmetry takes
/// one's solution to another's.
fn solvable(
    candidates: Position,
    known: Position,
    symmetries: &[Symmetry],
    problem_of: &dyn Fn(Hole) -> Problem,
    context: &Context,
) -> Position {
    let mut open = Vec::new();
    let mut covered = known;
    for hole in candidates.iter() {
        if !covered.contains(hole) && open.len() < MAX_TRIED {
            open.push((hole, problem_of(hole)));
            covered = covered | orbit(hole, symmetries);
        }
    }

    // A solver of its own gives the same advice whatever was asked before.
    let mut solver = Solver::default();
    let work_before = context.budget.work();
    let mut work_per_hole = WORK_PER_HOLE;
    let mut solved = known;
    while !open.is_empty() {
        let mut undecided = Vec::new();
        for (hole, problem) in open {
            let allowed = if solved.is_empty() {
                WORK_FOR_ANY
            } else {
                WORK_FOR_MORE
            };
            if context.budget.work() - work_before > allowed {
                return solved & candidates;
            }
            let work = WORK_FOR_ANY.min(work_per_hole * problem.board().size() as u64);
            match solver.solve_within(&problem, work, context) {
                Ok(Some(Decision::Solved(jumps))) if problem.is_solved_by(&jumps) => {
                    solved = solved | orbit(hole, symmetries);
                }
                Ok(None) if work < WORK_FOR_ANY => undecided.push((hole, problem)),
                _ => {}
            }
        }
        open = undecided;
        work_per_hole *= WORK_GROWTH;
    }
    solved & candidates
}

/// The game that leaves the fewest pegs, as far as a moment's work can tell.
pub fn best_line(problem: &Problem, context: &Context) -> Option<BestLine> {
    let mut search = Optimisation::new(slice::from_ref(problem), Objective::FewestPegs, &[]);
    let (mut solver, mut tables) = (Solver::default(), PegTables::default());
    let work_before = context.budget.work();
    while search.take_turn(&mut solver, &mut tables, context)
        && context.budget.work() - work_before < WORK_FOR_ANY
    {}
    let (jumps, is_optimal) = search.best_so_far()?;
    Some(BestLine {
        jumps: jumps.to_vec(),
        is_optimal,
    })
}
