//! Shortest solutions are as short as the oracle's, and no lower bound is too high.

use std::collections::BTreeSet;

use pegsol_rules::{Goal, Jump, Position, Problem, catalogue, move_count};
use proptest::prelude::any;

use super::oracle;
use super::random::{Coverage, Dice, Size, contexts, for_all, problems};
use crate::bitboard::{Key, at_width};
use crate::planner::choose_layout_for_class;
use crate::runtime::Interrupt;
use crate::shortest::{Bidirectional, Bound, End, Endgame, Outcome, PatternDatabase, choose_holes};
use crate::{
    Backend, Context, Decision, Game, Limit, Solver, shorten, shorten_any, shorten_within,
};

pub const SIZES: &[Size] = &[
    (9, 1),
    (3, 3),
    (4, 3),
    (4, 4),
    (5, 3),
    (2, 7),
    (5, 4),
    (5, 5),
    (9, 9),
];

pub fn any_game(problem: &Problem) -> Game {
    let Ok(Decision::Solved(jumps)) = Solver::default().solve(problem, &Context::default()) else {
        panic!("the problem can be solved");
    };
    let start = problem.start();
    Game { start, jumps }
}

/// The problem, its images, and some others whose starts have as many pegs.
pub fn with_other_starts(problem: &Problem, dice: &mut Dice) -> Vec<Problem> {
    let (board, start) = (problem.board(), problem.start());
    let mut starts = BTreeSet::from([start]);
    for _ in 0..4 {
        // One jump and one taken back keep the class, and often lead to another solvable start.
        let mut pegs = start;
        for is_taken_back in [true, false] {
            let seen = if is_taken_back {
                board.complement(pegs)
            } else {
                pegs
            };
            let jumps: Vec<Jump> = board.legal_jumps(seen).collect();
            if !jumps.is_empty() {
                pegs = jumps[dice.below(jumps.len())].toggle(pegs);
            }
        }
        if pegs.len() == start.len() {
            starts.insert(pegs);
        }
    }
    if dice.one_in(2) {
        for pegs in starts.clone() {
            starts.extend(
                board
                    .symmetries()
                    .iter()
                    .map(|symmetry| symmetry.position(pegs)),
            );
        }
    }
    starts
        .into_iter()
        .map(|pegs| problem.with_start(pegs))
        .collect()
}

pub fn is_game_of(game: &Game, problems: &[Problem]) -> bool {
    let solves =
        |problem: &Problem| problem.start() == game.start && problem.is_solved_by(&game.jumps);
    problems.iter().any(solves)
}

#[test]
fn a_pattern_database_bounds_the_moves_and_gives_them_if_it_has_all_holes() {
    let coverage = Coverage::default();
    let budget = &Context::default().budget;
    for_all(
        120,
        (problems(&SIZES[..6], 10), any::<u64>()),
        |(problem, seed)| {
            let mut dice = Dice(seed);
            let (board, start) = (problem.board(), problem.start());
            let some_holes = board.holes().filter(|_| !dice.one_in(4)).collect();
            let reached = Vec::from_iter(oracle::moves_from_start(&problem));
            let (finish, moves_to_finish) = reached[dice.below(reached.len())];
            for (holes, backend) in [some_holes, board.full()]
                .into_iter()
                .zip(Backend::available().into_iter().cycle())
            {
                let check = |end, other_end, position: Position, moves: usize| {
                    let database =
                        PatternDatabase::new(board, holes, end, &[other_end], budget, backend);
                    let bound = database.unwrap().moves(position.words()[0]);
                    assert!(bound <= moves && (bound == moves || holes != board.full()));
                    coverage.note_if(bound > 1 && holes != board.full(), "useful");
                };
                check(End::Goal, start, finish, moves_to_finish);
                check(End::Start, finish, start, moves_to_finish);
            }
        },
    );
    coverage.assert_at_least(10, &["useful"]);
}

#[test]
fn no_bound_is_ever_too_high() {
    let coverage = Coverage::default();
    for_all(300, problems(&SIZES[..8], 12), |problem| {
        let start = Key::<1>::new(problem.start());
        let bound = Bound::<1>::new(&problem);
        for (index, (position, moves)) in oracle::moves_from_start(&problem).into_iter().enumerate()
        {
            let since_start = bound.since_start(Key::new(position));
            assert!(since_start <= moves);
            coverage.note_if(moves > 2 && since_start == moves, "tight");
            if problem.goal().is_met(position) {
                assert!(bound.to_goal(start) <= moves);
            }
            if index % 50 == 0 || position.len() < 3 {
                let to_here = Bound::<1>::new(&problem.with_goal(Goal::Exact(position)));
                assert!(to_here.to_goal(start) <= moves);
            }
        }
    });
    coverage.assert_at_least(500, &["tight"]);
}

#[test]
fn the_shortest_solution_is_the_same_on_any_number_of_threads() {
    for_all(300, problems(SIZES, 10), |problem| {
        let Some(fewest) = oracle::fewest_moves(&problem) else {
            return;
        };
        let [alone, threaded] =
            contexts().map(|context| shorten(&problem, any_game(&problem).jumps, &context));
        assert!(problem.is_solved_by(&alone.game.jumps));
        assert_eq!(move_count(&alone.game.jumps), fewest);
        assert_eq!(alone.lower_bound, fewest);
        assert_eq!(alone, threaded);
    });
}

/// What the exact search finds with no help from beams.
pub fn search_exactly<const N: usize>(
    problem: &Problem,
    max_moves: usize,
    with_aids: bool,
    context: &Context,
) -> Result<Option<Vec<Jump>>, Limit> {
    let mut search = Bidirectional::<N>::new(problem, &context.budget)?;
    let has_goal_side = !search.space.reversals.is_empty();
    for end in [End::Start, End::Goal] {
        if !with_aids || end == End::Goal && !has_goal_side {
            continue;
        }
        if let Some(layout) = choose_layout_for_class(&search.problems_of(end)[0])
            && layout.units(problem.start()) < 1 << 19
        {
            search.build_table(end, layout, context)?;
        }
        if N == 1 && has_goal_side {
            let mut sets = choose_holes(problem.board());
            sets.retain(|holes| holes.len() <= 20);
            search.build_patterns(end, &sets, context)?;
        }
    }
    loop {
        let end = search
            .next_level(1_000_000_000, &context.budget)?
            .map_or(End::Start, |level| level.end);
        match search
            .grow(end, max_moves, context)
            .map_err(Interrupt::into_limit)?
        {
            Outcome::Met(jumps) => return Ok(Some(jumps)),
            Outcome::Exhausted => return Ok(None),
            Outcome::Apart => {}
        }
    }
}

#[test]
fn the_exact_search_alone_finds_the_fewest_moves_and_no_fewer() {
    for_all(300, problems(SIZES, 10), |problem| {
        let Some(fewest @ 1..) = oracle::fewest_moves(&problem) else {
            return;
        };
        let search = |max_moves, with_aids| {
            at_width!(problem.board(), N => search_exactly::<N>(&problem, max_moves, with_aids, &Context::default())).unwrap()
        };
        for solution in [
            search(fewest, false),
            search(fewest, true),
            search(fewest + 3, false),
        ] {
            let jumps = solution.unwrap();
            assert!(problem.is_solved_by(&jumps));
            assert_eq!(move_count(&jumps), fewest);
        }
        if fewest > 1 {
            assert_eq!(search(fewest - 1, false), None);
        }
    });
}

#[test]
fn region_tables_cut_no_shortest_game() {
    // Only large levels get region tables, and only with no table of winning positions. Bergholt
    // found these 18 moves, and Beasley proved them shortest.
    let central_game = catalogue::problem("english").unwrap();
    assert_eq!(
        search_exactly::<1>(&central_game, 17, true, &Context::default()),
        Ok(None)
    );
    let jumps = search_exactly::<1>(&central_game, 18, true, &Context::default())
        .unwrap()
        .unwrap();
    assert!(central_game.is_solved_by(&jumps) && move_count(&jumps) == 18);
}

#[test]
fn a_game_on_a_very_large_board_is_soon_much_shorter() {
    let problem = catalogue::problem("triangle:30").unwrap();
    let first = any_game(&problem);
    let shortest = shorten_within(
        &problem,
        first.jumps.clone(),
        300_000_000,
        &Context::default(),
    );
    assert!(problem.is_solved_by(&shortest.game.jumps));
    assert!(3 * shortest.game.moves() < 2 * first.moves());
}

#[test]
fn the_best_of_several_starts_is_the_best_of_each() {
    let coverage = Coverage::default();
    for_all(
        200,
        (problems(SIZES, 9), any::<u64>()),
        |(problem, seed)| {
            let Some(own) = oracle::fewest_moves(&problem) else {
                return;
            };
            let all = with_other_starts(&problem, &mut Dice(seed));
            let fewest = all.iter().filter_map(oracle::fewest_moves).min().unwrap();
            let shortest = shorten_any(&all, any_game(&problem), &Context::default());
            assert!(is_game_of(&shortest.game, &all));
            assert_eq!(
                (shortest.game.moves(), shortest.lower_bound),
                (fewest, fewest)
            );
            coverage.note_if(fewest < own, "another start is better");
        },
    );
    coverage.assert_at_least(10, &["another start is better"]);
}

#[test]
fn the_endgame_leaves_no_shorter_way_to_play_the_second_half() {
    let coverage = Coverage::default();
    for_all(300, problems(&SIZES[2..8], 13), |problem| {
        if !oracle::is_solvable(&problem) {
            return;
        }
        let mut game = any_game(&problem);
        let mut endgame = Endgame::NEW;
        while endgame.is_open(&game) {
            let outcome = endgame.take_step::<1>(&problem, &game, &Context::default());
            if let Some(shorter) = outcome.unwrap() {
                assert!(problem.is_solved_by(&shorter.jumps) && shorter.moves() < game.moves());
                coverage.note("shortened");
                (game, endgame) = (shorter, Endgame::NEW);
            }
        }
        let last_moves = game.moves() / 2;
        let moves = game.jumps.chunk_by(|jump, next| jump.to == next.from);
        let first_half = moves.take(game.moves() - last_moves).flatten();
        let middle = first_half.fold(game.start, |pegs, jump| jump.toggle(pegs));
        assert_eq!(
            oracle::fewest_moves(&problem.with_start(middle)),
            Some(last_moves)
        );
    });
    coverage.assert_at_least(10, &["shortened"]);
}
