//! The quick ways to list, rank and select moves agree with the slow and obvious ones.

use std::collections::{BTreeMap, BTreeSet};
use std::slice;

use pegsol_rules::{Board, Position};
use proptest::prelude::any;

use super::course::Course;
use super::moves::MoveLister;
use super::ranking::Ranking;
use super::selection::{Offers, Selection, Standing};
use super::training::Trainer;
use crate::bitboard::{Key, mix};
use crate::runtime::Budget;
use crate::shortest::chains::End;
use crate::tests::random::{Coverage, Dice, for_all, problems};

/// The positions that one move leads to, from this end.
fn children(board: &Board, end: End, parent: Position, last_pegs: usize) -> BTreeSet<Position> {
    let mut children = BTreeSet::new();
    let mut open = vec![(parent, None)];
    while let Some((pegs, moving_peg)) = open.pop() {
        for jump in board.legal_jumps(pegs) {
            let (before, after) = end.path(jump);
            if pegs.len() > last_pegs && moving_peg.is_none_or(|hole| hole == before) {
                children.insert(jump.toggle(pegs));
                open.push((jump.toggle(pegs), Some(after)));
            }
        }
    }
    children
}

fn estimate(course: &Course<2>, ranking: &Ranking, pegs: Position) -> i32 {
    let mut slots = Vec::new();
    course.windows.find_slots(pegs.words(), &mut slots);
    ranking.of_patterns(&slots) + ranking.of_pegs(pegs.len())
}

#[test]
fn each_move_is_listed_with_the_estimate_of_its_position() {
    let coverage = Coverage::default();
    let sizes = &[(9, 1), (4, 4), (6, 6), (9, 9), (10, 10)];
    for_all(
        1000,
        (problems(sizes, 14), any::<u64>()),
        |(problem, seed)| {
            let board = problem.board();
            let Some(course) = Course::<2>::new(slice::from_ref(&problem)) else {
                return;
            };
            if !problem.class_allows() || problem.start().len() <= course.last_pegs(End::Start) {
                return;
            }
            let mut model = Trainer::new(&course).model;
            let mut dice = Dice(seed);
            model
                .weights
                .fill_with(|| dice.below(2000) as f32 / 1000.0 - 1.0);
            let ranking = model.ranking();

            let mut cases = vec![(End::Start, problem.start())];
            if board.size() <= 16 {
                cases.push((End::Goal, course.origins(End::Goal)[0].position()));
            }
            for (end, parent) in cases {
                let mut listed = BTreeSet::new();
                let mut lister = MoveLister::new(&course, end, &ranking, usize::MAX);
                let images = course.graph.symmetries.images(Key::new(parent));
                lister.for_each(Key::new(parent), &mut |child| {
                    let pegs = child.pegs.position();
                    listed.insert(pegs);
                    assert_eq!(child.estimate, estimate(&course, &ranking, pegs));
                    coverage.note_if(child.jumps.len() > 3, "long move");

                    let orbit: Vec<Position> = course
                        .symmetries
                        .iter()
                        .map(|each| each.position(pegs))
                        .collect();
                    let canonical = course
                        .graph
                        .symmetries
                        .canonical_after_all(&images, child.jumps);
                    assert_eq!(Some(canonical), orbit.iter().copied().map(Key::new).min());
                    if board.lattice().is_some() && orbit.len() > 1 {
                        assert_eq!(child.estimate, estimate(&course, &ranking, orbit[1]));
                        coverage.note_if(board.size() > 64, "image of two words");
                    }
                });
                assert_eq!(listed, children(board, end, parent, course.last_pegs(end)));
            }
        },
    );
    coverage.assert_at_least(20, &["long move", "image of two words"]);
}

#[test]
fn a_selection_keeps_the_best_of_the_distinct_positions() {
    for_all(50, any::<u64>(), |seed| {
        let mut dice = Dice(seed);
        let width = 1 + dice.below(60);
        let selection = Selection::<1>::new(width, 1);
        let mut offers = Offers::new(&selection);
        let mut best_of_each: BTreeMap<Key<1>, Standing> = BTreeMap::new();
        for _ in 0..dice.below(2000) {
            let key = Key([mix(dice.below(300) as u64)]);
            let moves = dice.below(4) as u32;
            let rank = (key.0[0] % 20) as i32 + 3 * moves as i32;
            let standing = Standing { rank, moves };
            if offers.has_room_for(0, rank) {
                offers.add(0, key, standing);
            }
            let best = best_of_each.entry(key).or_insert(standing);
            *best = standing.min(*best);
        }
        offers.flush();

        let mut expected = Vec::from_iter(best_of_each);
        expected.sort_by_key(|(key, standing)| (standing.rank, key.hash()));
        expected.truncate(width);
        expected.sort();
        let layer = selection.layer(0, &Budget::default()).unwrap();
        assert!(
            layer
                .entries()
                .map(|node| (node.key, node.value))
                .eq(expected)
        );
    });
}
