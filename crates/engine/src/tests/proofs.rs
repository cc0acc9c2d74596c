//! Proofs are true, and so is all else that linear algebra says.

use pegsol_rules::proof::{PositionList, Proof, Search, SearchLayer, Weight, check};
use pegsol_rules::{Goal, Hole, Jump, Position, Problem, catalogue};

use super::oracle;
use super::random::{Coverage, Dice, Size, for_all, problems};
use crate::bitboard::{Key, MoveGen, ones};
use crate::linear::{Pruner, region_holes};
use crate::{Budget, ProofKind, prove, relaxed_solution, toggles};

const SIZES: &[Size] = &[
    (1, 1),
    (7, 1),
    (3, 3),
    (4, 4),
    (5, 3),
    (2, 7),
    (5, 5),
    (6, 5),
];

/// Problems that can be solved, and that share their start or their goal with this one.
fn solvable_relatives(problem: &Problem) -> Vec<Problem> {
    let board = problem.board();
    let wins: Vec<Position> = match problem.goal() {
        Goal::Any => board.holes().map(Position::from).collect(),
        goal => vec![goal.holes()],
    };
    let mut relatives = Vec::new();
    for win in wins {
        relatives.push(problem.with_start(win));
        for jump in board.legal_jumps(board.complement(win)) {
            relatives.push(problem.with_start(jump.toggle(win)));
        }
    }
    for layer in oracle::reachable(problem) {
        relatives.push(problem.with_goal(Goal::Exact(*layer.last().unwrap())));
    }
    relatives
}

#[test]
fn every_proof_is_accepted_and_true_and_fits_no_solvable_problem() {
    let coverage = Coverage::default();
    for_all(400, problems(SIZES, 9), |problem| {
        let proofs = ProofKind::ALL.map(|kind| prove(&problem, kind, &Budget::default()).unwrap());
        assert_eq!(proofs[0].is_none(), problem.class_allows());
        assert_eq!(proofs[3].is_none(), oracle::is_solvable(&problem));
        let relatives = solvable_relatives(&problem);
        for proof in proofs.iter().flatten() {
            coverage.note(proof.kind());
            assert_eq!(check(&problem, proof), Ok(()));
            assert!(!oracle::is_solvable(&problem));
            assert!(
                relatives
                    .iter()
                    .all(|relative| check(relative, proof).is_err())
            );
        }
    });
    coverage.assert_at_least(20, &["class", "pagoda", "integer", "cases", "search"]);
}

#[test]
fn there_is_either_a_proof_or_a_relaxed_solution() {
    let budget = Budget::default();
    for_all(400, problems(SIZES, 12), |problem| {
        if !problem.class_allows() {
            return;
        }
        for (kind, in_whole_numbers) in [(ProofKind::Pagoda, false), (ProofKind::Integer, true)] {
            let proof = prove(&problem, kind, &budget).unwrap();
            let relaxed = relaxed_solution(&problem, in_whole_numbers, u64::MAX, &budget).unwrap();
            assert_ne!(proof.is_some(), relaxed.is_some());
        }
    });
}

#[test]
fn the_pruner_cuts_only_lost_positions() {
    let coverage = Coverage::default();
    for_all(100, problems(&SIZES[3..], 10), |problem| {
        let winning = oracle::winning(&problem);
        let movegen = MoveGen::<1>::new(problem.board());
        let mut pruner = Pruner::new(&problem);
        for layer in oracle::reachable(&problem) {
            let keys: Vec<Key<1>> = layer.into_iter().map(Key::new).collect();
            pruner
                .learn(
                    &|| keys.iter().copied().take(512).collect(),
                    5_000_000,
                    &movegen,
                    &Budget::default(),
                )
                .unwrap();
            for &pegs in &keys {
                for jump in movegen.legal_jumps(pegs) {
                    if !pruner.allows(&pruner.slack(pegs), jump) {
                        coverage.note("cut");
                        let child = (pegs ^ movegen.line(jump)).position();
                        assert!(!winning.iter().any(|layer| layer.contains(&child)));
                    }
                }
            }
        }
    });
    coverage.assert_at_least(1000, &["cut"]);
}

/// Boards with room for several regions.
const REGION_SIZES: &[Size] = &[(9, 1), (4, 4), (2, 7), (5, 5), (6, 5), (7, 3)];

/// The work of a few rounds of tuning.
fn tuning_work(problem: &Problem) -> u64 {
    20_000 * problem.board().jumps().len() as u64
}

#[test]
fn region_tables_cut_only_lost_positions() {
    let coverage = Coverage::default();
    for_all(60, problems(REGION_SIZES, 10), |problem| {
        let winning = oracle::winning(&problem);
        let mut pruner = Pruner::new(&problem);
        for layer in oracle::reachable(&problem) {
            let parents = || layer.iter().copied().collect();
            let tuned = pruner.tune(&parents, tuning_work(&problem), &Budget::default());
            let Some(with) = tuned.unwrap() else {
                return;
            };
            for pegs in &layer {
                let slack = pruner.slack(Key::<1>::new(*pegs)).unwrap();
                let patterns = with.regions.patterns(pegs.words());
                let is_cut = !with.tables.left_of(slack, patterns).is_enough();
                let can_win = winning.iter().any(|layer| layer.contains(pegs));
                assert!(!(is_cut && can_win));
                coverage.note_if(can_win, "can win");
                coverage.note_if(is_cut && slack.is_enough(), "cut by the tables alone");
            }
        }
    });
    coverage.assert_at_least(500, &["can win", "cut by the tables alone"]);
}

#[test]
fn a_search_with_regions_is_a_proof_exactly_if_there_is_no_solution() {
    let coverage = Coverage::default();
    let mut dice = Dice(1);
    for name in ["english", "triangle:6", "rect:6x5"].repeat(6) {
        // Random boards seldom have layers that are large enough for tuning.
        let whole = catalogue::problem(name).unwrap();
        let mut pegs = whole.start();
        while pegs.len() > 20 && !oracle::is_dead_end(&whole, pegs) {
            let children: Vec<Position> = oracle::children(&whole, pegs).collect();
            pegs = children[dice.below(children.len())];
        }
        let goal = [Goal::Any, Goal::Exact(whole.finishes()[0].into())][dice.below(2)];
        let problem = whole.with_start(pegs).with_goal(goal);

        let proof = prove(&problem, ProofKind::Search, &Budget::default()).unwrap();
        assert_eq!(proof.is_none(), oracle::is_solvable(&problem));
        if let Some(Proof::Search(search)) = &proof {
            coverage.note_if(!search.regions.is_empty(), "regions");
        }
    }
    coverage.assert_at_least(3, &["regions"]);
}

/// A proof which claims that the functions of `pruner`, with these regions, refute all children of
/// the start.
fn claim(problem: &Problem, pruner: &Pruner, regions: &[Position]) -> Proof {
    let board = problem.board();
    let named = |weights: &[i64]| {
        let weights = weights.iter().map(|&weight| Weight(weight.into()));
        board.names(board.full()).into_iter().zip(weights).collect()
    };
    let functions = pruner.functions().iter();
    Proof::Search(Search {
        symmetries: Vec::new(),
        regions: regions.iter().map(|&holes| board.names(holes)).collect(),
        pagodas: functions
            .map(|function| named(function.weights()))
            .collect(),
        layers: vec![SearchLayer {
            pagodas: (0..pruner.functions().len()).collect(),
            positions: PositionList::new(vec![problem.start().words()]),
        }],
    })
}

#[test]
fn no_choice_of_regions_refutes_a_position_that_can_win() {
    let coverage = Coverage::default();
    for_all(250, problems(REGION_SIZES, 8), |problem| {
        let board = problem.board();
        let movegen = MoveGen::<1>::new(board);
        let positions: Vec<Position> = oracle::reachable(&problem).into_iter().flatten().collect();
        let mut pruner = Pruner::new(&problem);
        let sample = || {
            positions
                .iter()
                .take(512)
                .map(|&pegs| Key::new(pegs))
                .collect()
        };
        let learnt = pruner.learn(&sample, 5_000_000, &movegen, &Budget::default());
        learnt.unwrap();

        // Runs of holes, which may overlap.
        let mut dice = Dice(problem.start().words()[0]);
        let mut run = || {
            board
                .holes()
                .skip(dice.below(board.size()))
                .take(7)
                .collect()
        };
        let regions = [run(), run(), run()];
        for &pegs in positions.iter().step_by(positions.len().div_ceil(20)) {
            let problem = problem.with_start(pegs);
            let holds = |regions| check(&problem, &claim(&problem, &pruner, regions)).is_ok();
            let (with_regions, can_win) = (holds(&regions), oracle::is_solvable(&problem));
            assert!(!(with_regions && can_win));
            coverage.note_if(can_win, "can win");
            coverage.note_if(with_regions && !holds(&[]), "refuted by the regions alone");
        }
    });
    coverage.assert_at_least(10, &["can win", "refuted by the regions alone"]);
}

#[test]
fn the_regions_of_wieglebs_board_are_its_arms() {
    let problem = catalogue::problem("wiegleb").unwrap();
    let board = problem.board();
    let name = |hole| board.name(hole).to_string();
    let ends = |holes: &Position| [holes.iter().min(), holes.iter().max()].map(|end| end.map(name));
    let regions = region_holes(&problem);
    let found: Vec<String> = regions.iter().flat_map(ends).flatten().collect();
    assert_eq!(found, ["d1", "f3", "a4", "c6", "g4", "i6", "d7", "f9"]);
    assert!(regions.iter().all(|holes| holes.len() == 9));
}

fn toggled_by(lines: impl Iterator<Item = Jump>) -> Position {
    lines.fold(Position::EMPTY, |holes, line| line.toggle(holes))
}

#[test]
fn the_fewest_toggles_are_those_of_trying_every_set() {
    for_all(100, problems(&[(7, 1), (3, 3), (4, 3)], 6), |problem| {
        let lines: Vec<Jump> = problem.board().lines().collect();
        if lines.len() > 16 {
            return;
        }
        let gives_start =
            |&set: &u64| toggled_by(ones(set).map(|line| lines[line])) == problem.start();
        let ways: Vec<u64> = (0..1 << lines.len()).filter(gives_start).collect();
        let fewest = ways.iter().map(|set| set.count_ones() as usize).min();

        let found = toggles(problem.board(), problem.start(), &Budget::default());
        assert_eq!(found.smallest.map(|lines| lines.len()), fewest);
        assert!(ways.is_empty() || ways.len() == 1 << (lines.len() - found.rank));
    });
}

#[test]
fn a_large_board_gets_a_true_bound_on_its_toggles() {
    let problem = catalogue::problem("rect:9x9").unwrap();
    // One line lies along the top, and two others share the hole 42.
    let holes: Position = [0, 1, 2, 40, 41, 51, 60]
        .map(Hole::new)
        .into_iter()
        .collect();
    let lines = toggles(problem.board(), holes, &Budget::default())
        .smallest
        .unwrap();
    assert_eq!(lines.len(), 3);
    assert_eq!(toggled_by(lines.into_iter()), holes);
}
