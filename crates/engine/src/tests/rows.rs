//! The search along one row agrees with the oracle.

use pegsol_rules::{Board, Cell, Goal, Lattice, Position, Problem};

use super::oracle;
use super::random::Dice;
use crate::row::Row;
use crate::{Budget, Context, Decision, Objective, Optimisation, Optimum, PegTables, Solver};

fn board_of(cells: impl Iterator<Item = (i32, i32)>) -> Board {
    let cells = cells.map(|(column, row)| Cell::new(column, row));
    Board::new(Lattice::Square, cells).unwrap()
}

fn row_of(length: usize) -> Board {
    board_of((0..length as i32).map(|column| (column, 0)))
}

fn every_position(board: &Board) -> impl Iterator<Item = Position> + use<> {
    (0..1u64 << board.size()).map(|word| Position::from_words(&[word]))
}

/// A position in which about one hole in `rarity` is empty.
fn random_position(board: &Board, rarity: usize, dice: &mut Dice) -> Position {
    board.holes().filter(|_| !dice.one_in(rarity)).collect()
}

/// Compares the fewest pegs, and the decision for each goal, with all that can arise.
fn assert_agrees(board: &Board, start: Position, goals: impl Iterator<Item = Goal>) {
    let budget = Budget::default();
    let problem = Problem::new(board.clone(), start, Goal::Any);
    let mut layers = oracle::reachable(&problem);
    layers.retain(|layer| !layer.is_empty());

    let longest = Row::of(&problem).unwrap().longest_game(&budget).unwrap();
    assert_eq!(longest.len() + 1, layers.len(), "{problem:?}");
    let any_end = problem.with_goal(Goal::Reach(Position::EMPTY));
    assert!(any_end.is_solved_by(&longest), "{problem:?}");

    for goal in goals.chain([Goal::Any]) {
        let problem = problem.with_goal(goal);
        let solution = Row::of(&problem).unwrap().solution(&budget).unwrap();
        let fewest_jumps = layers
            .iter()
            .position(|layer| layer.iter().any(|&pegs| goal.is_met(pegs)));
        assert_eq!(solution.as_ref().map(Vec::len), fewest_jumps, "{problem:?}");
        assert!(solution.is_none_or(|jumps| problem.is_solved_by(&jumps)));
    }
}

#[test]
fn every_problem_on_a_short_row_is_decided_like_the_oracle() {
    for board in (1..=6).map(row_of) {
        for start in every_position(&board) {
            let goals = every_position(&board).flat_map(|at| [Goal::Exact(at), Goal::Reach(at)]);
            assert_agrees(&board, start, goals);
        }
    }
}

#[test]
fn every_start_on_a_longer_row_leaves_as_few_pegs_as_the_oracle() {
    for board in (7..=12).map(row_of) {
        for start in every_position(&board) {
            assert_agrees(&board, start, [].into_iter());
        }
    }
}

#[test]
fn rows_with_gaps_and_columns_are_decided_like_the_oracle() {
    let mut dice = Dice(1);
    for case in 0..300 {
        let places = (0..22).filter(|_| !dice.one_in(15));
        let board = board_of(places.map(|at| if case % 2 == 0 { (at, 0) } else { (0, at) }));
        let start = random_position(&board, 3, &mut dice);
        let layers = oracle::reachable(&Problem::new(board.clone(), start, Goal::Any));
        let reached: Vec<Position> = layers.into_iter().flatten().collect();
        let mut goals = Vec::new();
        for _ in 0..4 {
            let end = reached[dice.below(reached.len())];
            let some = random_position(&board, 2, &mut dice);
            let targets = some & random_position(&board, 2, &mut dice);
            goals.extend([
                Goal::Exact(end),
                Goal::Reach(end & some),
                Goal::Reach(targets),
            ]);
        }
        assert_agrees(&board, start, goals.into_iter());
    }
}

#[test]
fn a_board_with_lines_in_two_directions_is_no_row() {
    let board = board_of([(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)].into_iter());
    assert!(Row::of(&Problem::new(board.clone(), board.full(), Goal::Any)).is_none());
}

#[test]
fn the_longest_rows_take_little_work() {
    let board = row_of(1024);
    let mut dice = Dice(2);
    for rarity in [2, 3, 4, 10] {
        let context = Context::default();
        let mut solver = Solver::default();
        let start = random_position(&board, rarity, &mut dice);
        let problem = Problem::new(board.clone(), start, Goal::Any);
        let search = Optimisation::new(std::slice::from_ref(&problem), Objective::FewestPegs, &[]);
        let optimum = search.run(&mut solver, &mut PegTables::default(), &context);
        let Ok(Optimum::Game(best)) = optimum else {
            panic!("there is always a game");
        };
        assert_eq!(best.bound, start.len() - best.jumps.len());

        let end = best.jumps.iter().fold(start, |at, jump| jump.toggle(at));
        let decision = solver.solve(&problem.with_goal(Goal::Exact(end)), &context);
        assert!(matches!(decision, Ok(Decision::Solved(_))));
        let decision = solver.solve(&problem, &context);
        assert!(matches!(decision, Ok(Decision::Impossible(_))));
        assert!(context.budget.work() < 50_000_000);
    }
}
