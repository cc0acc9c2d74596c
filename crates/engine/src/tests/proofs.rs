//! Proofs are true, and so is all else that linear algebra says.

use pegsol_rules::proof::check;
use pegsol_rules::{Goal, Hole, Jump, Position, Problem, catalogue};

use super::oracle;
use super::random::{Coverage, Size, for_all, problems};
use crate::bitboard::{Key, MoveGen, ones};
use crate::linear::Pruner;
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
