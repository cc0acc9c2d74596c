//! Tests the sheets that are printed. Poppler's programs read the PDFs, and owe nothing to our writer.
//!
//! The tests that need them run only with `--ignored`, as they do in `.ci/run`.

use std::process::Command;

use crate::answers::{items, jump_text};
use crate::run::{BAD_INPUT, Run, YES, piped};

/// A run that has written a PDF, with that file's description and the text of each of its pages.
struct Printed {
    run: Run,
    info: String,
    pages: Vec<String>,
}

fn print(line: &str, input: &str) -> Printed {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheet.pdf");
    let run = piped(&format!("{line} --output '{}'", file.display()), input);
    assert_eq!(run.status, YES, "{run:?}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    let read = |program: &str, last_words: &[&str]| {
        let output = Command::new(program).arg(&file).args(last_words).output();
        let output = output.expect("Poppler is installed");
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
        String::from_utf8(output.stdout).unwrap()
    };
    let one_line = |page: &str| Vec::from_iter(page.split_whitespace()).join(" ");
    let pages = read("pdftotext", &["-"])
        .split_terminator('\x0c')
        .map(one_line)
        .collect();
    Printed {
        info: read("pdfinfo", &[]),
        run,
        pages,
    }
}

#[test]
#[ignore = "needs Poppler"]
fn a_booklet_has_the_rules_and_its_answers_on_pages_of_their_own() {
    let line =
        "generate english --graded --count 12 --size 4-8 --seed 1 --json --title 'Класс 5 (b)'";
    let Printed { run, info, pages } = print(line, "");
    assert!(info.contains("(A4)"), "{info}");
    for words in [
        "Класс 5 (b)",
        "Name",
        "jumps over its neighbour",
        "1. ★ easy",
    ] {
        assert!(pages[0].contains(words), "{words}: {}", pages[0]);
    }
    let first_answers = pages
        .iter()
        .position(|page| page.starts_with("Answers"))
        .unwrap();
    let [questions, answers] =
        [&pages[..first_answers], &pages[first_answers..]].map(|part| part.join(" "));
    assert!(questions.contains("12. ★") && !answers.contains('★'));
    for puzzle in items(&run.json()["puzzles"]) {
        let first_jumps = Vec::from_iter(items(&puzzle["solution"])[..2].iter().map(jump_text));
        assert!(first_jumps.iter().all(|jump| answers.contains(jump)));
        assert!(!first_jumps.iter().all(|jump| questions.contains(jump)));
    }
}

#[test]
#[ignore = "needs Poppler"]
fn lessons_and_games_can_be_printed_on_either_paper() {
    let lesson = print("teach triangle:5 --to numbers --paper letter", "");
    assert!(lesson.info.contains("(letter)"), "{}", lesson.info);
    assert!(lesson.pages[0].contains("A purge is") && lesson.pages[0].contains("6-1"));
    assert_eq!(print("render rect:32x32", "").pages.len(), 1);
    assert!(print("render oo.o --moves 'a1-c1 d1-b1'", "").pages[0].contains("2. d1-b1"));
}

#[test]
#[ignore = "needs Poppler"]
fn a_certificate_is_one_page_that_explains_itself() {
    for (problem, argument) in [
        ("european", "12 pegs on A"),
        ("oo../oo../oo.. --reach d2", "can never rise"),
        ("english --pegs d1,d2,d7,a4,g4", "Suppose that"),
        ("triangle:5 --vacate b3 --finish a1", "Every way to play"),
        ("english --vacate none", "no empty hole"),
    ] {
        let certificate = piped(&format!("prove {problem} --json"), "").out;
        let pages = print("render --certificate -", &certificate).pages;
        assert_eq!(pages.len(), 1, "{problem}");
        for words in ["impossible", "A dark disc is a peg", argument] {
            assert!(pages[0].contains(words), "{problem}: {words}: {}", pages[0]);
        }
    }
}

#[test]
fn a_title_that_the_font_cannot_show_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheet.pdf");
    let run = piped(
        &format!(
            "render english --title 孔明棋 --output '{}'",
            file.display()
        ),
        "",
    );
    assert_eq!(run.status, BAD_INPUT);
    assert!(run.err.contains("has no '孔'") && !file.exists());
}
