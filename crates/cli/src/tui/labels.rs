//! Where the names of a lattice's holes stand on the screen.

use pegsol_notation::Naming;
use pegsol_rules::{Hole, Lattice};
use unicode_width::UnicodeWidthStr;

use super::geometry::Point;

/// The columns between a row's outermost hole and its name, which leave one for the cursor's bracket.
const GAP: i32 = 3;

/// The room that the names take beside the holes.
#[derive(Clone, Copy, Default)]
pub struct Margins {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

/// How a drawing is named.
pub enum Labels {
    /// Rows on the left, and columns above; or below, where they slant.
    Axes {
        columns: Vec<String>,
        rows: Vec<String>,
    },
    /// Each hole, on the line below it.
    EachHole(Vec<String>),
    /// The first and the last hole of each row, on its right.
    RowRanges(Vec<(Hole, String)>),
    /// A network, which is named along with its lines.
    None,
}

impl Labels {
    /// Only a drawing that is spread out has room for a name at each hole.
    pub fn new(naming: &Naming, is_spread_out: bool) -> Self {
        let board = naming.board();
        match naming.axes() {
            Some(axes) => Self::Axes {
                columns: axes.columns,
                rows: axes.rows,
            },
            None if board.lattice().is_none() => Self::None,
            None if is_spread_out => Self::EachHole(naming.holes(board.full())),
            None => Self::RowRanges(naming.row_ranges()),
        }
    }

    pub fn margins(&self, naming: &Naming) -> Margins {
        let mut margins = Margins::default();
        match self {
            Self::Axes { rows, .. } => {
                margins.left = GAP + longest(rows.iter());
                margins.bottom = i32::from(is_slanted(naming));
                margins.top = 1 - margins.bottom;
            }
            Self::EachHole(_) => margins.bottom = 1,
            Self::RowRanges(ranges) => {
                margins.right = GAP + longest(ranges.iter().map(|(_, range)| range))
            }
            Self::None => {}
        }
        margins
    }

    /// Each name, with where it begins. `points` has the holes, and `corners` the top left and the
    /// bottom right of those that are in view.
    pub fn place(
        &self,
        naming: &Naming,
        points: &[Point],
        corners: [Point; 2],
    ) -> Vec<(Point, &str)> {
        let board = naming.board();
        let [least, most] = corners;
        let mut placed = Vec::new();
        let is_row_in_view = |y| (least.y..=most.y).contains(&y);
        let is_column_in_view = |x| (least.x..=most.x).contains(&x);
        for (hole, &at) in board.holes().zip(points) {
            let cell = board.cell(hole);
            match self {
                Self::Axes { columns, rows } => {
                    let row = rows[cell.row as usize].as_str();
                    if is_row_in_view(at.y) {
                        let x = least.x - GAP - row.width() as i32 + 1;
                        placed.push((Point { x, ..at }, row));
                    }
                    let column = columns[cell.column as usize].as_str();
                    if is_column_in_view(at.x) && !is_slanted(naming) {
                        placed.push((
                            Point {
                                y: least.y - 1,
                                ..at
                            },
                            column,
                        ));
                    } else if is_column_in_view(at.x) && at.y == most.y {
                        placed.push((
                            Point {
                                x: at.x - 1,
                                y: at.y + 1,
                            },
                            column,
                        ));
                    }
                }
                Self::EachHole(names) => {
                    let name = names[hole.index()].as_str();
                    let x = at.x - (name.width() as i32 - 1) / 2;
                    placed.push((Point { x, y: at.y + 1 }, name));
                }
                Self::RowRanges(ranges) if is_row_in_view(at.y) => {
                    let of_hole = ranges.iter().filter(|(last, _)| *last == hole);
                    let x = most.x + GAP;
                    placed.extend(of_hole.map(|(_, range)| (Point { x, ..at }, range.as_str())));
                }
                _ => {}
            }
        }
        // The holes of a row, or of a column, all give the same name.
        placed.sort_by_key(|(at, _)| (at.y, at.x));
        placed.dedup();
        placed
    }
}

fn is_slanted(naming: &Naming) -> bool {
    naming.board().lattice() == Some(Lattice::Triangular)
}

fn longest<'a>(names: impl Iterator<Item = &'a String>) -> i32 {
    names.map(|name| name.width() as i32).max().unwrap_or(0)
}
