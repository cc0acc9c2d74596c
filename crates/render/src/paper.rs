//! Lays a sheet out on pages of paper.
//!
//! Boards are always drawn in the same units. To print them smaller, the page is made larger in those
//! units, and its words with it. The PDF then scales each page back to the size of the paper.

use crate::budget::Budget;
use crate::colour::PENCIL;
use crate::error::Error;
use crate::flow::{self, PageStyle};
use crate::grid::Grid;
use crate::scene::{Align, Point, Scene, Shape, Size, Text};
use crate::sheet::Sheet;

// These are in points, of which an inch has 72.
const MARGIN: f64 = 42.0;
const FONT_SIZE: f64 = 10.5;
const PAGE_NUMBER_SIZE: f64 = 9.0;

/// The points for each unit of a scene. At the least of these, holes are 6 mm apart.
const MIN_SCALE: f64 = 0.43;
const MAX_SCALE: f64 = 0.9;
/// More columns than this leave too little room to write below a small board.
const MAX_COLUMNS: f64 = 3.0;
/// The share of a page's height that a row of panels may take, which leaves room for a title.
const MAX_ROW_SHARE: f64 = 0.8;
/// A sheet that prefers one page is tried at each of these sizes.
const REDUCTIONS: [f64; 6] = [1.0, 0.92, 0.84, 0.76, 0.68, 0.6];

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    /// Every size.
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// The name used in options.
    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    /// Its size in points.
    pub(crate) const fn size(self) -> Size {
        let (width, height) = match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        };
        Size { width, height }
    }
}

/// The pages of a sheet, which have the shape of the paper. If there are several, they are numbered.
pub fn pages(
    sheet: &Sheet,
    grid: &Grid,
    paper: Paper,
    budget: &mut dyn Budget,
) -> Result<Vec<Scene>, Error> {
    if sheet.prefers_one_page {
        for reduction in REDUCTIONS {
            let pages = flow::pages(sheet, grid, style(sheet, grid, paper, reduction), budget)?;
            if pages.len() == 1 {
                return Ok(pages);
            }
        }
    }
    let mut pages = flow::pages(sheet, grid, style(sheet, grid, paper, 1.0), budget)?;
    if pages.len() > 1 {
        for (number, page) in (1..).zip(&mut pages) {
            add_number(page, number, paper);
        }
    }
    Ok(pages)
}

/// The style with as many columns as can be read, and with boards as large as then fit.
fn style(sheet: &Sheet, grid: &Grid, paper: Paper, reduction: f64) -> PageStyle {
    let Size { width, height } = paper.size();
    let text_width = width - 2.0 * MARGIN;
    let room_for_columns = text_width / (reduction * MIN_SCALE * grid.size.width);
    let columns = room_for_columns.min(MAX_COLUMNS / reduction) as usize;
    let columns = columns.clamp(1, sheet.most_panels());

    let to_fit_width = text_width / (columns as f64 * grid.size.width);
    let max_row_height = reduction * MAX_ROW_SHARE * (height - 2.0 * MARGIN);
    let to_fit_height = max_row_height / flow::row_height(grid, sheet.panels());
    let scale = to_fit_width.min(to_fit_height).min(reduction * MAX_SCALE);
    PageStyle {
        width: width / scale,
        height: Some(height / scale),
        margin: MARGIN / scale,
        // Words shrink less than boards do, because small ones are harder to make out.
        font_size: FONT_SIZE * reduction.sqrt() / scale,
        columns,
    }
}

fn add_number(page: &mut Scene, number: usize, paper: Paper) {
    let Size { width, height } = page.size;
    let units_per_point = width / paper.size().width;
    page.shapes.push(Shape::Text(Text {
        content: number.to_string(),
        anchor: Point::new(width / 2.0, height - 0.7 * MARGIN * units_per_point),
        align: Align::Centre,
        font_size: PAGE_NUMBER_SIZE * units_per_point,
        max_width: width,
        colour: PENCIL,
    }));
}
