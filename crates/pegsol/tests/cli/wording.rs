//! Tests what the answers say to people: what comes first, what they suggest, and how they name holes.

use crate::answers::{items, text};
use crate::run::{YES, json, pegsol, piped};

const LOST_GAME: &str = "'d2-d4 d5-d3 b4-d4 d3-d5'";

/// The output of a command as one line.
fn said(line: &str) -> String {
    let words: Vec<_> = pegsol(line)
        .out
        .split_whitespace()
        .map(str::to_owned)
        .collect();
    words.join(" ")
}

#[track_caller]
fn assert_says_in_order(line: &str, phrases: &[&str]) {
    let all = said(line);
    let mut rest = all.as_str();
    for phrase in phrases {
        let found = rest.split_once(phrase);
        (_, rest) = found.unwrap_or_else(|| panic!("'{phrase}' is missing or too early in: {all}"));
    }
}

#[test]
fn the_verdict_comes_first_then_what_to_do_and_then_why() {
    let phrases = [
        "Impossible.",
        "start with c1,",
        "--vacate c1",
        "'pegsol prove' shows why",
    ];
    assert_says_in_order("solve european", &phrases);
    assert!(!said("solve european").contains("class"));
    assert_says_in_order(
        "solve european --finish d4",
        &["on another hole", "--vacate c1 --finish any"],
    );
    assert_says_in_order(
        &format!("solve english --after {LOST_GAME}"),
        &[
            "Impossible.",
            "best that you can do is to leave 2 pegs, by these jumps: ",
        ],
    );
}

#[test]
fn one_search_rules_out_all_other_finishes() {
    let lost = "'##ooo##/##o..##/ooooooo/o.o..oo/..ooooo/##ooo##/##ooo##'";
    let advised = pegsol(&format!("solve {lost} --finish d4 --json --stats"));
    let reason = &advised.json()["reason"];
    assert_eq!(items(&reason["finishes"]).len(), 4);
    assert!(items(&reason["solvable_finishes"]).is_empty());
    let anywhere = pegsol(&format!("solve {lost} --finish any --json --stats"));
    assert!(advised.work() < 2 * anywhere.work());
}

#[test]
fn exactly_the_starts_and_finishes_that_can_be_solved_are_suggested() {
    let mut unsolvable = 0;
    for (board, vacancy, finish) in [
        ("triangle:5", "b3", "b3"),
        ("triangle:4", "a1", "a2"),
        ("rect:4x4", "b2", "b1"),
    ] {
        let reason = &json(&format!(
            "solve {board} --vacate {vacancy} --finish {finish}"
        ))["reason"];
        let mut check = |allowed: &str, options: &dyn Fn(&str) -> String| {
            for hole in items(&reason[allowed]) {
                let is_solved =
                    pegsol(&format!("solve {board} {}", options(text(hole)))).status == YES;
                let suggested = items(&reason[&format!("solvable_{allowed}")]);
                assert_eq!(suggested.contains(hole), is_solved, "{board} {hole}");
                unsolvable += usize::from(!is_solved);
            }
        };
        check("starts", &|hole| {
            format!("--vacate {hole} --finish {finish}")
        });
        check("finishes", &|hole| {
            format!("--vacate {vacancy} --finish {hole}")
        });
    }
    assert!(unsolvable > 5);
}

#[test]
fn a_finish_that_only_the_class_allows_is_not_suggested() {
    let line = "solve english --pegs d1,a4,g4,d7,d4 --finish d4";
    assert!(!items(&json(line)["reason"]["finishes"]).is_empty());
    assert!(!said(line).contains("d1"));
}

#[test]
fn a_plain_cause_is_told_by_every_command() {
    for (options, cause, sentence) in [
        ("--pegs none", "no_pegs", "There are no pegs"),
        ("--vacate none", "no_empty_hole", "no empty hole"),
        (
            "--pegs d1 --finish d4",
            "last_peg_elsewhere",
            "The last peg is on d1, not on d4",
        ),
        ("--pegs d1,d2 --finish d4,d5", "too_few_pegs", "only 2 pegs"),
        ("--pegs d1,d7", "no_jump", "No jump is left"),
        ("--finish none", "empty_goal", "an empty board"),
    ] {
        assert_eq!(
            json(&format!("solve english {options}"))["reason"]["cause"],
            cause
        );
        for command in ["solve", "hint", "prove", "teach", "review --moves ''"] {
            let all = said(&format!("{command} english {options}"));
            assert!(all.contains(sentence), "{command} {options}: {all}");
            assert!(!all.contains("colour") && !all.contains("weigh"), "{all}");
        }
    }
}

#[test]
fn a_hint_in_a_lost_game_says_what_its_jump_achieves() {
    assert_says_in_order(
        "hint english --pegs d4,d5 --finish d4",
        &["The last peg cannot end on d4, but it can on d3 or d6."],
    );
    let line = format!("hint english --moves {LOST_GAME} --show all");
    assert_says_in_order(
        &line,
        &[
            "You cannot win.",
            "To leave 2 pegs, play",
            "'pegsol review'",
        ],
    );
    assert!(!said(&line).contains("Losing"));
    assert_eq!(
        json(&line),
        json(&format!("hint english --after {LOST_GAME}"))
    );
}

#[test]
fn a_review_names_the_position_and_writes_the_sum_out() {
    let game = "oo.o/.oo./o..o --reach d2";
    assert_eq!(
        json(&format!("review english --after {LOST_GAME}"))["losing_jump"],
        4
    );
    assert_says_in_order(
        &format!("review {game} --after c2-a2"),
        &[
            "Jump 1, c2-a2, lost",
            "* is a peg that jumps",
            "Before jump 1",
            "The pegs of the position after jump 1 weigh",
        ],
    );
    assert_says_in_order(
        "prove english --pegs a3,a4,g3,g4,d4",
        &["The pegs of the start weigh -2×1 = -2."],
    );
}

#[test]
fn a_table_that_is_cut_short_calls_its_bounds_bounds() {
    let phrases = [
        "there is only a bound",
        "the time limit was reached",
        "With ≤ it is a bound",
        "From a1",
    ];
    assert_says_in_order("table rect:6x6 --shortest --time-limit 1s", &phrases);
    assert!(!said("table triangle:4 --shortest").contains("bound"));
}

#[test]
fn a_plain_solution_is_tidy_with_any_number_of_threads() {
    let answer = json("solve english --threads 1");
    assert!(answer["move_count"].as_u64().unwrap() <= 24);
    assert_eq!(answer, json("solve english --threads 3"));
}

#[test]
fn a_jump_has_the_same_marks_in_every_command() {
    for command in [
        "solve oo.o --steps",
        "teach oo.o --moves a1-c1",
        "review .oo.o --finish c1 --moves c1-a1",
    ] {
        let marks = if command.starts_with("review") {
            "+ x * . o"
        } else {
            "* x + o"
        };
        assert_says_in_order(command, &["* is a peg that jumps", marks]);
    }
}

#[test]
fn every_command_that_prints_moves_can_number_the_holes() {
    for command in [
        "solve triangle:5 --steps",
        "solve triangle:5 --vacate b3 --finish a1",
        "hint triangle:5 --show all",
        "review triangle:5 --moves '4-1 6-4 7-2 1-4 13-6'",
        "teach triangle:5",
        "prove triangle:5",
        "prove triangle:5 --finish a2",
        "table triangle:5 --shortest --best",
        "table triangle:5",
        "verify triangle:5 --moves '4-1 4-1'",
        "algebra triangle:5",
    ] {
        let all = said(&format!("{command} --to numbers"));
        // The options that are suggested keep the names which every notation can read.
        let (all, _) = all.split_once("--").unwrap_or((&all, ""));
        let is_usual_name = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit();
        assert!(
            all.contains("13") && !all.as_bytes().windows(2).any(is_usual_name),
            "{command}: {all}"
        );
    }
    pegsol("hint triangle:5 --to letters").is_refused("letters");
}

#[test]
fn a_hexagon_has_its_names_beside_its_rows_and_can_be_pasted_back() {
    let out = pegsol("hint hexagon37").out;
    let (drawing, _) = out.split_once("\n\n").unwrap();
    assert_eq!(drawing.lines().nth(4), Some(" o o o o o o    (b5–g5)"));
    let pasted = piped("show - --json", drawing).json();
    assert_eq!(pasted["diagram"], json("show hexagon37")["diagram"]);
}
