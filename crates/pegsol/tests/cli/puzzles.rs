//! Tests `generate`: its seeds, its difficulties, its unique puzzles and its worksheets.

use std::collections::BTreeSet;
use std::fs;

use crate::answers::{items, jump_text, moves_text, text};
use crate::known::read_text;
use crate::run::{json, pegsol, piped};

#[test]
fn a_seed_gives_the_same_puzzle_in_every_release() {
    for line in read_text("frozen/puzzles.tsv").lines() {
        let (arguments, diagram) = line.split_once('\t').unwrap();
        let puzzle = json(&format!("generate {arguments}"));
        assert_eq!(puzzle["diagram"], diagram, "{arguments}");

        let problem = text(&puzzle["problem"]);
        let solution = moves_text(&puzzle["solution"]);
        let replay = json(&format!("verify '{problem}' --moves '{solution}'"));
        assert_eq!(replay["solved"], true, "{arguments}");
    }
}

#[test]
fn a_seed_gives_the_same_set_in_every_release() {
    for line in read_text("frozen/puzzle-sets.tsv").lines() {
        let (arguments, diagrams) = line.split_once('\t').unwrap();
        let answer = json(&format!("generate {arguments}"));
        let made = items(&answer["puzzles"])
            .iter()
            .map(|puzzle| text(&puzzle["diagram"]));
        assert_eq!(Vec::from_iter(made).join(" "), diagrams, "{arguments}");
    }
}

#[test]
fn without_a_seed_each_run_chooses_its_own() {
    let mut seeds = BTreeSet::new();
    for _ in 0..3 {
        seeds.insert(json("generate english")["seed"].to_string());
    }
    assert!(seeds.len() > 1);
}

/// The exact chance that random play wins a generated puzzle.
fn chance_of_winning(difficulty: &str, seed: u32) -> f64 {
    let line = format!("generate english --size 9 --difficulty {difficulty} --seed {seed}");
    let puzzle = pegsol(&line).out;
    let count = piped("count - --json", puzzle).json();
    count["random_win_probability"].as_f64().unwrap()
}

#[test]
fn hard_puzzles_are_won_less_often() {
    for seed in 0..4 {
        let hard = chance_of_winning("hard", seed);
        let easy = chance_of_winning("easy", seed);
        assert!(hard < easy / 3.0, "seed {seed}: {hard} against {easy}");
    }
}

#[test]
fn the_solutions_of_a_unique_puzzle_all_use_the_same_jumps() {
    let answer = json("generate asymmetric --size 9 --unique --seed 1 --count 10");
    for puzzle in items(&answer["puzzles"]) {
        let problem = text(&puzzle["problem"]);
        let listing = pegsol(&format!("count '{problem}' --list 100000 --json"));
        let mut jump_sets = BTreeSet::new();
        for solution in listing.json_lines() {
            let jumps: BTreeSet<String> = items(&solution["jumps"]).iter().map(jump_text).collect();
            jump_sets.insert(jumps);
        }
        assert_eq!(jump_sets.len(), 1, "{problem}");
    }
}

#[test]
fn a_worksheet_has_its_answers_on_another_sheet() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("class.svg");
    let first_puzzle = json(&format!(
        "generate triangle:5 --count 4 --seed 1 --output '{}'",
        file.display()
    ));
    let sheet = fs::read_to_string(file).unwrap();
    let answers = fs::read_to_string(folder.path().join("class-answers.svg")).unwrap();
    let first_jump = jump_text(&first_puzzle["solution"][0]);
    assert!(sheet.contains(">4. ★"));
    assert!(!sheet.contains(&first_jump));
    assert!(answers.contains(&first_jump));
}

#[test]
fn a_graded_set_rises_in_a_rating_that_the_count_confirms() {
    for options in [
        "triangle:5 --size 4-12",
        "english --size 5-9 --finish d4 --symmetric",
        "rect:4x5 --size 4-8 --unique",
    ] {
        let answer = json(&format!("generate {options} --graded --count 12 --seed 1"));
        let mut ratings = Vec::new();
        for puzzle in items(&answer["puzzles"]) {
            let count = json(&format!("count '{}'", text(&puzzle["problem"])));
            let chance = count["random_win_probability"].as_f64().unwrap();
            let rating = puzzle["rating"].as_f64().unwrap();
            assert!((rating + chance.log2()).abs() < 0.00501, "{puzzle}");
            assert_eq!(count["rating"], puzzle["rating"]);
            ratings.push(rating);
        }
        assert!(
            ratings.len() == 12 && ratings.is_sorted() && ratings[11] > ratings[0] + 3.0,
            "{ratings:?}"
        );
    }
}

/// The eight images of a square diagram under turns and mirrors. The first is the diagram itself.
fn images(diagram: &str) -> Vec<Vec<Vec<char>>> {
    let mut rows: Vec<Vec<char>> = diagram
        .split('/')
        .map(|row| row.chars().collect())
        .collect();
    let mut images = Vec::new();
    for _ in 0..4 {
        images.push(rows.clone());
        rows = (0..rows.len())
            .map(|column| rows.iter().map(|row| row[column]).collect())
            .collect();
        images.push(rows.clone());
        rows.reverse();
    }
    images
}

#[test]
fn a_set_can_hold_every_puzzle_that_exists_and_no_more() {
    // These are all starts of three pegs on a square of 16 holes.
    let mut starts = String::new();
    for pegs in (0..=u16::MAX).filter(|pegs| pegs.count_ones() == 3) {
        let mark = |hole: u16| if pegs >> hole & 1 == 1 { 'o' } else { '.' };
        let rows = [0, 4, 8, 12].map(|first| String::from_iter((first..first + 4).map(mark)));
        starts += &format!("{}\n", rows.join("/"));
    }
    let verdicts = piped("solve --batch - --lattice square --json", &starts).json_lines();
    let solvable = starts
        .lines()
        .zip(verdicts)
        .filter(|(_, answer)| answer["verdict"] == "solved");
    let expected = BTreeSet::from_iter(solvable.map(|(start, _)| images(start).into_iter().min()));

    let line = |count| format!("generate rect:4x4 --finish any --graded --size 3 --count {count}");
    let answer = json(&line(expected.len()));
    let diagrams = items(&answer["puzzles"])
        .iter()
        .map(|puzzle| text(&puzzle["diagram"]));
    assert_eq!(
        BTreeSet::from_iter(diagrams.map(|start| images(start).into_iter().min())),
        expected
    );
    pegsol(&line(expected.len() + 1))
        .is_refused(&format!("only {} such puzzles exist", expected.len()));
}

#[test]
fn symmetric_puzzles_are_their_own_images_and_a_grade_holds_for_all_sizes() {
    let answer =
        json("generate english --symmetric --size 6-10 --difficulty medium --count 10 --seed 2");
    for puzzle in items(&answer["puzzles"]) {
        let images = images(text(&puzzle["diagram"]));
        assert!(images[1..].contains(&images[0]), "{puzzle}");
        assert!(
            (3.0..7.0).contains(&puzzle["rating"].as_f64().unwrap()) && puzzle["grade"] == "medium"
        );
    }
}

#[test]
fn puzzles_that_are_alike_are_pointed_out() {
    let run = pegsol("generate triangle:5 --size 4 --difficulty easy --count 20 --seed 1");
    assert!(run.err.contains("only 9 of these differ"), "{run:?}");
}

#[test]
fn options_that_no_puzzle_can_meet_are_refused() {
    pegsol("generate english --size 2 --difficulty hard").is_refused("too easy");
    pegsol("generate english --size 40").is_refused("from 2 to 32");
    pegsol("generate oo/o.").is_refused("no room");
    pegsol("generate oo. --size 2 --count 5").is_refused("only 2 different");
    pegsol("generate english --size 4-12").is_refused("add --graded");
    pegsol("generate english --graded --size 12-4").is_refused("smaller number first");
    pegsol("generate english --graded --size 4-30").is_refused("at most 21 pegs");
    pegsol("generate english --graded --size few").is_refused("a range such as 4-12");
}
