//! The checker accepts small true proofs, names the flaw of false ones, and needs little stack.

use std::thread;

use pegsol_rules::proof::{
    Case, Flaw, MAX_DEPTH, Node, PositionList, Proof, Weights, check, max_nodes,
};
use pegsol_rules::{Board, Cell, Goal, Hole, JumpName, Lattice, Name, Problem, catalogue};
use serde_json::{Value, json};

/// An eighth of the stack that a thread gets by default.
const SMALL_STACK: usize = 256 << 10;

fn on_small_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(SMALL_STACK);
        builder.spawn_scoped(scope, work).unwrap().join().unwrap()
    })
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

/// One row, such as `oo.o`, that is to end with one peg anywhere.
fn row(marks: &str) -> Problem {
    let cells = (0..marks.len() as i32).map(|column| Cell::new(column, 0));
    let board = Board::new(Lattice::Square, cells).unwrap();
    let pegs = marks.match_indices('o').map(|(index, _)| Hole::new(index));
    Problem::new(board, pegs.collect(), Goal::Any)
}

fn check_json(problem: &Problem, proof: &Value) -> Result<(), Flaw> {
    check(problem, &serde_json::from_value(proof.clone()).unwrap())
}

#[test]
fn parities_must_be_kept_and_must_separate() {
    let colouring = json!({"kind": "class", "colourings": [[["a1"], ["b1"], ["c1"]]]});
    assert_eq!(check_json(&row("ooo"), &colouring), Ok(()));
    assert_eq!(check_json(&row("oo."), &colouring), Err(Flaw::SameParities));

    let odd_set = json!({"kind": "class", "sets": [["a1"]]});
    let flaw = Flaw::ParityChanges {
        from: name("a1"),
        to: name("c1"),
    };
    assert_eq!(check_json(&row("ooo"), &odd_set), Err(flaw));
}

#[test]
fn a_pagoda_must_never_gain_and_must_leave_the_start_lighter() {
    let middle = Hole::new(1).into();
    let pagoda = json!({"kind": "pagoda", "weights": {"b1": 1}});
    assert_eq!(
        check_json(&row("o.o").with_goal(Goal::Exact(middle)), &pagoda),
        Ok(())
    );
    let as_heavy = check_json(&row(".o.").with_goal(Goal::Exact(middle)), &pagoda);
    assert!(matches!(as_heavy, Err(Flaw::EnoughWeight { .. })));

    let gaining = json!({"kind": "pagoda", "weights": {"c1": 1}});
    let flaw = Flaw::JumpGains {
        from: name("a1"),
        to: name("c1"),
    };
    assert_eq!(check_json(&row("oo."), &gaining), Err(flaw));

    let negative = json!({"kind": "pagoda", "weights": {"a1": -1, "b1": 1}});
    let flaw = Flaw::NegativeLeftover { cell: name("a1") };
    assert_eq!(
        check_json(&row("oo.").with_goal(Goal::Reach(middle)), &negative),
        Err(flaw)
    );
}

#[test]
fn cases_must_cover_each_finish_that_the_class_allows() {
    let none = json!({"kind": "cases", "cases": []});
    assert_eq!(check_json(&row("ooo"), &none), Ok(()));
    let flaw = Flaw::MissingCase { finish: name("b1") };
    assert_eq!(check_json(&row("o.o"), &none), Err(flaw));

    let pagoda = json!({"kind": "pagoda", "weights": {"b1": 1}});
    let one = json!({"kind": "cases", "cases": [{"finish": "b1", "proof": pagoda}]});
    assert_eq!(check_json(&row("o.o"), &one), Ok(()));
}

#[test]
fn a_list_of_positions_leaves_out_the_digits_that_neighbours_share() {
    let list = PositionList::new(vec![&[65, 0], &[0, 1], &[0, 0], &[64, 0]]);
    assert_eq!(json!(list), "A BA B QAAAAAAAAAA");
    assert_eq!(list.count(), 4);
}

#[test]
fn a_search_must_follow_each_jump_or_weigh_it() {
    // The only jump leaves pegs on c1 and e1.
    let problem = row("oo..o");
    let search = |pagodas: Value, layers: Value| {
        let proof = json!({"kind": "search", "pagodas": pagodas, "layers": layers});
        check_json(&problem, &proof)
    };
    let followed = json!([{"positions": "T"}, {"positions": "U"}]);
    assert_eq!(search(json!([]), followed), Ok(()));

    let escapes = Err(Flaw::InLayer {
        layer: 1,
        flaw: Box::new(Flaw::JumpEscapes {
            position: 1,
            from: name("a1"),
            to: name("c1"),
        }),
    });
    assert_eq!(search(json!([]), json!([{"positions": "T"}])), escapes);
    // A position that is exactly as heavy as a win is not too light.
    let weighed = json!([{"positions": "T", "pagodas": [0]}]);
    assert_eq!(search(json!([{}]), weighed.clone()), escapes);

    let too_heavy = Err(Flaw::InPagoda {
        pagoda: 0,
        flaw: Box::new(Flaw::WeightTooLarge),
    });
    let huge = json!([{"b1": 40_000, "d1": 40_000}]);
    assert_eq!(search(huge, weighed), too_heavy);
}

#[test]
fn a_symmetry_of_a_search_must_keep_the_finishes_that_the_class_allows() {
    // This can be won, on c1. Its mirror image ends on b1, which is too light beside c1, but is
    // a win all the same.
    let proof = json!({
        "kind": "search",
        "symmetries": [["d1", "c1", "b1", "a1"]],
        "pagodas": [{"a1": 1, "c1": 1}],
        "layers": [{"positions": "M", "pagodas": [0]}],
    });
    let flaw = Flaw::FalseSymmetry { symmetry: 1 };
    assert_eq!(check_json(&row("oo.."), &proof), Err(flaw));
}

#[test]
fn what_a_region_must_lose_is_taken_off_the_weight() {
    // After the only jump, f1-d1, the pegs weigh 2 and a win weighs 1. To clear a1, a jump must land
    // on b1 and another leave it, which loses 2.
    let problem = row("o...oo").with_goal(Goal::Exact(Hole::new(4).into()));
    let with_regions = |regions: Value| {
        let proof = json!({
            "kind": "search",
            "regions": regions,
            "pagodas": [{"a1": 1, "b1": 1, "c1": 1, "d1": 1, "e1": 1, "f1": 1}],
            "layers": [{"positions": "x", "pagodas": [0]}],
        });
        check_json(&problem, &proof)
    };
    assert_eq!(with_regions(json!([["a1", "b1"]])), Ok(()));
    assert!(with_regions(json!([])).is_err());
    // By itself a1 must lose only the 1 that can be spared, however often it is listed.
    assert!(with_regions(json!([["a1"]])).is_err());
    assert!(with_regions(json!([["a1"], ["a1"]])).is_err());
    let twice = Err(Flaw::BadRegion { region: 1 });
    assert_eq!(with_regions(json!([["a1", "a1"]])), twice);
}

#[test]
fn a_search_cannot_be_one_case() {
    let search = json!({"kind": "search", "layers": [{"positions": "F"}]});
    assert_eq!(check_json(&row("o.o"), &search), Ok(()));
    let cases = json!({"kind": "cases", "cases": [{"finish": "b1", "proof": search}]});
    assert_eq!(check_json(&row("o.o"), &cases), Err(Flaw::SearchInCase));
}

#[test]
fn the_limit_on_nodes_falls_with_the_jumps() {
    assert_eq!(max_nodes(row("o").board()), 100_000);
    assert_eq!(
        max_nodes(catalogue::problem("english").unwrap().board()),
        52_631
    );
}

#[test]
fn the_deepest_tree_is_checked_on_a_small_stack() {
    let problem = row("o.o").with_goal(Goal::Exact(Hole::new(1).into()));
    let split = Node::Split {
        jump: JumpName::new(name("a1"), name("c1"), None),
        at_most: 0,
    };
    let weights: Weights = serde_json::from_value(json!({"b1": 1})).unwrap();
    let check_tree = |splits: usize, leaves: usize| {
        let mut nodes = vec![split.clone(); splits];
        nodes.extend(vec![Node::Weights(weights.clone()); leaves]);
        on_small_stack(|| check(&problem, &Proof::Integer { nodes }))
    };
    assert_eq!(check_tree(MAX_DEPTH, MAX_DEPTH + 1), Ok(()));
    assert_eq!(check_tree(MAX_DEPTH, MAX_DEPTH), Err(Flaw::TreeTooShort));
    assert_eq!(check_tree(MAX_DEPTH, MAX_DEPTH + 2), Err(Flaw::TreeTooLong));
    assert_eq!(
        check_tree(MAX_DEPTH + 1, MAX_DEPTH + 2),
        Err(Flaw::TreeTooDeep)
    );
}

#[test]
fn nested_cases_are_refused_on_a_small_stack() {
    let finish = name("b1");
    let mut proof = Proof::Cases { cases: Vec::new() };
    for _ in 0..100_000 {
        proof = Proof::Cases {
            cases: vec![Case { finish, proof }],
        };
    }
    let result = on_small_stack(|| check(&row("o.o"), &proof));
    // The derived `Drop` would recurse. No reader builds a proof this deep, as the next test shows.
    std::mem::forget(proof);
    let flaw = Box::new(Flaw::NeedlessCase);
    assert_eq!(result, Err(Flaw::InCase { finish, flaw }));
}

#[test]
fn nested_json_is_read_or_refused_on_a_small_stack() {
    let is_read = |depth: usize| {
        let opening = r#"{"kind": "cases", "cases": [{"finish": "a1", "proof": "#.repeat(depth);
        let text = opening + r#"{"kind": "class"}"# + &"}]}".repeat(depth);
        on_small_stack(|| serde_json::from_str::<Proof>(&text).is_ok())
    };
    // serde_json stops at 128 brackets, and a case has three.
    assert!(is_read(42));
    assert!(!is_read(43));
    assert!(!is_read(100_000));
}
