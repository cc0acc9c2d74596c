//! Tests `--shortest` and `count` against the published records.

use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::answers::{assert_solves, items, text};
use crate::known::{known, vacancy_problem};
use crate::run::{UNDECIDED, YES, command, json, pegsol};

#[test]
fn the_shortest_solutions_are_the_published_ones() {
    // The larger boards take minutes, and every second problem of these two is enough.
    let mut rows = known("shortest");
    rows.retain(|row| row["board"] == "english" || row["board"] == "triangle:5");
    for row in rows.iter().step_by(2) {
        let problem = vacancy_problem(row);
        let answer = json(&format!("solve {problem} --shortest"));
        assert_solves(&problem, &answer);
        assert_eq!(answer["move_count"].to_string(), row["moves"], "{problem}");
        assert_eq!(answer["lower_bound"].to_string(), row["moves"], "{problem}");
        assert_eq!(answer["optimal"], true, "{problem}");
    }
}

#[test]
fn the_shortest_games_on_triangles_are_the_published_ones() {
    for (side, published) in [(4, 5), (5, 9), (6, 9)] {
        let table = json(&format!("table triangle:{side} --shortest"));
        let fewest_moves = items(&table["problems"])
            .iter()
            .filter_map(|entry| entry["move_count"].as_u64())
            .min();
        assert_eq!(fewest_moves, Some(published), "side {side}");
    }
}

/// The one entry of `table --best`, after its game has been replayed.
fn best_of_table(board: &str, options: &str) -> Value {
    let table = json(&format!("table {board} --best {options}"));
    let [best] = items(&table["problems"]) else {
        panic!("{table}");
    };
    let (vacate, finish) = (text(&best["vacate"]), text(&best["finish"]));
    assert_solves(
        &format!("{board} --vacate {vacate} --finish {finish}"),
        best,
    );
    best.clone()
}

#[test]
fn the_best_of_a_table_is_proved_for_the_whole_board() {
    for (side, published) in [(4, 5), (5, 9), (6, 9), (7, 12)] {
        let best = best_of_table(&format!("triangle:{side}"), "--shortest");
        assert_eq!(best["move_count"], published, "side {side}");
        assert_eq!(best["lower_bound"], published, "side {side}");
        assert_eq!(best["optimal"], true, "side {side}");
    }
}

#[test]
fn the_best_of_a_table_is_the_best_of_its_entries() {
    for (board, options, field) in [
        ("rect:4x5", "--shortest", "move_count"),
        ("triangle:5", "--shortest --pairs", "move_count"),
        ("triangle:5", "--shortest --marked a1", "move_count"),
        ("triangle:5", "--longest-sweep", "sweep"),
    ] {
        let table = json(&format!("table {board} {options}"));
        let values = items(&table["problems"])
            .iter()
            .filter_map(|entry| entry[field].as_u64());
        let expected = if field == "sweep" {
            values.max()
        } else {
            values.min()
        };
        let best = best_of_table(board, options);
        assert_eq!(best[field].as_u64(), expected, "{board} {options}");
        assert_eq!(best["optimal"], true, "{board} {options}");
    }

    let worst = json("table triangle:5 --most-pegs --best");
    assert_eq!(worst["problems"][0]["pegs_left"], 10);
    let unsolvable = json("table rect:3x3 --shortest --best");
    assert!(
        items(&unsolvable["problems"])
            .iter()
            .all(|entry| entry["verdict"] == "impossible")
    );
    pegsol("table triangle:5 --best").is_refused("--shortest");
}

#[test]
fn a_long_search_tells_of_its_bounds_as_they_move() {
    let mut child = command("solve rect:9x9 --shortest --time-limit 10m")
        .spawn()
        .unwrap();
    let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
    let note = notes.find(|line| line.as_ref().unwrap().contains("the best game has"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(
        note.unwrap()
            .unwrap()
            .contains("moves, and none has fewer than")
    );
}

#[test]
fn a_limit_leaves_a_solution_and_a_true_bound() {
    let problem = "rect:9x9 --finish e5";
    let run = pegsol(&format!(
        "solve {problem} --shortest --memory-limit 2MiB --json"
    ));
    let answer = run.json();
    assert_solves(problem, &answer);
    assert_eq!(run.status, YES);
    assert_eq!(answer["optimal"], false);
    assert_eq!(answer["limit"], "memory");

    // The manual has a solution in 29 moves, so a higher bound would be false.
    let bound = answer["lower_bound"].as_u64().unwrap();
    assert!((24..=29).contains(&bound), "{bound}");
}

#[test]
fn the_central_game_has_the_published_counts() {
    const KNOWN_CHANCE: f64 = 1.348_881_96e-8;

    let answer = json("count english --games");
    assert_eq!(answer["solutions"], "40861647040079968");
    assert_eq!(answer["games"], "577116156815309849672");
    let chance = answer["random_win_probability"].as_f64().unwrap();
    let relative_error = (chance / KNOWN_CHANCE - 1.0).abs();
    assert!(relative_error < 1e-8, "{chance}");
}

#[test]
fn other_named_problems_have_the_known_numbers_of_solutions() {
    for (problem, solutions) in [
        ("english-cross", "2"),
        ("english-plus", "16"),
        ("english-fireplace", "4"),
        ("english-arrow", "1942100"),
        ("english-pyramid", "5071224"),
        ("european", "0"),
    ] {
        let answer = json(&format!("count {problem}"));
        assert_eq!(answer["solutions"], solutions, "{problem}");
    }
}

#[test]
fn solutions_are_listed() {
    let all_of_plus = pegsol("count english-plus --list 100").out;
    assert_eq!(all_of_plus.lines().count(), 16);

    let first_three = pegsol("count english --list 3 --json").json_lines();
    assert_eq!(first_three.len(), 3);
    assert_ne!(first_three[0], first_three[1]);
    for solution in first_three {
        assert_eq!(solution["jump_count"], 31);
    }
}

#[test]
fn a_count_that_runs_out_of_memory_is_undecided() {
    assert_eq!(
        pegsol("count english --memory-limit 1MiB").status,
        UNDECIDED
    );
}
