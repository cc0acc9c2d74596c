//! Counts of solutions and of games are those of playing every game.

use std::collections::BTreeMap;
use std::mem;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use pegsol_rules::{Board, Cell, Goal, Jump, Lattice, Position, Problem, catalogue};

use super::census::each_backend;
use super::oracle;
use super::random::{Coverage, SMALL, Size, contexts, for_all, layout_with_low, problems};
use crate::method::{PositionSet, QuestionKind};
use crate::sweep::Table;
use crate::{Budget, Context, games, list_solutions, solutions};

const SIZES: &[Size] = &[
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

#[test]
fn counts_and_lists_are_those_of_playing_every_game() {
    for_all(200, problems(SIZES, 7), |problem| {
        let won = oracle::games(&problem, problem.start(), &|position| {
            problem.goal().is_met(position)
        });
        let all = oracle::games(&problem, problem.start(), &|position| {
            oracle::is_dead_end(&problem, position)
        });
        let chance: f64 = won.iter().map(|game| game.chance).sum();
        for context in &contexts() {
            let counted = solutions(&problem, context).unwrap();
            assert_eq!(counted.count, won.len().into());
            assert!((counted.chance - chance).abs() < 1e-9);
            assert_eq!(games(&problem, context).unwrap(), all.len().into());

            let mut listed = Vec::new();
            let mut note = |jumps: &[Jump]| {
                listed.push(jumps.to_vec());
                ControlFlow::Continue(())
            };
            list_solutions(&problem, context, &mut note).unwrap();
            assert!(listed.iter().eq(won.iter().map(|game| &game.jumps)));
        }
    });
}

#[test]
fn counts_that_are_carried_through_a_table_are_those_of_playing_every_game() {
    let coverage = Coverage::default();
    let contexts = each_backend();
    for_all(300, (problems(SMALL, 8), 2..9usize), |(problem, low)| {
        let Some(layout) = layout_with_low(&problem, QuestionKind::FindWinning, low) else {
            return;
        };
        let won = oracle::games(&problem, problem.start(), &|position| {
            problem.goal().is_met(position)
        });
        let chance: f64 = won.iter().map(|game| game.chance).sum();
        let mut by_length = Vec::new();
        for game in oracle::games(&problem, problem.start(), &|position| {
            oracle::is_dead_end(&problem, position)
        }) {
            by_length.resize(by_length.len().max(game.jumps.len() + 1), 0);
            by_length[game.jumps.len()] += 1;
        }
        coverage.note_if(won.len() > 1, "several solutions");
        coverage.note_if(layout.symmetries().len() > 2, "many symmetries");
        coverage.note_if(layout.free() > 8, "blocks of several units");
        for context in &contexts {
            let table = Table::on_solutions(layout.clone(), &problem, context).unwrap();
            let counted = table.count_solutions(&problem, context).unwrap().unwrap();
            assert_eq!(counted.0, won.len() as u128);
            assert!((counted.1 - chance).abs() < 1e-9);
            let games = Table::games_by_length(layout.clone(), &problem, context).unwrap();
            assert_eq!(games.unwrap(), by_length);
        }
    });
    coverage.assert_at_least(
        10,
        &[
            "several solutions",
            "many symmetries",
            "blocks of several units",
        ],
    );
}

/// The ways from the start to one position, and the chance of coming there.
fn ways_to(finish: Position, problem: &Problem) -> (u64, f64) {
    let mut layer = BTreeMap::from([(problem.start(), (1, 1.0))]);
    for _ in finish.len()..problem.start().len() {
        for (position, (ways, chance)) in mem::take(&mut layer) {
            let children = Vec::from_iter(oracle::children(problem, position));
            for &child in &children {
                let (child_ways, child_chance) = layer.entry(child).or_default();
                *child_ways += ways;
                *child_chance += chance / children.len() as f64;
            }
        }
    }
    layer.get(&finish).copied().unwrap_or_default()
}

#[test]
fn joined_halves_count_like_whole_games() {
    let coverage = Coverage::default();
    let sizes = &[(4, 1), (6, 1), (3, 3), (4, 3), (4, 4), (7, 2)];
    for_all(300, problems(sizes, 3), |few_pegs| {
        let board = few_pegs.board();
        let finish = few_pegs.start();
        let problem = Problem::new(board.clone(), board.complement(finish), Goal::Exact(finish));
        let (ways, chance) = ways_to(finish, &problem);
        for context in &contexts() {
            let counted = solutions(&problem, context).unwrap();
            assert_eq!(counted.count, ways.into());
            assert!(
                (counted.chance - chance).abs() <= 1e-9 * chance,
                "{counted:?}"
            );
        }
        coverage.note_if(ways > 0, ["even length", "odd length"][board.size() % 2]);
    });
    coverage.assert_at_least(3, &["even length", "odd length"]);
}

#[test]
fn a_chance_has_the_same_bits_on_any_number_of_threads() {
    // Its layers are large enough for many tasks and many shards.
    let problem = catalogue::problem("english").unwrap().with_goal(Goal::Any);
    let chance = |threads| {
        let context = Context::new(Budget::default().with_threads(threads));
        solutions(&problem, &context).unwrap().chance.to_bits()
    };
    let alone = chance(1);
    for threads in [2, 7] {
        assert_eq!(chance(threads), alone);
    }
}

#[test]
fn counts_outgrow_128_and_384_bits() {
    // In each of a few rows one peg runs to the far end, and the rows take turns in any order.
    for (rows, jumps, min_bits) in [(3, 30, 128), (2, 200, 384)] {
        let cells =
            (0..rows).flat_map(|row| (0..=2 * jumps).map(move |column| Cell::new(column, 2 * row)));
        let board = Board::new(Lattice::Square, cells).unwrap();
        let in_columns = |has_peg: &dyn Fn(i32) -> bool| -> Position {
            board
                .holes()
                .filter(|&hole| has_peg(board.cell(hole).column))
                .collect()
        };
        let start = in_columns(&|column| column == 0 || column % 2 == 1);
        let finish = in_columns(&|column| column == 2 * jumps);
        let problem = Problem::new(board, start, Goal::Exact(finish));

        let factorial = |n: i32| (1..=n as u32).map(BigUint::from).product::<BigUint>();
        let expected = factorial(rows * jumps) / factorial(jumps).pow(rows as u32);
        assert!(expected.bits() > min_bits);
        assert_eq!(
            solutions(&problem, &Context::default()).unwrap().count,
            expected
        );
    }
}
