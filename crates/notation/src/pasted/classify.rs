//! Says of each line whether it is a row of a board, or something that stands around one.
//!
//! ```text
//!   Can this be won?      prose
//!   x = peg, o = empty    a legend, which is passed over like a blank line
//!   3 3                   numbers
//!   [code]                a fence
//!     a b c               the names of the columns
//!   +-------+             a ruling
//!   | x x o |             a row
//!   +-------+             a ruling
//!       ↓                 a label
//! ```

use std::collections::BTreeSet;

use crate::digits::is_digits;
use crate::pasted::labels::{are_labels, without_row_range};
use crate::pasted::legend::Legend;
use crate::pasted::vocabulary::{is_prose, is_word_mark};
use crate::text::split_characters;

/// The characters that part the cells of a row.
const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// The characters that a line between two boards is drawn with, where they are not marks.
const RULE_CHARACTERS: [char; 7] = ['-', '*', '_', '~', '+', '—', '–'];

/// With more digits after a `#`, a line is rather a row.
const MAX_NUMBERING_DIGITS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Row,
    /// A row that has a word among its marks, such as `#VALUE!`.
    SpoiltRow,
    Prose,
    /// An arrow, or a numbering such as `#2` or `z = 1`.
    Label,
    /// A count of boards, or a size.
    Numbers,
    /// A blank line, a fence, a border, a legend or the names of columns.
    Spacing,
    /// A ruling with bars, which holds the rows of a table together.
    Link,
}

impl LineKind {
    pub fn is_row(self) -> bool {
        matches!(self, Self::Row | Self::SpoiltRow)
    }

    /// Whether a new board begins after it.
    pub fn is_heading(self) -> bool {
        matches!(self, Self::Prose | Self::Label | Self::Numbers)
    }
}

pub(crate) struct Line<'a> {
    /// A slice of the text, without the `>` with which a reply quotes it.
    pub text: &'a str,
    /// The number of those `>`.
    pub quote_marks: usize,
    pub kind: LineKind,
}

impl Line<'_> {
    /// Its numbers, if it has only one or two and nothing else, as in `7`, `7 7` or `7x7`.
    pub fn numbers(&self) -> Vec<usize> {
        let words = self
            .text
            .split([' ', '\t', ',', ';', 'x', '×'])
            .filter(|word| !word.is_empty());
        let numbers: Option<Vec<usize>> = words
            .map(|word| is_digits(word).then(|| word.parse().ok())?)
            .collect();
        let is_plain =
            !self.text.trim().starts_with(['x', '×']) && !self.text.trim().ends_with(['x', '×']);
        numbers
            .filter(|numbers| is_plain && numbers.len() <= 2)
            .unwrap_or_default()
    }
}

/// Every line of a text. The later steps need to know the rows, and so come after the first.
pub(crate) fn classify_lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for line in text.lines() {
        let unquoted = line.trim_start_matches('>');
        let text = without_row_range(unquoted);
        lines.push(Line {
            text,
            quote_marks: line.len() - unquoted.len(),
            kind: kind_by_itself(text),
        });
    }
    find_rows_among_labels(&mut lines);
    find_rules(&mut lines);
    find_numbers(&mut lines);
    find_spoilt_rows(&mut lines);
    lines
}

fn kind_by_itself(line: &str) -> LineKind {
    let is_blank = cells(line).next().is_none();
    // A spreadsheet may name its delimiter in a line of its own.
    let names_delimiter = line.starts_with("sep=");
    if is_arrow(line.trim()) || is_numbering(line.trim()) {
        LineKind::Label
    } else if is_ruling(line) && line.contains(['|', '/', '\\', '│']) {
        LineKind::Link
    } else if is_blank
        || names_delimiter
        || is_fence(line)
        || is_ruling(line)
        || names_columns(line)
        || Legend::is_in(line)
    {
        LineKind::Spacing
    } else if is_prose(line) {
        LineKind::Prose
    } else {
        LineKind::Row
    }
}

/// Finds lines such as `#011`, which are rows and not numberings if a row beside them is as long.
fn find_rows_among_labels(lines: &mut [Line]) {
    for index in 0..lines.len() {
        let text = lines[index].text;
        let is_as_long =
            |other: &Line| other.kind == LineKind::Row && other.text.len() == text.len();
        let around = &lines[index.saturating_sub(1)..lines.len().min(index + 2)];
        let is_hash_and_digits = text
            .strip_prefix('#')
            .is_some_and(|digits| digits.chars().all(|c| "012".contains(c)));
        if lines[index].kind == LineKind::Label
            && is_hash_and_digits
            && around.iter().any(is_as_long)
        {
            lines[index].kind = LineKind::Row;
        }
    }
}

/// Finds lines such as `-----`, which are rows only if their character is a mark of the board.
fn find_rules(lines: &mut [Line]) {
    let rule_character = |line: &Line| {
        let marks = line.text.replace(' ', "");
        let character = marks
            .chars()
            .next()
            .filter(|first| RULE_CHARACTERS.contains(first))?;
        (marks.chars().count() >= 3 && marks.chars().all(|mark| mark == character))
            .then_some(character)
    };
    let mut marks_of_rows = BTreeSet::new();
    let mut longest_row = 0;
    for line in lines.iter() {
        if line.kind == LineKind::Row && rule_character(line).is_none() {
            let marks = marks_in_line(line.text);
            longest_row = longest_row.max(marks.len());
            marks_of_rows.extend(marks);
        }
    }
    let kinds = marks_of_rows.len();
    for line in lines {
        if line.kind == LineKind::Row
            && let Some(character) = rule_character(line)
        {
            let is_third_kind =
                kinds >= 2 && !marks_of_rows.contains(character.to_string().as_str());
            let is_far_too_long =
                kinds >= 2 && marks_in_line(line.text).len() > 2 * longest_row + 2;
            if is_third_kind || is_far_too_long {
                line.kind = LineKind::Spacing;
            }
        }
    }
}

/// Finds the lines that count the boards or give a size. In a board that is drawn in digits, they
/// must be told from short rows.
fn find_numbers(lines: &mut [Line]) {
    let rows: Vec<usize> = (0..lines.len())
        .filter(|&index| lines[index].kind == LineKind::Row)
        .collect();
    let widths: Vec<usize> = rows
        .iter()
        .map(|&row| marks_in_line(lines[row].text).len())
        .collect();
    let mut digits_of_long_rows = BTreeSet::new();
    for (&row, &width) in rows.iter().zip(&widths) {
        if width >= 3 && (width > 4 || lines[row].numbers().is_empty()) {
            digits_of_long_rows.extend(lines[row].text.matches(|c: char| c.is_ascii_digit()));
        }
    }
    let has_long_row = widths.iter().any(|&width| width >= 3);

    let indent = |line: &Line| line.text.len() - line.text.trim_start_matches(SEPARATORS).len();
    let margin = rows.iter().map(|&row| indent(&lines[row])).min();

    let mut has_numbers = false;
    for (place, &row) in rows.iter().enumerate() {
        let line = &mut lines[row];
        let numbers = line.numbers();
        if numbers.is_empty() || Some(indent(line)) != margin || !has_long_row || rows.len() == 1 {
            continue;
        }
        let later_widths = &widths[place + 1..];
        // The digits 0, 1 and 2 are the usual marks, even where only one hole has them.
        let is_no_mark = |digit: &str| digit > "2" && !digits_of_long_rows.contains(digit);
        let has_other_digit = line
            .text
            .matches(|c: char| c.is_ascii_digit())
            .any(is_no_mark);
        let is_first = place == 0 || (place == 1 && has_numbers);
        let is_count =
            is_first && (widths[place] == 1 || digits_of_long_rows.is_empty() && widths[place] < 3);
        let gives_height =
            is_first && later_widths.len() > 2 && numbers.contains(&later_widths.len());
        let is_end_marker =
            has_numbers && later_widths.is_empty() && numbers.iter().all(|&number| number == 0);
        let may_be_apex =
            widths[place] == 1 && !digits_of_long_rows.is_empty() && is_under_apex(later_widths);
        if gives_height || is_end_marker || (!may_be_apex && (has_other_digit || is_count)) {
            line.kind = LineKind::Numbers;
            has_numbers = true;
        }
    }
}

/// Whether rows of these widths go on from a single hole, as those of a triangle or a diamond do.
fn is_under_apex(widths: &[usize]) -> bool {
    match widths {
        [2, 3, ..] | [3, 1] => true,
        [3, 5, ..] => widths.last() == Some(&1) || widths.is_sorted_by(|a, b| a < b),
        [3, 3, .., 1] | [1, (4..), .., 1] => true,
        // A triangle with one damaged row.
        [_, _, _, ..] => {
            (2..)
                .zip(widths)
                .filter(|(width, other)| width != *other)
                .count()
                == 1
        }
        _ => false,
    }
}

/// Finds the prose that is mostly marks, so that a row with one spoilt cell is not taken for a title.
fn find_spoilt_rows(lines: &mut [Line]) {
    let rows = lines.iter().filter(|line| line.kind == LineKind::Row);
    let marks: BTreeSet<&str> = rows.flat_map(|row| cells(row.text)).collect();
    for line in lines {
        let known = cells(line.text).filter(|cell| marks.contains(cell)).count();
        if line.kind == LineKind::Prose && 2 * known > cells(line.text).count() {
            line.kind = LineKind::SpoiltRow;
        }
    }
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS).filter(|cell| !cell.is_empty())
}

/// The marks of a row, without their places. This is enough to compare the shapes of boards.
pub(crate) fn marks_in_line(line: &str) -> Vec<&str> {
    let is_between_marks =
        |c: char| SEPARATORS.contains(&c) || is_frame(c) || "[]{}()\"'".contains(c);
    let words: Vec<&str> = line
        .split(is_between_marks)
        .filter(|word| !word.is_empty())
        .collect();
    if words.iter().copied().any(is_word_mark) {
        return words;
    }
    words.into_iter().flat_map(split_characters).collect()
}

/// Whether a word is an arrow that points right or down.
pub(crate) fn is_arrow(word: &str) -> bool {
    let shaft = word.trim_end_matches('>');
    let is_drawn =
        shaft.len() < word.len() && !shaft.is_empty() && shaft.chars().all(|c| "-=—–".contains(c));
    is_drawn
        || [
            "→", "⇒", "⟶", "⟹", "➔", "➜", "➡", "↓", "⇓", "⬇", "v", "V", "\\/",
        ]
        .contains(&word)
}

/// Whether a line only numbers a board, as `#2`, `2)`, `(2)`, `2:` and `z = 2` do.
fn is_numbering(line: &str) -> bool {
    let Some(number) = line.find(|c: char| c.is_ascii_digit()) else {
        return false;
    };
    let before = line[..number].replace(' ', "");
    let after = line[number..].trim_start_matches(|c: char| c.is_ascii_digit());
    let is_assignment =
        before.len() == 2 && before.ends_with('=') && before.starts_with(char::is_alphabetic);
    let has_few_digits = line.len() - number - after.len() <= MAX_NUMBERING_DIGITS;
    has_few_digits
        && match (before.as_str(), after) {
            ("#" | "№", "" | ":") | ("", ")" | ":") | ("(", ")") => true,
            (_, "" | ":") => is_assignment,
            _ => false,
        }
}

/// Whether a line opens or closes a block of code, on a forum or in a program.
pub(super) fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let tag = line.trim_matches(['[', ']', '<', '>', '/']);
    if tag.eq_ignore_ascii_case("code") || tag.eq_ignore_ascii_case("pre") {
        return true;
    }
    ["```", "~~~", "\"\"\"", "'''"]
        .iter()
        .any(|fence| line.starts_with(fence) || line.ends_with(fence))
}

/// Whether a character is a bar, or one of Unicode's box-drawing characters.
pub(super) fn is_frame(character: char) -> bool {
    matches!(character, '|' | '─'..='╿')
}

/// Whether a line is a border, or has only the lines that some people draw between holes.
fn is_ruling(line: &str) -> bool {
    let is_drawn = line
        .chars()
        .all(|c| is_frame(c) || " \t+-=_:/\\".contains(c));
    // A line of only `+`, `-` and `_` may be a row of marks, so it takes more to make a ruling.
    let is_unlike_marks =
        line.contains("+--") || line.chars().any(|c| is_frame(c) || "=/\\".contains(c));
    is_drawn && is_unlike_marks
}

/// Whether a line has only the names of three or more columns, such as `a b c` or `1234`. They may
/// be repeated, for boards that stand side by side.
fn names_columns(line: &str) -> bool {
    let is_allowed =
        |c: char| c.is_alphanumeric() || is_frame(c) || SEPARATORS.contains(&c) || c == '"';
    if !line.chars().all(is_allowed) {
        return false;
    }
    let mut labels: Vec<&str> = line
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if let [joined] = labels[..] {
        labels = split_characters(joined).collect();
    }
    let mut boards = labels.chunk_by(|_, next| *next != labels[0]);
    boards.all(|names| names.len() > 2 && are_labels(names.iter().copied()))
}
