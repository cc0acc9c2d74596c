//! Runs the commands of the `console` blocks, and compares their output with the page.

use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use crate::page::{Block, Page, all_pages};

const PROMPT: &str = "$ ";
const ELLIPSIS: &str = "...";
const INPUT_FILE: &str = "text file=";
const UPDATE_VARIABLE: &str = "UPDATE_MANUAL";

/// A command on a page.
struct Example<'a> {
    command: &'a str,
    /// The indices of the lines that show its output.
    shown: Range<usize>,
}

/// An example that printed something other than its page shows.
struct Mismatch<'a> {
    example: Example<'a>,
    printed: Vec<String>,
}

/// Runs the commands of one page, in a folder of their own.
struct Shell {
    folder: TempDir,
    last_status: i32,
}

impl Shell {
    fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            last_status: 0,
        }
    }

    /// Returns the lines that a terminal would show, without their trailing spaces.
    fn run(&mut self, command: &str) -> Vec<String> {
        let executable = Path::new(env!("CARGO_BIN_EXE_pegsol"));
        let search_path = format!(
            "{}:{}",
            executable.parent().unwrap().display(),
            env::var("PATH").unwrap()
        );
        // Each command has a new shell, so `$?` must be set by hand.
        let script = format!("(exit {}); {command}", self.last_status);
        // One pipe for both streams keeps notes and answers in the order of their writing.
        let (mut reader, writer) = io::pipe().unwrap();
        let mut child = Command::new("sh")
            .args(["-c", &script])
            .current_dir(self.folder.path())
            .env("PATH", search_path)
            .env("COLUMNS", "80")
            .env("NO_COLOR", "1")
            .env("LC_ALL", "C")
            .stdin(Stdio::null())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn()
            .unwrap();
        let mut printed = String::new();
        reader.read_to_string(&mut printed).unwrap();
        self.last_status = child.wait().unwrap().code().unwrap();
        // Whether a search lasts long enough to tell of its progress depends on the machine.
        let lines = printed
            .lines()
            .filter(|line| !line.starts_with("note: after "));
        lines.map(|line| line.trim_end().into()).collect()
    }
}

fn examples_in<'a>(page: &'a Page, block: &Block) -> Vec<Example<'a>> {
    let mut examples = Vec::new();
    for index in block.body.clone() {
        if let Some(command) = page.lines[index].strip_prefix(PROMPT) {
            let shown = index + 1..index + 1;
            examples.push(Example { command, shown });
        } else if let Some(example) = examples.last_mut() {
            example.shown.end = index + 1;
        } else {
            panic!("{}: output with no command before it", page.place(index));
        }
    }
    examples
}

/// Whether `shown` is `printed`, where each ellipsis stands for any number of lines.
fn is_match(shown: &[String], printed: &[String]) -> bool {
    let pieces: Vec<&[String]> = shown.split(|line| line == ELLIPSIS).collect();
    let [first, middle @ .., last] = pieces.as_slice() else {
        return shown == printed;
    };
    let Some(mut rest) = printed.strip_prefix(*first) else {
        return false;
    };
    for piece in middle {
        let Some(start) = (0..=rest.len()).find(|&start| rest[start..].starts_with(piece)) else {
            return false;
        };
        rest = &rest[start + piece.len()..];
    }
    rest.ends_with(last)
}

/// Runs all the examples of a page, and returns those that it shows wrongly.
fn mismatches_of(page: &Page) -> Vec<Mismatch<'_>> {
    let mut shell = Shell::new();
    let mut mismatches = Vec::new();
    for block in page.blocks() {
        if let Some(name) = block.info.strip_prefix(INPUT_FILE) {
            let text = page.lines[block.body].join("\n") + "\n";
            fs::write(shell.folder.path().join(name), text).unwrap();
        } else if block.info == "console" {
            for example in examples_in(page, &block) {
                let printed = shell.run(example.command);
                if !is_match(&page.lines[example.shown.clone()], &printed) {
                    mismatches.push(Mismatch { example, printed });
                }
            }
        }
    }
    mismatches
}

fn describe(page: &Page, mismatch: &Mismatch) -> String {
    let example = &mismatch.example;
    format!(
        "{}: {}\n--- The page shows:\n{}\n--- The command printed:\n{}\n",
        page.place(example.shown.start - 1),
        example.command,
        page.lines[example.shown.clone()].join("\n"),
        mismatch.printed.join("\n"),
    )
}

/// The text of a page, with the real output in place of each wrong one.
fn corrected(page: &Page, mismatches: Vec<Mismatch>) -> String {
    let mut lines = page.lines.clone();
    // Going from the last to the first keeps the indices of the others right.
    for mismatch in mismatches.into_iter().rev() {
        lines.splice(mismatch.example.shown, mismatch.printed);
    }
    lines.join("\n") + "\n"
}

fn has_examples(page: &Page) -> bool {
    page.blocks().iter().any(|block| block.info == "console")
}

#[test]
fn examples_print_what_the_manual_shows() {
    let pages: Vec<Page> = all_pages().into_iter().filter(has_examples).collect();
    assert!(!pages.is_empty(), "no example was found");

    let mut failures = Vec::new();
    for page in &pages {
        let mismatches = mismatches_of(page);
        if env::var_os(UPDATE_VARIABLE).is_none() {
            failures.extend(mismatches.iter().map(|mismatch| describe(page, mismatch)));
        } else if !mismatches.is_empty() {
            fs::write(&page.path, corrected(page, mismatches)).unwrap();
        }
    }
    assert!(
        failures.is_empty(),
        "{}\nIf the commands are right, run this test with {UPDATE_VARIABLE}=1.",
        failures.join("\n")
    );
}

fn lines_of(words: &str) -> Vec<String> {
    words.split_whitespace().map(String::from).collect()
}

#[test]
fn an_ellipsis_excuses_only_the_lines_in_its_place() {
    let printed = lines_of("a b c d");
    for right in [
        "a b c d",
        "...",
        "a ...",
        "... d",
        "... b c ...",
        "a b ... c d",
    ] {
        assert!(is_match(&lines_of(right), &printed), "{right}");
    }
    for wrong in [
        "",
        "a b c",
        "b ...",
        "... c",
        "... c ... b ...",
        "a b c ... c d",
    ] {
        assert!(!is_match(&lines_of(wrong), &printed), "{wrong}");
    }
}

#[test]
fn a_wrong_page_is_caught_and_can_be_corrected() {
    let right = "```text file=row.txt\noo.\n```\n\
                 ```console\n$ pegsol count row.txt --list 1\na1-c1\n$ echo $?\n0\n```\n";
    let wrong = right.replace("a1-c1", "c1-a1\nb1-d1").replace('0', "1");
    let page = Page {
        path: "wrong.md".into(),
        lines: wrong.lines().map(String::from).collect(),
    };
    let mismatches = mismatches_of(&page);
    assert_eq!(mismatches.len(), 2);
    assert_eq!(corrected(&page, mismatches), right);
}
