//! Lays a sheet out as one picture, which is as large as its panels need.

use crate::budget::Budget;
use crate::error::Error;
use crate::flow::{self, CAPTION_FONT_SIZE, PageStyle};
use crate::grid::{Grid, PITCH};
use crate::scene::Scene;
use crate::sheet::Sheet;

const MARGIN: f64 = 0.4 * PITCH;
/// The least and the greatest width of a picture with sentences, as multiples of their font's size.
const MIN_TEXT_WIDTH: f64 = 36.0;
const MAX_TEXT_WIDTH: f64 = 60.0;

/// Up to this many panels stand side by side. More are put in rows.
const MAX_PANELS_IN_ONE_ROW: usize = 3;
/// The height over the width that rows of panels aim for, which is about that of a printed page.
const PAGE_SHAPE: f64 = 1.3;

/// The scene that shows a sheet. Its size is in whole pixels.
pub fn scene(sheet: &Sheet, grid: &Grid, budget: &mut dyn Budget) -> Result<Scene, Error> {
    let columns = column_count(sheet, grid);
    let mut width = columns as f64 * grid.size.width;
    let mut font_size = CAPTION_FONT_SIZE;
    let mut margin = MARGIN;
    if sheet.has_words() {
        width = width.max(MIN_TEXT_WIDTH * font_size);
        font_size = font_size.max(width / MAX_TEXT_WIDTH);
        margin = 2.0 * font_size;
    }
    let style = PageStyle {
        width: (width + 2.0 * margin).round_ties_even(),
        height: None,
        margin,
        font_size,
        columns,
    };
    Ok(flow::pages(sheet, grid, style, budget)?.remove(0))
}

fn column_count(sheet: &Sheet, grid: &Grid) -> usize {
    let panels = sheet.most_panels();
    if panels <= MAX_PANELS_IN_ONE_ROW {
        return panels;
    }
    let panel_shape = flow::row_height(grid, sheet.panels()) / grid.size.width;
    let columns = (panels as f64 * panel_shape / PAGE_SHAPE).sqrt();
    (columns.ceil() as usize).clamp(1, panels)
}
