//! Large boards are solved in little work, and more memory does not make that much worse.

use pegsol_rules::{Board, Cell, Goal, Hole, Lattice, Network, Position, Problem, catalogue};

use super::oracle;
use super::random::{Dice, SMALL, WIDE, for_all, problems};
use crate::clearing::Clearing;
use crate::method::{Decide, Method};
use crate::{Budget, Context, Decision, Objective, Optimisation, Optimum, PegTables, Solver};

fn board_named(name: &str) -> Board {
    catalogue::problem(name).unwrap().board().clone()
}

/// One of `holes`. As often as not, it is one of those with the fewest neighbours.
fn pick(board: &Board, mut holes: Vec<Hole>, dice: &mut Dice) -> Hole {
    holes.sort_by_key(|&hole| board.neighbours(hole).count());
    let choices = if dice.one_in(2) { 4 } else { holes.len() };
    holes[dice.below(choices.min(holes.len()))]
}

/// The work of solving a problem with so much memory.
fn work_to_solve(problem: &Problem, memory: u64) -> u64 {
    let context = Context::new(Budget::default().with_memory(memory));
    let decision = Solver::default().solve_within(problem, 4_000_000_000, &context);
    assert!(
        matches!(&decision, Ok(Some(Decision::Solved(jumps))) if problem.is_solved_by(jumps)),
        "{problem:?}"
    );
    context.budget.work()
}

#[test]
fn clearing_gives_only_solutions() {
    for sizes in [SMALL, WIDE] {
        for_all(100, (problems(sizes, 10), 0..4u32), |(problem, attempt)| {
            let mut question = Decide { problem: &problem };
            if matches!(problem.goal(), Goal::Reach(_)) || !problem.class_allows() {
                return;
            }
            match (Clearing { attempt }).answer(&mut question, &Context::default()) {
                Ok(Some(Decision::Solved(jumps))) => {
                    assert!(problem.is_solved_by(&jumps) && oracle::is_solvable(&problem));
                }
                outcome => assert_eq!(outcome, Ok(None)),
            }
        });
    }
}

#[test]
fn single_vacancy_problems_take_little_work_and_memory() {
    let mut dice = Dice(1);
    let rectangles = ["9x9", "12x21", "6x170", "146x7", "18x56", "32x32"];
    let rectangles = rectangles.map(|size| format!("rect:{size}"));
    let triangles = [11, 25, 44].map(|side| format!("triangle:{side}"));
    for name in rectangles.iter().chain(&triangles) {
        let board = board_named(name);
        let full = Problem::new(board.clone(), board.full(), Goal::Any);
        let vacancy = pick(&board, full.vacancies(), &mut dice);
        let to_any = full.with_start(board.full() - vacancy.into());
        let finish = pick(&board, to_any.finishes(), &mut dice);
        for problem in [to_any.with_goal(Goal::Exact(finish.into())), to_any] {
            assert!(work_to_solve(&problem, 16 << 20) < 400_000_000, "{name}");
        }
    }
}

#[test]
fn the_best_vacancy_and_the_fewest_pegs_take_little_work() {
    let board = board_named("rect:33x30");
    let from_vacancy =
        |hole: Hole| Problem::new(board.clone(), board.full() - hole.into(), Goal::Any);
    let problems: Vec<Problem> = board.holes().take(10).map(from_vacancy).collect();
    for objective in [Objective::AnySolution, Objective::FewestPegs] {
        let context = Context::default();
        let search = Optimisation::new(&problems, objective, &[]);
        let optimum = search.run(&mut Solver::default(), &mut PegTables::default(), &context);
        assert!(matches!(optimum, Ok(Optimum::Game(best)) if best.jumps.len() == 988));
        assert!(context.budget.work() < 200_000_000);
    }
}

/// Networks are not cleared, so here the beams must hold their own against the other methods.
#[test]
fn more_memory_adds_little_work() {
    for name in ["rect:15x15", "rect:18x18", "rect:12x21"] {
        let grid = board_named(name);
        let lines = grid
            .lines()
            .map(|line| line.holes().map(|hole| grid.name(hole)));
        let board = Board::of_network(Network::of_lines(&Vec::from_iter(lines), &[]).unwrap());
        let corner = Position::from(board.hole_named(grid.name(Hole::new(0))).unwrap());
        let problem = Problem::new(board.clone(), board.full() - corner, Goal::Any);
        let [with_little, with_much] =
            [2 << 20, 2 << 30].map(|bytes| work_to_solve(&problem, bytes));
        assert!(
            with_much < with_little / 2 * 3,
            "{name}: {with_much} against {with_little}"
        );
    }
}

#[test]
fn a_board_in_two_pieces_is_not_cleared() {
    let columns = (0..21).filter(|&column| column != 10);
    let cells = columns.flat_map(|column| (0..6).map(move |row| Cell::new(column, row)));
    let board = Board::new(Lattice::Square, cells).unwrap();
    let corner = Position::from(Hole::new(0));
    let problem = Problem::new(board.clone(), board.full() - corner, Goal::Exact(corner));
    for attempt in 0..2 {
        let mut question = Decide { problem: &problem };
        let outcome = Clearing { attempt }.answer(&mut question, &Context::default());
        assert_eq!(outcome, Ok(None));
    }
}
