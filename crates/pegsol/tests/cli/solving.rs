//! Tests `verify` and `solve`: their verdicts, their drawings, and batches.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::answers::assert_solves;
use crate::known::{known, position_problem, vacancy_problem};
use crate::run::{BAD_INPUT, NO, YES, command, finish, json, pegsol, piped};

#[test]
fn published_solutions_are_valid() {
    for row in known("solutions") {
        let replay = json(&format!(
            "verify {} --lattice {} --moves '{}'",
            vacancy_problem(&row),
            row["lattice"],
            row["text"]
        ));
        assert_eq!(replay["solved"], true, "{row:?}");
        assert_eq!(replay["jump_count"].to_string(), row["jumps"], "{row:?}");
        assert_eq!(replay["move_count"].to_string(), row["moves"], "{row:?}");
    }
}

#[test]
fn illegal_jumps_are_named() {
    for (moves, jump, rule) in [
        ("d2-b2", 1, "off_board"),
        ("b4-f4", 1, "not_in_line"),
        ("d2-d4 d2-d4", 2, "no_peg"),
        ("d2-d4 d1-d3", 2, "nothing_to_take"),
        ("d2-d4 f3-d3 d6-d4", 3, "occupied"),
    ] {
        let run = pegsol(&format!("verify english --json --moves '{moves}'"));
        let error = &run.json()["error"];
        assert_eq!(run.status, NO, "{moves}");
        assert_eq!(error["jump"], jump, "{moves}");
        assert_eq!(error["rule"], rule, "{moves}");
    }
}

#[test]
fn an_unfinished_game_is_valid_but_no_solution() {
    let run = pegsol("verify english --json --moves d2-d4");
    assert_eq!(run.status, NO);
    assert_eq!(run.json()["valid"], true);
}

#[test]
fn classic_problems_are_solved() {
    let others = [
        "wiegleb",
        "diamond32",
        "asymmetric",
        "hexagon37",
        "rect:9x9",
        "triangle:10",
        "english-diamond",
        "european --lattice diagonal",
        "european --vacate c1 --finish mirror",
        "english --vacate c3,e5 --finish complement",
    ];
    let mut problems: Vec<String> = known("shortest").iter().map(vacancy_problem).collect();
    problems.extend(others.map(String::from));
    for problem in problems {
        assert_solves(&problem, &json(&format!("solve {problem}")));
    }
}

#[test]
fn known_positions_get_their_verdicts() {
    for row in known("positions") {
        let problem = position_problem(&row);
        let run = pegsol(&format!("solve {problem} --json"));
        let status = if row["verdict"] == "solved" { YES } else { NO };
        assert_eq!(run.json()["verdict"], row["verdict"], "{problem}");
        assert_eq!(run.status, status, "{problem}");
    }
}

#[test]
fn an_impossible_problem_says_what_would_work() {
    let run = pegsol("solve english --finish d3 --json");
    let reason = &run.json()["reason"];
    assert_eq!(run.status, NO);
    assert_eq!(reason["kind"], "class");
    assert_eq!(reason["finishes"], json!(["d1", "a4", "d4", "g4", "d7"]));
    assert_eq!(reason["starts"], json!(["a3", "d3", "g3", "d6"]));
}

#[test]
fn rows_are_not_columns_and_edges_do_not_wrap() {
    let row = json("solve oo.o");
    assert_eq!(row["jumps"], json!([["a1", "c1"], ["d1", "b1"]]));
    let column = json("solve o/o/./o");
    assert_eq!(column["jumps"], json!([["a1", "a3"], ["a4", "a2"]]));
    for lost in ["..o/o..", "#oo/.##", "o#o.", ".", "..."] {
        assert_eq!(pegsol(&format!("solve {lost}")).status, NO, "{lost}");
    }
    assert_eq!(json("solve o")["jumps"], json!([]));
}

/// The output of a command line that is run with some environment variables set.
fn output_with(variables: &[(&str, &str)], line: &str) -> String {
    finish(command(line).envs(variables.to_vec()), b"").out
}

#[test]
fn steps_are_drawn_to_fit() {
    let three_abreast = concat!(
        "\n1. a1-c1    2. d1-b1    End\n",
        "  a b c d     a b c d     a b c d\n",
        "1 * x + o   1 . + x *   1 . o . .\n",
    );
    let wide = output_with(&[("COLUMNS", "40")], "solve oo.o --steps");
    assert!(wide.contains(three_abreast), "{wide}");
    let narrow = output_with(&[("COLUMNS", "21")], "solve oo.o --steps");
    assert!(narrow.contains("\n1. a1-c1    2. d1-b1\n"), "{narrow}");
}

#[test]
fn a_triangle_is_drawn_centred() {
    let top_rows = "1     o\n2    . o\n3   o o o\n";
    assert!(pegsol("solve triangle:4").out.starts_with(top_rows));
}

fn has_colour(variables: &[(&str, &str)]) -> bool {
    const ESCAPE: char = '\x1b';
    output_with(variables, "solve oo.o").contains(ESCAPE)
}

#[test]
fn colour_follows_the_environment() {
    assert!(!has_colour(&[]));
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

fn utf16_with_byte_order_mark(text: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_batch_answers_each_line_in_its_place() {
    let lines = "oo.o\r\n\r\nenglsh\r\no..o\r\ngoal: c1; oo.\r\n";
    let expected = [
        json!([1, "solved", null]),
        json!([3, null, "unknown_name"]),
        json!([4, "impossible", null]),
        json!([5, "solved", null]),
    ];
    for input in [lines.as_bytes(), &utf16_with_byte_order_mark(lines)] {
        let run = piped("solve --batch - --json", input);
        let mut outcomes = Vec::new();
        for answer in run.json_lines() {
            outcomes.push(json!([
                answer["line"],
                answer["verdict"],
                answer["error"]["code"]
            ]));
        }
        assert_eq!(run.status, BAD_INPUT);
        assert_eq!(outcomes, expected);
    }
}

#[test]
fn a_batch_succeeds_when_every_line_is_decided() {
    assert_eq!(piped("solve --batch -", "oo.o\no..o").status, YES);
}

#[test]
fn a_batch_goes_on_after_a_line_that_is_too_long() {
    const MIB: usize = 1 << 20;

    let input = "o".repeat(3 * MIB) + "\noo.\n";
    let answers = piped("solve --batch - --json", input).json_lines();
    assert_eq!(answers[0]["error"]["code"], "too_long");
    assert_eq!(answers[1]["line"], 2);
}

#[test]
fn a_batch_answers_before_its_input_ends() {
    let mut child = command("solve --batch - --json").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, verdict) in [("oo.o", "solved"), ("o..o", "impossible")] {
        writeln!(stdin, "{line}").unwrap();
        let answer = answers.next().unwrap().unwrap();
        assert!(answer.contains(verdict), "{answer}");
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_long_batch_agrees_with_the_known_verdicts() {
    // A long batch comes to answer from a table, which a short one would never build.
    const REPEATS: usize = 20;

    let mut rows = known("positions");
    rows.retain(|row| row["board"] == "english");
    let mut lines = String::new();
    for row in &rows {
        lines += &format!("goal: {}; {}\n", row["finish"], row["diagram"]);
    }
    let answers = piped("solve --batch - --json", lines.repeat(REPEATS)).json_lines();
    assert_eq!(answers.len(), REPEATS * rows.len());
    for (answer, row) in answers.iter().zip(rows.iter().cycle()) {
        assert_eq!(answer["verdict"], row["verdict"]);
    }
}
