//! Where a board's holes, and the names of its rows and columns, lie within a panel.
//!
//! ```text
//!     a b c          1   o
//!   1 o o o         2   o o
//!   2 o o o        3   o o o
//!   3 o o o           a b c
//! ```
//!
//! Where a notation has no such names, each hole has its own on it. In a network, whose names may be
//! long, they stand above the holes and to the left.

use pegsol_notation::{Axes, Naming, layout};
use pegsol_rules::{Board, Cell, Hole, Lattice};

use crate::scene::{Point, Size};

/// The distance from one hole to the next. Most other lengths are multiples of it.
pub const PITCH: f64 = 40.0;
/// The room between the outermost holes and a side of the panel that may carry names.
const LABELLED_MARGIN: f64 = 1.35 * PITCH;
/// The same room on a side without names.
const BARE_MARGIN: f64 = 0.8 * PITCH;
/// The distance of a square board's names from the side of the panel.
const LABEL_INSET: f64 = 0.3 * PITCH;

/// The least distance between two holes of a network, which leaves room for their names.
const NETWORK_PITCH: f64 = 1.4 * PITCH;

/// The place of each hole of a board.
pub struct Grid<'a> {
    pub board: &'a Board,
    naming: &'a Naming,
    axes: Option<Axes>,
    /// The centre of each hole.
    centres: Vec<Point>,
    /// The room that the board and its names take.
    pub size: Size,
}

/// The name of a row or a column.
pub struct Label {
    pub name: String,
    pub centre: Point,
}

impl<'a> Grid<'a> {
    pub fn new(naming: &'a Naming) -> Self {
        let board = naming.board();
        let mut left = f64::MAX;
        let mut right = f64::MIN;
        let mut bottom = 0.0;
        let points = points(board);
        for point in &points {
            left = left.min(point.x);
            right = right.max(point.x);
            bottom = point.y.max(bottom);
        }
        let has_names_below = is_triangular(board) && naming.axes().is_some();
        let top_margin = if has_names_below {
            BARE_MARGIN
        } else {
            LABELLED_MARGIN
        };
        Self {
            board,
            naming,
            axes: naming.axes(),
            centres: points
                .iter()
                .map(|point| Point::new(point.x + (LABELLED_MARGIN - left), point.y + top_margin))
                .collect(),
            size: Size {
                width: right - left + 2.0 * LABELLED_MARGIN,
                height: bottom + (LABELLED_MARGIN + BARE_MARGIN),
            },
        }
    }

    pub fn centre(&self, hole: Hole) -> Point {
        self.centres[hole.index()]
    }

    /// The name to draw on a hole, if holes have theirs on them.
    pub fn name_on(&self, hole: Hole) -> Option<String> {
        let has_names_on_holes = self.axes.is_none() && self.board.lattice().is_some();
        has_names_on_holes.then(|| self.naming.hole(hole))
    }

    /// The names of the rows, and then of the columns, that have a hole; or those of a network's holes.
    pub fn labels(&self) -> Vec<Label> {
        let board = self.board;
        if board.lattice().is_none() {
            return board.holes().map(|hole| self.hole_label(hole)).collect();
        }
        let Some(axes) = &self.axes else {
            return Vec::new();
        };
        let mut labels = Vec::new();
        for (row, name) in (0..).zip(&axes.rows) {
            let first = board.holes().find(|&hole| board.cell(hole).row == row);
            labels.extend(first.map(|first| self.row_label(first, name)));
        }
        for (column, name) in (0..).zip(&axes.columns) {
            let last = board
                .holes()
                .rfind(|&hole| board.cell(hole).column == column);
            labels.extend(last.map(|last| self.column_label(last, name)));
        }
        labels
    }

    fn hole_label(&self, hole: Hole) -> Label {
        let centre = self.centre(hole);
        Label {
            name: self.board.name(hole).to_string(),
            centre: Point::new(centre.x - 0.45 * PITCH, centre.y - 0.55 * PITCH),
        }
    }

    fn row_label(&self, first_in_row: Hole, name: &str) -> Label {
        let hole = self.centre(first_in_row);
        let x = if is_triangular(self.board) {
            hole.x - 1.1 * PITCH
        } else {
            LABEL_INSET
        };
        Label {
            name: name.into(),
            centre: Point::new(x, hole.y),
        }
    }

    fn column_label(&self, last_in_column: Hole, name: &str) -> Label {
        let hole = self.centre(last_in_column);
        // A slanting column has its name where its line goes on, below its last hole.
        let centre = if is_triangular(self.board) {
            Point::new(hole.x - 0.55 * PITCH, hole.y + PITCH)
        } else {
            Point::new(hole.x, LABEL_INSET)
        };
        Label {
            name: name.into(),
            centre,
        }
    }
}

fn is_triangular(board: &Board) -> bool {
    board.lattice() == Some(Lattice::Triangular)
}

/// Where each hole lies, measured from the cell a1.
fn points(board: &Board) -> Vec<Point> {
    let cells = layout::lay_out(board);
    let pitch = match board.lattice() {
        Some(_) => PITCH,
        None => NETWORK_PITCH / layout::spacing(&cells),
    };
    let point = |cell: &Cell| {
        let x = f64::from(cell.column) * pitch;
        let y = f64::from(cell.row) * pitch;
        if is_triangular(board) {
            // Shifting and squeezing the rows makes the triangles equilateral.
            Point::new(x - y / 2.0, y * 0.75f64.sqrt())
        } else {
            Point::new(x, y)
        }
    };
    cells.iter().map(point).collect()
}
