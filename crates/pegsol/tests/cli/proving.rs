//! Tests `prove`, `check`, `algebra` and `table`: true proofs are found and accepted, and false
//! ones are rejected.

use serde_json::{Value, json};

use crate::answers::{items, text};
use crate::known::{known, position_problem, read_json};
use crate::run::{NO, UNDECIDED, YES, json, pegsol, piped};

/// A position, lost after four jumps, that has an integer proof but no pagoda function.
const LOST_EARLY: &str = "english --after 'd2-d4 d5-d3 b4-d4 d3-d5'";

const MIB: usize = 1 << 20;

fn frozen_certificate(kind: &str) -> Value {
    read_json(&frozen_path(kind))
}

fn frozen_path(kind: &str) -> String {
    let is_search = matches!(kind, "search" | "regions");
    let version = if is_search { 2 } else { 1 };
    format!("frozen/certificate-{version}-{kind}.json")
}

#[test]
fn known_positions_fall_to_their_weakest_argument() {
    for row in known("positions") {
        let problem = position_problem(&row);
        let run = pegsol(&format!("prove {problem} --json"));
        match row["proof"].as_str() {
            // The position can be won.
            "-" => assert_eq!(run.status, NO, "{problem}"),
            kind => {
                assert_eq!(run.status, YES, "{problem}");
                assert_eq!(run.json()["proof"]["kind"], kind, "{problem}");
                let version = if kind == "search" { 2 } else { 1 };
                assert_eq!(run.json()["version"], version, "{problem}");
                assert_eq!(piped("check -", run.out).status, YES, "{problem}");
            }
        }
    }
}

#[test]
fn the_european_board_is_refuted_by_three_colours() {
    let argument = pegsol("prove european").out;
    assert!(argument.contains("the start has 12 pegs on A, 12 on B and 12 on C."));
    assert_eq!(pegsol("prove european --by pagoda").status, UNDECIDED);
}

#[test]
fn solve_gives_a_quick_proof_as_its_reason() {
    for row in known("positions") {
        if row["proof"] == "pagoda" {
            let problem = position_problem(&row);
            let answer = json(&format!("solve {problem}"));
            assert_eq!(answer["reason"]["kind"], "pagoda", "{problem}");
        }
    }
}

#[test]
fn a_certificate_is_written_only_when_there_is_one() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof.json").display().to_string();
    let proved = pegsol(&format!("prove {LOST_EARLY} --output '{file}'"));
    assert_eq!(proved.status, YES);

    // A run that finds no proof must leave the earlier certificate in place.
    let unproved = pegsol(&format!("prove {LOST_EARLY} --by pagoda --output '{file}'"));
    assert_eq!(unproved.status, UNDECIDED);
    assert_eq!(json(&format!("check '{file}'"))["kind"], "integer");

    pegsol(&format!("prove european --output '{file}/below'")).is_refused("cannot write");
}

#[test]
fn frozen_certificates_hold() {
    for kind in [
        "colouring",
        "sets",
        "pagoda",
        "integer",
        "cases",
        "search",
        "regions",
    ] {
        let answer = json(&format!("check {}", frozen_path(kind)));
        assert_eq!(answer["valid"], true, "{kind}");
    }
}

/// Puts `value` at the JSON pointer `path` of a true certificate, and asserts that `check` rejects
/// the result with `words` in its error.
#[track_caller]
fn assert_forgery_fails(kind: &str, path: &str, value: Value, words: &str) {
    let mut forged = frozen_certificate(kind);
    *forged.pointer_mut(path).unwrap() = value;
    let run = piped("check - --json", forged.to_string());
    assert_eq!(run.status, NO, "{words}: {run:?}");
    let answer = run.json();
    assert!(
        text(&answer["error"]["text"]).contains(words),
        "{words}: {run:?}"
    );
}

#[test]
fn a_forged_colouring_is_rejected() {
    for (path, value, words) in [
        ("/problem", json!("english"), "off the board"),
        ("/proof/colourings/0/0", json!(["d4"]), "changes a parity"),
        ("/proof/colourings", json!([]), "same parities"),
    ] {
        assert_forgery_fails("colouring", path, value, words);
    }
}

#[test]
fn a_forged_pagoda_function_is_rejected() {
    for (path, value, words) in [
        ("/proof/weights/a1", json!(-1), "negative weight"),
        ("/proof/weights/c1", json!("9".repeat(300)), "gains weight"),
        ("/proof/weights", json!({}), "can spare 0"),
    ] {
        assert_forgery_fails("pagoda", path, value, words);
    }
}

#[test]
fn a_forged_integer_proof_is_rejected() {
    assert_forgery_fails("integer", "/problem", json!("english"), "node ");
    let first_jump = "/proof/nodes/0/split/jump";
    assert_forgery_fails("integer", first_jump, json!(["d2", "d3"]), "not a jump");

    let certificate = frozen_certificate("integer");
    let nodes = items(&certificate["proof"]["nodes"]);
    let split = json!({"split": {"jump": ["d2", "d4"], "at_most": 0}});
    for (forged_nodes, words) in [
        (json!([]), "ends before"),
        (json!(nodes[..nodes.len() - 1]), "ends before"),
        (json!([nodes, nodes].concat()), "goes on after"),
        (json!(vec![&split; 2000]), "deeper than"),
        (json!(vec![&split; 60_000]), "more than 52631 nodes"),
    ] {
        assert_forgery_fails("integer", "/proof/nodes", forged_nodes, words);
    }
}

#[test]
fn a_forged_search_is_rejected() {
    let certificate = frozen_certificate("search");
    let problem = text(&certificate["problem"]);
    let layers = items(&certificate["proof"]["layers"]);
    let mirror = items(&certificate["proof"]["symmetries"][0]);
    let mut swapped = mirror.to_vec();
    swapped.swap(0, 1);
    let other_start = problem.replace("o####/oo###/o.o##", ".####/oo###/ooo##");
    let other_goal = problem.replace("goal: b3", "goal: b4");
    for (path, value, words) in [
        ("/problem", json!(other_start), "does not hold the start"),
        ("/problem", json!(other_goal), "symmetry 1 does not keep"),
        ("/proof/symmetries/0", json!(swapped), "symmetry 1 does not"),
        ("/proof/symmetries/0", json!(mirror[1..]), "symmetry 1 does"),
        ("/proof/symmetries", json!([]), "neither in the next layer"),
        (
            "/proof/symmetries",
            json!(vec![mirror; 13]),
            "12 symmetries",
        ),
        ("/proof/pagodas/0/b5", json!(0), "function 0: the jump"),
        ("/proof/pagodas/0", json!({"z9": 1}), "off the board"),
        ("/proof/pagodas/0/b3", json!(40_000), "gains weight"),
        ("/proof/pagodas/0", json!({}), "nor too light"),
        ("/proof/layers", json!([]), "does not hold the start"),
        ("/proof/layers", json!(layers[1..]), "not hold the start"),
        (
            "/proof/layers",
            json!(layers[..5]),
            "layer 5: from position",
        ),
        (
            "/proof/layers",
            json!([layers, layers].concat()),
            "15 layers",
        ),
        ("/proof/layers/4/pagodas", json!([]), "nor too light"),
        ("/proof/layers/4/pagodas", json!([11]), "no pagoda function"),
        ("/proof/layers/4/pagodas", json!(vec![0; 129]), "than 128"),
        (
            "/proof/layers/2/positions",
            json!("E9/ F8/"),
            "layer 2: from",
        ),
        (
            "/proof/layers/2/positions",
            json!("F8/ E9/"),
            "out of order",
        ),
        ("/proof/layers/2/positions", json!("E9/ é"), "misspelt"),
        ("/proof/layers/2/positions", json!("IAA"), "off the board"),
        (
            "/proof/layers/10/positions",
            json!("Q BA4"),
            "meets the goal",
        ),
    ] {
        assert_forgery_fails("search", path, value, words);
    }
}

#[test]
fn forged_regions_are_rejected() {
    let large: Vec<String> = (1..=9).map(|row| format!("e{row}")).collect();
    let large = [large, ["a5", "b5", "c5", "d5"].map(String::from).into()].concat();
    for (path, value, words) in [
        ("/proof/regions", json!([]), "nor too light"),
        ("/proof/regions", json!(vec![["d1"]; 9]), "8 regions"),
        ("/proof/regions/0", json!(["a1"]), "off the board"),
        ("/proof/regions/0", json!(large), "more than 12 holes"),
        ("/proof/layers/0/positions", json!("B"), "hold the start"),
        (
            "/proof/pagodas",
            json!(vec![json!({}); 5000]),
            "4521 pagoda",
        ),
    ] {
        assert_forgery_fails("regions", path, value, words);
    }
}

#[test]
fn a_lost_position_on_wieglebs_board_is_decided_and_gets_a_certificate() {
    let problem = "'###ooo###/###ooo###/###ooo###/ooooo..oo/oo.oo.o.o/ooo...ooo/###..o###/\
                   ###o..###/###.oo###' --finish e5";
    assert_eq!(pegsol(&format!("solve {problem}")).status, NO);
    let certificate = pegsol(&format!("prove {problem} --by search --json")).out;
    assert_eq!(piped("check -", certificate).status, YES);
}

#[test]
fn a_search_that_is_too_large_is_refused() {
    let too_many = json!("A ".repeat(4_000_001));
    let path = "/proof/layers/0/positions";
    assert_forgery_fails("search", path, too_many, "more than 4000000 positions");

    // The class rules this out, and a search would never end.
    let run = pegsol("prove rect:30x30 --vacate o15 --finish p15 --by search --json");
    assert_eq!(run.status, UNDECIDED);
    assert!(text(&run.json()["text"]).contains("119,047 positions"));
}

#[test]
fn a_search_serves_for_every_goal_and_for_networks() {
    for problem in [
        "triangle:5 --vacate b3 --finish b3",
        "rect:4x4 --vacate a1 --finish any",
        "ooo.../ooo.../ooo... --reach f2",
        "'pegsol 2; edges: a b, b c, c d, d e, e f, f g, g a; vacant: a'",
    ] {
        let run = pegsol(&format!("prove {problem} --by search --json"));
        assert_eq!(run.json()["proof"]["kind"], "search", "{problem}");
        assert_eq!(piped("check -", run.out).status, YES, "{problem}");
    }
    assert_eq!(pegsol("prove english --by search").status, NO);
}

#[test]
fn with_no_proof_the_relaxed_solutions_are_shown() {
    let run = pegsol("prove triangle:5 --vacate b3 --finish b3 --by integer --json");
    assert_eq!(run.status, UNDECIDED);
    assert!(run.json()["mix"].is_array());
    assert!(run.json()["integer_solution"].is_array());
}

#[test]
fn a_proof_by_cases_must_have_every_case() {
    assert_forgery_fails("cases", "/proof/cases", json!([]), "no case for");
}

#[test]
fn a_file_that_is_no_certificate_is_refused() {
    let whole = frozen_certificate("pagoda").to_string();
    let first_half = whole[..whole.len() / 2].to_owned();
    let later_version = whole.replace(r#""version":1"#, r#""version":3"#);
    let search = frozen_certificate("search").to_string();
    let search_too_early = search.replace(r#""version":2"#, r#""version":1"#);
    let fractional_weight = whole.replace(r#""a1":"#, r#""a1":0.5,"b1":"#);
    for (file, words) in [
        (first_half, "EOF while parsing"),
        (later_version, "version 3"),
        (search_too_early, "version 1 has no proof by search"),
        (fractional_weight, "a whole number"),
        ("[".repeat(MIB), "not a whole certificate"),
        (" ".repeat(25 * MIB), "at most 24 MiB"),
    ] {
        piped("check -", file).is_refused(words);
    }
}

#[test]
fn a_certificate_may_have_a_byte_order_mark() {
    let file = format!("\u{feff}{}\r\n", frozen_certificate("pagoda"));
    assert_eq!(piped("check -", file).status, YES);
}

#[test]
fn the_algebra_has_the_published_figures() {
    let from_c1 = json("algebra english --vacate c1");
    assert_eq!(from_c1["finishes"], json!(["c1", "c4", "f4", "c7"]));
    assert_eq!(from_c1["lines"], 38);
    assert_eq!(from_c1["rank"], 29);
    assert_eq!(from_c1["toggle_solutions"], "512");

    let complement = json("algebra english --finish complement");
    assert_eq!(complement["fewest_toggles"], 11);
    assert_eq!(json("algebra european")["toggle_solutions"], "0");
}

#[test]
fn tables_have_the_published_numbers_of_solvable_problems() {
    for (board, published) in [
        ("english", 21),
        ("european", 10),
        ("triangle:4", 1),
        ("triangle:5", 12),
        ("triangle:6", 29),
    ] {
        let run = pegsol(&format!("table {board} --json"));
        assert_eq!(run.status, YES, "{board}");
        let table = run.json();
        let problems = items(&table["problems"]);
        let solved = problems.iter().filter(|entry| entry["verdict"] == "solved");
        assert_eq!(solved.count(), published, "{board}");
    }
}

#[test]
fn a_table_of_pairs_has_complement_problems() {
    let table = json("table triangle:5 --pairs");
    let problems = items(&table["problems"]);
    assert!(!problems.is_empty());
    for entry in problems {
        assert_eq!(entry["vacate"], entry["finish"]);
    }
}

#[test]
fn a_table_that_runs_out_of_time_is_undecided() {
    assert_eq!(
        pegsol("table rect:12x12 --time-limit 100ms").status,
        UNDECIDED
    );
}
