//! Both exhaustive methods, and each back end, count and list the positions that the oracle finds.

use std::ops::ControlFlow;
use std::sync::Arc;

use pegsol_rules::{Goal, Hole, Position, Problem, catalogue};
use proptest::prelude::any;

use super::mocks::MockDisk;
use super::oracle;
use super::random::{
    Coverage, SMALL, WIDE, contexts, countings, for_all, layout_with_low, problems,
};
use super::spills::with_least_memory;
use crate::bfs::BreadthFirst;
use crate::bitboard::Unit;
use crate::method::{CountPositions, ListPositions, Method, QuestionKind};
use crate::sweep::{Layout, Sweeper};
use crate::{Backend, Budget, Context, Counting, Layer, Limit, census};

/// Each back end that this processor can run, on one thread and on several.
pub fn each_backend() -> Vec<Context> {
    let with_backend = |backend| contexts().map(|context| Context { backend, ..context });
    Backend::available()
        .into_iter()
        .flat_map(with_backend)
        .collect()
}

fn swept(
    layout: &Layout,
    problem: &Problem,
    counting: Counting,
    context: &Context,
) -> Result<Vec<Layer>, Limit> {
    let mut question = CountPositions::new(problem, counting);
    let mut sweeper = Sweeper::begin(layout.clone(), &question, context)?;
    sweeper
        .answer(&mut question, context)
        .map_err(|interrupt| interrupt.into_limit())
}

/// What a method lists, each position by its representative, in order.
fn listed<M>(
    method: &mut M,
    problem: &Problem,
    counting: Counting,
    jumps: usize,
    context: &Context,
) -> Vec<Position>
where
    M: for<'a, 'v> Method<ListPositions<'a, 'v>>,
{
    let representative = oracle::representative(problem, counting);
    let mut positions = Vec::new();
    let visit = &mut |position| {
        positions.push(representative(position));
        ControlFlow::Continue(())
    };
    method
        .answer(
            &mut ListPositions {
                problem,
                counting,
                jumps,
                visit,
            },
            context,
        )
        .unwrap();
    positions.sort();
    positions
}

fn expected_list(problem: &Problem, counting: Counting, jumps: usize) -> Vec<Position> {
    let layer = oracle::counted(problem, counting).into_iter().nth(jumps);
    layer.into_iter().flatten().collect()
}

#[test]
fn every_back_end_of_the_sweep_counts_and_lists_like_the_oracle() {
    let coverage = Coverage::default();
    let contexts = each_backend();
    let cases = (problems(SMALL, 10), countings(), 0..6usize, 2..9usize);
    for_all(400, cases, |(problem, counting, jumps, low)| {
        if counting.symmetries(&problem).is_none() {
            return;
        }
        let Some(layout) = layout_with_low(&problem, QuestionKind::Census(counting), low) else {
            return;
        };
        coverage.note_if(layout.symmetries().len() > 2, "many symmetries");
        coverage.note_if(layout.free() > 8, "blocks of several units");
        let jumps = jumps.min(problem.start().len());
        let layers = oracle::census(&problem, counting);
        let list = expected_list(&problem, counting, jumps);
        for context in &contexts {
            let mut question = CountPositions::new(&problem, counting);
            let mut sweeper = Sweeper::begin(layout.clone(), &question, context).unwrap();
            assert_eq!(sweeper.answer(&mut question, context).unwrap(), layers);
            assert_eq!(
                listed(&mut sweeper, &problem, counting, jumps, context),
                list
            );
        }
    });
    coverage.assert_at_least(20, &["many symmetries", "blocks of several units"]);
}

#[test]
fn every_back_end_counts_like_the_oracle_from_packed_rows() {
    let coverage = Coverage::default();
    let cases = (problems(&SMALL[7..], 11), countings(), 4..9usize);
    for_all(60, cases, |(problem, counting, low)| {
        if counting.symmetries(&problem).is_none() {
            return;
        }
        let Some(layout) = layout_with_low(&problem, QuestionKind::Census(counting), low) else {
            return;
        };
        let layers = oracle::census(&problem, counting);
        for backend in Backend::available() {
            // A sweep packs its rows when they might not fit in memory.
            let disk = Arc::new(MockDisk::default());
            let counted = with_least_memory(1, disk, |context| {
                let bytes = layout.window_units(problem.start()) * Unit::BYTES as u64;
                let is_packed = bytes > context.budget.free_memory() as u64;
                let context = Context {
                    backend,
                    ..context.clone()
                };
                Ok((swept(&layout, &problem, counting, &context)?, is_packed))
            });
            let (counted, is_packed) = counted.unwrap();
            assert_eq!(counted, layers);
            coverage.note_if(is_packed, "packed");
            coverage.note_if(is_packed && layout.free() > 10, "long packed blocks");
        }
    });
    coverage.assert_at_least(2, &["packed", "long packed blocks"]);
}

#[test]
fn a_problem_that_is_its_own_reverse_has_the_winning_positions_of_the_oracle() {
    let coverage = Coverage::default();
    let contexts = each_backend();
    let sizes = &[(6, 1), (3, 3), (4, 3), (4, 4), (5, 3)];
    for_all(
        300,
        (problems(sizes, 3), any::<bool>(), 2..7usize),
        |(few_pegs, symmetry, low)| {
            let (board, finish) = (few_pegs.board(), few_pegs.start());
            let problem =
                Problem::new(board.clone(), board.complement(finish), Goal::Exact(finish));
            let counting = Counting {
                symmetry,
                winning: true,
            };
            if !problem.class_allows() || counting.symmetries(&problem).is_none() {
                return;
            }
            let Some(layout) = layout_with_low(&problem, QuestionKind::Census(counting), low)
            else {
                return;
            };
            let layers = oracle::census(&problem, counting);
            for context in &contexts {
                assert_eq!(swept(&layout, &problem, counting, context).unwrap(), layers);
            }
            coverage.note_if(layers.len() > 2, "won");
            coverage.note_if(
                layers.len() > 2 && layout.symmetries().len() > 1,
                "symmetric",
            );
        },
    );
    coverage.assert_at_least(2, &["won", "symmetric"]);
}

#[test]
fn every_back_end_counts_the_english_board_with_the_same_work() {
    let problem = catalogue::problem("english").unwrap();
    let layout = Layout::new(problem.board(), &problem.symmetries()).unwrap();
    let counting = Counting {
        symmetry: true,
        winning: false,
    };
    let mut works = Vec::new();
    for context in each_backend() {
        let layers = swept(&layout, &problem, counting, &context).unwrap();
        // This is the sum of OEIS A112737.
        assert_eq!(
            layers.iter().map(|layer| layer.positions).sum::<u64>(),
            23_475_688
        );
        works.push(context.budget.work());
    }
    assert!(works.iter().all(|&work| work == works[0]), "{works:?}");
}

#[test]
fn a_rim_of_24_holes_counts_like_the_oracle() {
    let square = catalogue::problem("rect:7x7").unwrap();
    let symmetries = square.board().symmetries();
    let counting = Counting {
        symmetry: true,
        winning: false,
    };
    // Few pegs are in the core, so that the sweep has few levels.
    for holes in [&[1, 2, 24][..], &[0, 1, 3, 10]] {
        let orbit = |&hole: &usize| {
            symmetries
                .iter()
                .map(move |symmetry| symmetry.hole(Hole::new(hole)))
        };
        let problem = square.with_start(holes.iter().flat_map(orbit).collect());
        let layout = Layout::new(square.board(), symmetries).unwrap();
        assert_eq!(layout.free(), 21);
        let expected = oracle::census(&problem, counting);
        for backend in Backend::available() {
            let context = Context {
                backend,
                ..Context::new(Budget::default().with_threads(2))
            };
            assert_eq!(
                swept(&layout, &problem, counting, &context).unwrap(),
                expected
            );
        }
    }
}

#[test]
fn spread_weights_hold_less_and_change_no_count() {
    let problem = catalogue::problem("english").unwrap();
    let least_memory = |layout: Layout| {
        for memory in (8..).map(|steps: u64| steps << 18) {
            let context = Context::new(Budget::default().with_memory(memory));
            if let Ok(layers) = swept(&layout, &problem, Counting::default(), &context) {
                assert_eq!(
                    layers.iter().map(|layer| layer.positions).sum::<u64>(),
                    187_636_299
                );
                return memory;
            }
        }
        unreachable!()
    };
    let layout = Layout::new(problem.board(), &problem.symmetries()).unwrap();
    assert!(least_memory(layout.clone().spread()) < least_memory(layout));
}

#[test]
fn breadth_first_search_counts_and_lists_like_the_oracle() {
    for_all(
        150,
        (problems(WIDE, 9), countings(), 0..6usize),
        |(problem, counting, jumps)| {
            if counting.symmetries(&problem).is_none() {
                return;
            }
            let jumps = jumps.min(problem.start().len());
            let layers = oracle::census(&problem, counting);
            let list = expected_list(&problem, counting, jumps);
            for context in &contexts() {
                let mut question = CountPositions::new(&problem, counting);
                assert_eq!(BreadthFirst.answer(&mut question, context).unwrap(), layers);
                assert_eq!(
                    listed(&mut BreadthFirst, &problem, counting, jumps, context),
                    list
                );
            }
        },
    );
}

#[test]
fn a_census_that_runs_out_of_memory_gives_only_true_layers() {
    let coverage = Coverage::default();
    for_all(
        200,
        (problems(SMALL, 11), countings(), 0..18u32),
        |(problem, counting, scale)| {
            if counting.symmetries(&problem).is_none() {
                return;
            }
            let context = Context::new(Budget::default().with_memory(1 << scale));
            let census = census(&problem, counting, &context);
            let expected = oracle::census(&problem, counting);
            assert!(expected.starts_with(&census.layers));
            assert!(census.layers == expected || census.stopped == Some(Limit::Memory));
            coverage.note(if census.stopped.is_some() {
                "stopped"
            } else {
                "complete"
            });
        },
    );
    coverage.assert_at_least(10, &["stopped", "complete"]);
}
