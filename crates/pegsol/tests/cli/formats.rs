//! Tests the reading of boards and moves as people write them, and the writing of pictures.

use std::fs;

use serde_json::json;

use crate::answers::{items, text};
use crate::known::{known, read_json};
use crate::run::{NO, json, pegsol, piped};

#[test]
fn pasted_boards_are_read_and_echoed() {
    for case in items(&read_json("known/boards.json")) {
        let name = text(&case["name"]);
        let run = piped("show - --json", text(&case["text"]));
        if case["diagram"].is_null() {
            run.is_refused("error");
            continue;
        }
        let shown = run.json();
        assert_eq!(shown["diagram"], case["diagram"], "{name}");
        assert_eq!(shown["lattice"], case["lattice"], "{name}");

        // The cases with a byte-order mark use our own marks, so nothing is inferred or echoed.
        if !name.contains("byte-order") {
            assert!(run.err.contains("for a peg"), "{name}");
            assert!(run.err.contains("as it was read"), "{name}");
        }
    }
}

#[test]
fn typed_moves_are_read() {
    for case in items(&read_json("known/moves.json")) {
        let arguments: Vec<&str> = items(&case["problem"]).iter().map(text).collect();
        let line = format!("verify {} --moves - --json", arguments.join(" "));
        let replay = piped(&line, text(&case["text"])).json();
        assert_eq!(replay["position"], case["position"], "{}", case["name"]);
    }
}

#[test]
fn bullets_numbering_and_arrows_around_moves_are_understood() {
    for moves in [
        "- d2 to d4\n- F3xD3",
        "Move 1: d2d4, move 2: f3 → d3.",
        "(1, 3) -> (3, 3)\n(2,5)-(2,3)",
        "1) fed 2) hil",
    ] {
        let run = piped("convert english --moves -", moves);
        assert_eq!(run.out, "d2-d4 f3-d3\n", "{moves}");
    }
}

#[test]
fn a_second_legal_reading_of_moves_gets_a_note() {
    let one_reading = pegsol("convert o/o/./o/o/. --moves 3-5");
    assert_eq!(one_reading.out, "a4-a6\n");
    assert_eq!(one_reading.err, "");

    let two_readings = pegsol("convert ooo/ooo/... --moves 1-7");
    assert_eq!(two_readings.out, "a1-a3\n");
    assert!(
        two_readings.err.contains("numbers-from-zero"),
        "{two_readings:?}"
    );

    let settled = pegsol("convert ooo/ooo/... --moves 1-7 --from numbers-from-zero");
    assert_eq!(settled.out, "b1-b3\n");
}

#[test]
fn a_reversed_solution_solves_the_problem_with_its_ends_swapped() {
    // This solution plays the European board from a vacancy on d2 to a peg on d3.
    let solution = &known("solutions")[12]["text"];
    let reversed = json(&format!(
        "convert european --vacate d2 --moves '{solution}' --reverse --to wolstenholme"
    ));
    let replay = json(&format!(
        "verify european --vacate d3 --finish d2 --moves '{}'",
        text(&reversed["text"])
    ));
    assert_eq!(replay["solved"], true);
}

#[test]
fn illegal_moves_are_not_converted() {
    assert_eq!(pegsol("convert english --moves d2-d5").status, NO);
}

/// Runs `render` into a temporary file of this name, and returns the file's contents.
fn render(arguments: &str, file_name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(file_name);
    let answer = json(&format!("render {arguments} --output '{}'", file.display()));
    assert_eq!(answer["output"], json!(file));
    fs::read(file).unwrap()
}

/// A game whose title has markup and Cyrillic letters.
const TITLED_GAME: &str = "triangle:4 --moves 'a4-a2 c3-a3' --title '</text><script>&Йога'";

#[test]
fn a_title_stays_text_in_an_svg() {
    let svg = String::from_utf8(render(TITLED_GAME, "game.svg")).unwrap();
    assert!(svg.contains(">&lt;/text&gt;&lt;script&gt;&amp;Йога</text>"));
    assert!(!svg.contains("<script"));
}

#[test]
fn the_ending_of_the_file_chooses_the_format() {
    assert!(render(TITLED_GAME, "game.png").starts_with(b"\x89PNG"));
    assert!(render(TITLED_GAME, "game.GIF").starts_with(b"GIF89a"));
    pegsol("render english --output board.jpg").is_refused(".svg, .png, .gif or .pdf");
}

#[test]
fn a_certificate_is_drawn_with_its_argument() {
    let picture = render(
        "--certificate frozen/certificate-1-colouring.json",
        "why.svg",
    );
    assert!(String::from_utf8(picture).unwrap().contains("12 on A"));
}
