//! Finds diagrams that stand one under the other.
//!
//! ```text
//!   2              a count of the boards
//!   Case 1:        a heading always begins a board
//!     x x
//!     x o
//!                  so does a gap that is wider than the text's narrowest
//!     x o
//!     x x
//! ```
//!
//! In a double-spaced board all gaps are alike, so it stays one board.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::diagram;
use crate::error::{Error, Fault};
use crate::pasted::{Line, LineKind, is_named_outline, marks_in_line};

/// The rows of one diagram, by the indices of their lines.
pub(super) type Block = Vec<usize>;

/// The lines from a block's first row to its last.
pub(super) fn span(block: &Block) -> Range<usize> {
    block[0]..block[block.len() - 1] + 1
}

/// The diagrams among the lines of `text`.
pub(super) fn blocks(lines: &[Line], text: &str) -> Result<Vec<Block>, Error> {
    let rows: Block = (0..lines.len())
        .filter(|&index| lines[index].kind.is_row())
        .collect();
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let mut blocks = split_at_gaps(&rows, lines);
    if is_one_board_with_stray_gaps(&blocks, lines) {
        blocks = vec![rows];
    }
    if let [only] = &blocks[..]
        && !diagram::is_diagram(text)
        && let Some(height) = height_of_repeated_board(only, lines)
    {
        blocks = only.chunks(height).map(<[_]>::to_vec).collect();
    }
    heed_numbers(blocks, lines, text)
}

fn split_at_gaps(rows: &[usize], lines: &[Line]) -> Vec<Block> {
    // A gap is measured in lines. One that has a heading is wider than any other.
    let width = |above: usize, below: usize| {
        let between = &lines[above + 1..below];
        if between.iter().any(|line| line.kind.is_heading()) {
            return usize::MAX;
        }
        between
            .iter()
            .filter(|line| line.kind == LineKind::Spacing)
            .count()
    };
    let narrowest = rows
        .array_windows()
        .map(|&[above, below]| width(above, below))
        .min();
    let is_within_board = |&above: &usize, &below: &usize| {
        let width = width(above, below);
        Some(width) == narrowest && width != usize::MAX
    };
    rows.chunk_by(is_within_board).map(<[_]>::to_vec).collect()
}

fn widths(rows: &[usize], lines: &[Line]) -> Vec<usize> {
    rows.iter()
        .map(|&row| marks_in_line(lines[row].text).len())
        .collect()
}

/// Whether some blocks with no heading between them make up a well-known board, or a square.
fn is_one_board_with_stray_gaps(blocks: &[Block], lines: &[Line]) -> bool {
    let rows = blocks.concat();
    if lines[span(&rows)].iter().any(|line| line.kind.is_heading()) {
        return false;
    }
    let widths = widths(&rows, lines);
    let is_square = widths.iter().all(|&width| width == rows.len());
    let are_alike = blocks.iter().all(|block| block.len() == blocks[0].len());
    is_named_outline(&widths) || (is_square && !are_alike)
}

/// The height of one board, if the rows are several of the same shape with no gap between them.
fn height_of_repeated_board(rows: &[usize], lines: &[Line]) -> Option<usize> {
    /// No well-known board that is repeated has more rows.
    const MAX_HEIGHT: usize = 16;
    let marks: Vec<Vec<&str>> = rows
        .iter()
        .map(|&row| marks_in_line(lines[row].text))
        .collect();
    let widths: Vec<usize> = marks.iter().map(Vec::len).collect();
    let mut heights =
        (3..=MAX_HEIGHT.min(rows.len() / 2)).filter(|&height| rows.len().is_multiple_of(height));
    heights.find(|&height| {
        let first = &widths[..height];
        let widths_repeat = widths.chunks(height).all(|other| other == first);
        let is_square = first.iter().all(|&width| width == height);
        widths_repeat && (is_named_outline(first) || (is_square && corners_repeat(&marks, height)))
    })
}

/// Whether a third kind of mark fills the same corners in each square of this side.
fn corners_repeat(marks: &[Vec<&str>], side: usize) -> bool {
    let kinds: BTreeSet<&str> = marks.iter().flatten().copied().collect();
    let corner = marks[0][side - 1];
    let is_alike = |(index, row): (usize, &Vec<&str>)| {
        let model = &marks[index % side];
        row.iter()
            .zip(model)
            .all(|(&mark, &model)| (mark == corner) == (model == corner))
    };
    kinds.len() == 3 && marks.iter().enumerate().all(is_alike)
}

/// Holds the blocks against the numbers above them, which give a size or count the boards.
fn heed_numbers(blocks: Vec<Block>, lines: &[Line], text: &str) -> Result<Vec<Block>, Error> {
    let first = &blocks[0];
    let is_numbers = |line: &&Line| line.kind == LineKind::Numbers;
    let headers: Vec<&Line> = lines[..first[0]].iter().filter(is_numbers).collect();
    let Some(header) = headers.first() else {
        return Ok(blocks);
    };
    let numbers = header.numbers();
    let height = first.len();
    let widths = widths(first, lines);
    let width = widths.iter().copied().max().unwrap_or(0);

    if let [count] = numbers[..] {
        if count == blocks.len() || count == widths.iter().sum::<usize>() {
            return Ok(blocks);
        }
        // One row for each case, or cases that follow each other with no gap.
        let gives_side =
            count == width || widths.iter().any(|&other| other != width) && count == height;
        if blocks.len() == 1 && !gives_side && count > 0 && height.is_multiple_of(count) {
            return Ok(first.chunks(height / count).map(<[_]>::to_vec).collect());
        }
    }
    if numbers.contains(&height) {
        return Ok(blocks);
    }
    if let Some(&side) = numbers
        .iter()
        .find(|&&side| side > 1 && height.is_multiple_of(side))
        && blocks.len() == 1
        && numbers.contains(&width)
    {
        return Ok(first.chunks(side).map(<[_]>::to_vec).collect());
    }
    let fault = Fault::WrongCount {
        stated: numbers[0],
        boards: blocks.len(),
        rows: height,
    };
    Err(fault.at(header.text.trim_start(), text))
}
