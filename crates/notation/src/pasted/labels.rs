//! Recognises the labels of rows and columns, so that they are not taken for marks.
//!
//! Labels are told from marks by counting up or down, as in `a b c` or `7 6 5 4 3 2 1`.

use pegsol_rules::Cell;

use crate::pasted::grid::Mark;
use crate::text::to_latin;

/// The ordinal of the label `a`. Letters count from here so that they do not continue numbers.
const LETTER_A: i64 = 1000;
const LETTER_Z: i64 = LETTER_A + 25;

/// The number that a label stands for: a number itself, or a letter's place after [`LETTER_A`].
fn ordinal(label: &str) -> Option<i64> {
    let mut characters = label.chars().map(to_latin);
    let first = characters.next()?;
    if first.is_ascii_alphabetic() && characters.next().is_none() {
        let place = first.to_ascii_lowercase() as u8 - b'a';
        return Some(LETTER_A + i64::from(place));
    }
    label.parse::<u16>().ok().map(i64::from)
}

/// Whether some words count up or down in steps of one, for long enough not to be marks.
pub(super) fn are_labels<'a>(words: impl IntoIterator<Item = &'a str>) -> bool {
    let Some(mut numbers) = words.into_iter().map(ordinal).collect::<Option<Vec<i64>>>() else {
        return false;
    };
    if numbers.first() > numbers.last() {
        numbers.reverse();
    }
    let min_length = match numbers.first() {
        Some(&LETTER_A) => 2,
        Some(LETTER_A..=LETTER_Z) => 3,
        // Three numbers may well be the marks of a peg, an empty hole and off the board.
        Some(0 | 1) => 4,
        _ => return false,
    };
    numbers.len() >= min_length && numbers.array_windows().all(|&[a, b]| a + 1 == b)
}

/// A line without the names of its row's first and last hole, if it ends with them as our own
/// drawings of a hexagon do: `o . o   (a2–c2)`.
pub(super) fn without_row_range(line: &str) -> &str {
    let is_name = |name| Cell::from_name(name).is_some();
    if let Some(unclosed) = line.trim_end().strip_suffix(')')
        && let Some((row, range)) = unclosed.rsplit_once("  (")
        && range.split('–').all(is_name)
    {
        return row.trim_end();
    }
    line
}

/// Removes the labels at the left and the right of the rows.
pub(super) fn drop_row_labels(rows: &mut [Vec<Mark>]) {
    if begin_with_labels(rows) || are_numbered_from_one(rows) {
        drop_first_marks(rows);
    }
    // A hexagon's first columns end on its lower left side, and their names may stand there.
    let is_named_a = |row: &Vec<Mark>| row.first().is_some_and(|mark| mark.text == "a");
    if let Some(index) = rows.iter().rposition(is_named_a) {
        let lower_rows = &mut rows[index..];
        if lower_rows.len() > 2 && begin_with_labels(lower_rows) {
            drop_first_marks(lower_rows);
        }
    }
    if are_labels(rows.iter().map(|row| label_text(row.last()))) {
        for row in rows {
            row.pop();
        }
    }
}

/// The text of a mark without the punctuation that may follow a label, as in `3:` or `3)`.
fn label_text<'a>(mark: Option<&Mark<'a>>) -> &'a str {
    mark.map_or("", |mark| mark.text.trim_end_matches([':', '.', ')']))
}

fn begin_with_labels(rows: &[Vec<Mark>]) -> bool {
    are_labels(rows.iter().map(|row| label_text(row.first())))
}

/// Whether the rows are numbered from 1 and have no other digit. That shows the numbers to be
/// labels even where there are too few rows for [`are_labels`].
fn are_numbered_from_one(rows: &[Vec<Mark>]) -> bool {
    (1..).zip(rows).all(|(number, row)| {
        let Some((label, marks)) = row.split_first() else {
            return false;
        };
        let has_digit = marks
            .iter()
            .any(|mark| mark.text.contains(char::is_numeric));
        ordinal(label.text) == Some(number) && !marks.is_empty() && !has_digit
    })
}

fn drop_first_marks(rows: &mut [Vec<Mark>]) {
    for row in rows {
        row.remove(0);
    }
}
