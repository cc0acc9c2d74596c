//! Bytes become text, and the text a problem, in any form and with any hints.
//!
//! The first four bytes choose the hints, and the rest is the file.

#![no_main]

use libfuzzer_sys::fuzz_target;
use pegsol_fuzz::{assert_printable, assert_problem_reads_back, assert_sound_error, choose};
use pegsol_notation::{Game, Hints, Naming, Reading, Shape, Sketch, read_problem, text};
use pegsol_rules::Lattice;

/// The marks that a hint may name.
const MARKS: [&str; 10] = ["o", ".", "#", "x", "X", "0", "1", "2", "-1", "●"];

fuzz_target!(|input: &[u8]| {
    let Some((&[lattice, shape, peg, off_board], file)) = input.split_first_chunk() else {
        return;
    };
    let hints = Hints {
        lattice: choose(lattice, &Lattice::ALL),
        shape: choose(shape, &Shape::ALL),
        peg: choose(peg, &MARKS).map(String::from),
        off_board: choose(off_board, &MARKS).map(String::from),
    };
    let text = match text::decode(file) {
        Ok(text) => text,
        Err(error) => return assert_printable(&error.to_string()),
    };
    check_encodings(&text);
    match read_problem(&text, &hints) {
        Ok(reading) => check_reading(&reading, &hints),
        Err(error) => assert_sound_error(&error, &text),
    }
});

/// The text comes back from a file in UTF-8, and from one that Windows has saved as UTF-16.
fn check_encodings(text: &str) {
    assert_eq!(text::decode(text.as_bytes()).as_deref(), Ok(text));
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(text::decode(&utf16).as_deref(), Ok(text));
}

fn check_reading(reading: &Reading, hints: &Hints) {
    let board = reading.problem.board();
    if let Some(lattice) = hints.lattice {
        assert_eq!(board.lattice(), Some(lattice));
    }
    for note in &reading.notes {
        assert_printable(&note.to_string());
    }
    assert_problem_reads_back(&reading.problem, reading.title.as_deref());

    let lines = Sketch::new(&Naming::usual(board), 1).draw(|_| "@".into(), str::to_owned);
    assert_eq!(lines.concat().matches('@').count(), board.size());

    if let Some(game) = &reading.game {
        let again = Game::read(&game.write()).expect("our own saved game is read");
        assert_eq!(again.problem, game.problem);
        assert_eq!(again.played(), game.played());
    }
}
