//! The table of all winning positions, and samples of a layer, against plain search.

use std::collections::{BTreeMap, BTreeSet};

use pegsol_rules::{Goal, Position, Problem, catalogue};
use proptest::prelude::any;

use super::oracle;
use super::random::{Coverage, SMALL, WIDE, contexts, for_all, problems};
use crate::winning::{SweepPlan, list_winning};
use crate::{Budget, Context, Limit, Sampling, WinningTable, sample};

/// Whether each position of a small board can win, by the word of its pegs.
fn verdicts(problem: &Problem) -> Vec<bool> {
    let mut words = Vec::from_iter(0..1u64 << problem.board().size());
    words.sort_by_key(|word| word.count_ones());
    let mut can_win = vec![false; words.len()];
    for word in words {
        let position = Position::from_words(&[word]);
        can_win[word as usize] = problem.goal().is_met(position)
            || oracle::children(problem, position).any(|child| can_win[child.words()[0] as usize]);
    }
    can_win
}

#[test]
fn both_methods_judge_every_position_of_a_board() {
    let coverage = Coverage::default();
    for_all(150, problems(&SMALL[..7], 10), |problem| {
        let (board, goal) = (problem.board(), problem.goal());
        if board.size() > 16 {
            return;
        }
        let [_, context] = contexts();
        let mut sets = vec![list_winning(board, goal, &context).unwrap()];
        if let Some(plan) = SweepPlan::new(board, goal) {
            sets.push(plan.sweep(&context).unwrap());
            coverage.note(match goal {
                Goal::Any => "any",
                Goal::Exact(_) => "exact",
                Goal::Reach(_) => "reach",
            });
        }
        for (word, can_win) in (0..).zip(verdicts(&problem)) {
            for set in &sets {
                assert_eq!(set.contains_words(&[word]), can_win, "{word:b}");
            }
        }
    });
    coverage.assert_at_least(10, &["any", "exact", "reach"]);
}

#[test]
fn a_table_gives_solutions_on_a_board_too_long_to_sweep() {
    let row = catalogue::problem("rect:70x1").unwrap();
    let table = WinningTable::new(row.board(), Goal::Any, &Context::default()).unwrap();
    let row = row.with_goal(Goal::Any);
    let mut solvable = Vec::new();
    for hole in row.board().holes() {
        let start = row.board().complement(hole.into());
        if let Some(jumps) = table.solution(start) {
            assert!(row.with_start(start).is_solved_by(&jumps));
            solvable.push(hole.index());
        }
    }
    assert_eq!(solvable, [1, 4, 65, 68]);
    assert!(!table.can_win(&Position::from_words(&[0, 1 << 6])));
}

#[test]
fn a_table_that_cannot_fit_is_refused_early() {
    for name in ["wiegleb", "rect:9x9", "rect:32x32"] {
        let problem = catalogue::problem(name).unwrap();
        let context = Context::new(Budget::default().with_memory(1 << 30));
        let table = WinningTable::new(problem.board(), problem.goal(), &context);
        assert_eq!(table.err(), Some(Limit::Memory));
        assert!(context.budget.work() < 1_000_000_000, "{name}");
    }
}

#[test]
fn a_large_enough_sample_is_the_whole_layer() {
    for sizes in [SMALL, WIDE] {
        for_all(60, (problems(sizes, 8), any::<u64>()), |(problem, seed)| {
            let jumps = seed as usize % 4;
            let layer_of = |layers: oracle::Layers| layers.get(jumps).cloned().unwrap_or_default();
            let all = layer_of(oracle::reachable(&problem));
            let won = layer_of(oracle::winning(&problem));
            let lost = &all - &won;
            for (winning, expected) in [(None, all), (Some(true), won), (Some(false), lost)] {
                let sampling = Sampling {
                    jumps,
                    winning,
                    count: expected.len() + 1,
                    distinct: true,
                    seed,
                };
                let [alone, threaded] =
                    contexts().map(|context| sample(&problem, sampling, &context).unwrap());
                assert_eq!(alone, threaded);
                assert_eq!(alone.len(), expected.len());
                assert_eq!(BTreeSet::from_iter(alone), expected);
            }
        });
    }
}

#[test]
fn each_pair_of_positions_is_drawn_about_equally_often() {
    let problem = catalogue::problem("triangle:5").unwrap();
    let layer = oracle::reachable(&problem)[2].len();
    const SEEDS: usize = 6400;
    for distinct in [false, true] {
        let mut times: BTreeMap<Vec<Position>, usize> = BTreeMap::new();
        for seed in 0..SEEDS as u64 {
            let sampling = Sampling {
                jumps: 2,
                winning: None,
                count: 2,
                distinct,
                seed,
            };
            let pair = sample(&problem, sampling, &Context::default()).unwrap();
            *times.entry(pair).or_default() += 1;
        }
        let pairs = layer * (layer - usize::from(distinct));
        assert_eq!(times.len(), pairs);
        let expected = SEEDS as f64 / pairs as f64;
        let deviations = times.values().map(|&seen| (seen as f64 - expected).powi(2));
        // For a fair sample, the mean of this statistic is one less than the number of pairs.
        let chi_squared = deviations.sum::<f64>() / expected;
        assert!(chi_squared < 1.6 * pairs as f64, "{chi_squared}");
    }
}
