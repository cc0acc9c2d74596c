//! Draws a board in characters, for people to read.
//!
//! The rows of a triangular board are set off by half a hole. Its columns then slant, so their names
//! stand below them. Where that cannot be, or holes have no coordinates, there are two other ways:
//!
//! ```text
//!     a b c       1      o            1 o             o o    (a1–b1)
//!   1   o         2     o .        2 o   3 .         o . o   (a2–c2)
//!   2 o . o       3    o o o    4 o   5 o   6 o       o o    (b3–c3)
//!   3   o             a b c
//! ```
//!
//! In a network, each hole has its own name before it. The lines are not drawn.

use std::collections::BTreeSet;

use pegsol_rules::{Board, Cell, Hole, Lattice};
use unicode_width::UnicodeWidthStr;

use crate::layout::lay_out;
use crate::move_notation::Notation;
use crate::naming::{Axes, Naming};

/// A drawing with a name at each hole may be this wide. A wider one names the ends of its rows.
const MAX_NAMED_WIDTH: usize = 80;
/// The spaces between the longest row and the names of its ends.
const RANGE_GAP: usize = 3;

/// Where the holes of a board, and the names of its rows and columns, stand on a grid of
/// characters.
#[derive(Clone, Debug)]
pub struct Sketch {
    /// The holes and labels, in reading order.
    items: Vec<Item>,
    mark_width: usize,
}

/// A hole or a label, aligned to the right in its place.
#[derive(Clone, Debug)]
struct Item {
    line: usize,
    /// The number of characters in the line up to the end of this item.
    end: usize,
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    Hole(Hole),
    Label(String),
}

impl Sketch {
    /// Lays out a board with its names, for marks that are `mark_width` characters wide.
    pub fn new(naming: &Naming, mark_width: usize) -> Self {
        let board = naming.board();
        if board.lattice().is_none() {
            return Self::of_network(board, mark_width);
        }
        if let Some(axes) = naming.axes() {
            return Self::with_axes(board, axes, mark_width);
        }
        // A drawing with the usual names can be pasted back, which a name at each hole would spoil.
        if naming.notation() != Notation::Algebraic {
            let sketch = Self::with_hole_names(naming, mark_width);
            if sketch.width() <= MAX_NAMED_WIDTH {
                return sketch;
            }
        }
        Self::with_row_ranges(naming, mark_width)
    }

    /// The same without names, unless it is a network.
    pub fn bare(board: &Board, mark_width: usize) -> Self {
        match board.lattice() {
            Some(_) => Self::sorted(place(board, Vec::new(), mark_width), mark_width),
            None => Self::of_network(board, mark_width),
        }
    }

    fn sorted(mut items: Vec<Item>, mark_width: usize) -> Self {
        items.sort_by_key(|item| (item.line, item.end));
        Self { items, mark_width }
    }

    fn with_axes(board: &Board, axes: Axes, mark_width: usize) -> Self {
        let is_slanted = board.lattice() == Some(Lattice::Triangular);
        let row_of_names = if is_slanted { board.height() } else { -1 };
        let cell_width = mark_width.max(longest(&axes.columns));
        let cells = (0..).map(|column| Cell::new(column, row_of_names));
        let mut items = place(board, cells.zip(axes.columns).collect(), cell_width);

        let margin = longest(&axes.rows);
        for item in &mut items {
            item.end += margin + 1;
        }
        let first_line = usize::from(!is_slanted);
        for (line, name) in (first_line..).zip(axes.rows) {
            items.push(Item {
                line,
                end: margin,
                content: Content::Label(name),
            });
        }
        Self::sorted(items, mark_width)
    }

    fn with_hole_names(naming: &Naming, mark_width: usize) -> Self {
        let board = naming.board();
        let names = naming.holes(board.full());
        // The wider gap before a name shows that it belongs to the mark after it.
        let mut items = place(board, Vec::new(), 1 + longest(&names) + 1 + mark_width);
        for (index, name) in names.into_iter().enumerate() {
            items.push(Item {
                line: items[index].line,
                end: items[index].end - mark_width - 1,
                content: Content::Label(name),
            });
        }
        Self::sorted(items, mark_width)
    }

    fn with_row_ranges(naming: &Naming, mark_width: usize) -> Self {
        let mut items = place(naming.board(), Vec::new(), mark_width);
        let left = items.iter().map(|item| item.end).max().unwrap_or(0) + RANGE_GAP;
        for (last_hole, range) in naming.row_ranges() {
            items.push(Item {
                line: items[last_hole.index()].line,
                end: left + range.width(),
                content: Content::Label(range),
            });
        }
        Self::sorted(items, mark_width)
    }

    /// Only the order of the rows and of the columns is kept, which makes the drawing compact.
    fn of_network(board: &Board, mark_width: usize) -> Self {
        let cells = lay_out(board);
        let rows = Vec::from_iter(BTreeSet::from_iter(cells.iter().map(|cell| cell.row)));
        let columns = Vec::from_iter(BTreeSet::from_iter(cells.iter().map(|cell| cell.column)));
        let names: Vec<String> = board
            .holes()
            .map(|hole| board.name(hole).to_string())
            .collect();
        let name_width = longest(&names);
        let width = name_width + 1 + mark_width;

        let mut items = Vec::new();
        for (hole, name) in board.holes().zip(names) {
            let cell = cells[hole.index()];
            let line = rows.partition_point(|&row| row < cell.row);
            let left = (width + 2) * columns.partition_point(|&column| column < cell.column);
            items.push(Item {
                line,
                end: left + name_width,
                content: Content::Label(name),
            });
            items.push(Item {
                line,
                end: left + width,
                content: Content::Hole(hole),
            });
        }
        Self::sorted(items, mark_width)
    }

    /// The number of characters in the longest line.
    pub fn width(&self) -> usize {
        self.items.iter().map(|item| item.end).max().unwrap_or(0)
    }

    /// The lines of the drawing, each padded to the length of the longest.
    ///
    /// `mark` gives the text of a hole, and `label` may decorate the name of a row or a column.
    /// Both may add colour codes, but a mark must show as wide as [`Sketch::new`] was told.
    pub fn draw(
        &self,
        mark: impl Fn(Hole) -> String,
        label: impl Fn(&str) -> String,
    ) -> Vec<String> {
        let width = self.width();
        let height = self.items.last().map_or(0, |item| item.line + 1);
        let mut lines = vec![" ".repeat(width); height];
        for items in self.items.chunk_by(|a, b| a.line == b.line) {
            let mut line = String::new();
            // Colour codes take no room, so this may be less than the length of the string.
            let mut shown = 0;
            for item in items {
                let (text, text_width) = match &item.content {
                    Content::Hole(hole) => (mark(*hole), self.mark_width),
                    Content::Label(name) => (label(name), name.width()),
                };
                line += &" ".repeat(item.end - text_width - shown);
                line += &text;
                shown = item.end;
            }
            line += &" ".repeat(width - shown);
            lines[items[0].line] = line;
        }
        lines
    }
}

fn longest(names: &[String]) -> usize {
    names.iter().map(|name| name.width()).max().unwrap_or(0)
}

/// The items of a lattice's holes, in their order, and then those of some labels in other cells.
fn place(board: &Board, labels: Vec<(Cell, String)>, cell_width: usize) -> Vec<Item> {
    let mut contents = Vec::new();
    for hole in board.holes() {
        contents.push((board.cell(hole), Content::Hole(hole)));
    }
    for (cell, name) in labels {
        contents.push((cell, Content::Label(name)));
    }
    let across = |cell| offset_across(board, cell, cell_width);
    let cells = contents.iter().map(|&(cell, _)| cell);
    let left = cells.clone().map(across).min().unwrap_or(0);
    let top = cells.map(|cell| cell.row).min().unwrap_or(0);
    let item = |(cell, content): (Cell, Content)| Item {
        line: (cell.row - top) as usize,
        end: (across(cell) - left) as usize + cell_width,
        content,
    };
    contents.into_iter().map(item).collect()
}

/// How many characters to the right of `a1` a cell is drawn.
fn offset_across(board: &Board, cell: Cell, cell_width: usize) -> i32 {
    let with_gap = cell_width + 1;
    if board.lattice() == Some(Lattice::Triangular) {
        // The distance between holes is even, so that half of it is a whole number of characters.
        let pitch = with_gap.next_multiple_of(2) as i32;
        cell.column * pitch - cell.row * pitch / 2
    } else {
        cell.column * with_gap as i32
    }
}
