//! Sets a sheet's blocks one below another, and begins a new page when one is full.

use crate::budget::Budget;
use crate::colour::{INK, PENCIL};
use crate::drawing;
use crate::error::{Error, MAX_HOLES};
use crate::grid::{Grid, PITCH};
use crate::line_breaks::wrap;
use crate::scene::{Align, Pen, PlacedPanel, Point, Scene, Shape, Size, Text};
use crate::sheet::{Block, Panel, Sheet};

const MAX_TITLE_CHARS: usize = 200;
// These are multiples of the size of the page's font.
const TITLE_FONT_SIZE: f64 = 1.7;
const TITLE_HEIGHT: f64 = 2.9;
const LINE_HEIGHT: f64 = 1.4;
const BLOCK_GAP: f64 = 0.7;

pub const CAPTION_FONT_SIZE: f64 = 19.0;
const CAPTION_LINE_HEIGHT: f64 = 0.7 * PITCH;
/// The room that a caption leaves at the sides of its panel, and that a panel leaves below it.
const PANEL_GAP: f64 = 0.4 * PITCH;
const RULED_LINE_HEIGHT: f64 = 1.15 * PITCH;
const RULED_PEN: Pen = Pen {
    colour: PENCIL,
    width: 0.8,
};
const JUMP_RULE_SIZE: Size = Size {
    width: 8.0 * PITCH,
    height: 1.5 * PITCH,
};

/// The measures of a page, in the units of a scene.
#[derive(Clone, Copy, Debug)]
pub struct PageStyle {
    pub width: f64,
    /// Without one, there is a single page that is as tall as it needs.
    pub height: Option<f64>,
    pub margin: f64,
    pub font_size: f64,
    /// The panels in a row.
    pub columns: usize,
}

/// The pages of a sheet.
pub fn pages(
    sheet: &Sheet,
    grid: &Grid,
    style: PageStyle,
    budget: &mut dyn Budget,
) -> Result<Vec<Scene>, Error> {
    if sheet.panels().count() * grid.board.size() > MAX_HOLES {
        return Err(Error::TooLarge);
    }
    let mut flow = Flow {
        style,
        full_pages: Vec::new(),
        shapes: Vec::new(),
        panels: Vec::new(),
        top: style.margin,
    };
    if let Some(title) = &sheet.title {
        flow.add_title(title);
    }
    for block in &sheet.blocks {
        match block {
            Block::Chapter(title) => {
                flow.turn_page();
                flow.add_title(title);
            }
            Block::Paragraph(text) => flow.add_paragraph(text),
            Block::NameLine => flow.add_name_line(),
            Block::JumpRule => flow.add_jump_rule(),
            Block::Panels(panels) => flow.add_panels(grid, panels, budget)?,
        }
    }
    flow.end_page();
    Ok(flow.full_pages)
}

/// What a panel shows on the board, with its caption and its ruled lines below.
pub fn captioned(grid: &Grid, panel: &Panel) -> Vec<Shape> {
    let mut shapes = drawing::contents(grid, panel);
    let mut top = grid.size.height;
    for line in caption_lines(grid, panel) {
        shapes.push(Shape::Text(Text {
            content: line,
            anchor: Point::new(grid.size.width / 2.0, top + CAPTION_LINE_HEIGHT / 2.0),
            align: Align::Centre,
            font_size: CAPTION_FONT_SIZE,
            max_width: grid.size.width - PANEL_GAP,
            colour: INK,
        }));
        top += CAPTION_LINE_HEIGHT;
    }
    for _ in 0..panel.ruled_lines {
        top += RULED_LINE_HEIGHT;
        shapes.push(ruled_line(PANEL_GAP, grid.size.width - PANEL_GAP, top));
    }
    shapes
}

/// The lines of a panel's caption, once they are broken to fit below the board.
pub fn caption_lines(grid: &Grid, panel: &Panel) -> Vec<String> {
    let max_width = (grid.size.width - PANEL_GAP) / CAPTION_FONT_SIZE;
    let lines = panel.caption.iter();
    lines.flat_map(|line| wrap(line, max_width)).collect()
}

/// The room for the tallest of some panels, with the gap below it.
pub fn row_height<'a>(grid: &Grid, panels: impl IntoIterator<Item = &'a Panel>) -> f64 {
    let below_board = |panel: &Panel| {
        let caption = CAPTION_LINE_HEIGHT * caption_lines(grid, panel).len() as f64;
        let gap = if panel.ruled_lines > 0 {
            PANEL_GAP
        } else {
            0.0
        };
        caption + RULED_LINE_HEIGHT * panel.ruled_lines as f64 + gap
    };
    grid.size.height + panels.into_iter().map(below_board).fold(0.0, f64::max) + PANEL_GAP
}

fn ruled_line(left: f64, right: f64, y: f64) -> Shape {
    Shape::Lines {
        polylines: vec![vec![Point::new(left, y), Point::new(right, y)]],
        pen: RULED_PEN,
    }
}

struct Flow {
    style: PageStyle,
    full_pages: Vec<Scene>,
    /// What is on the page that is being filled.
    shapes: Vec<Shape>,
    panels: Vec<PlacedPanel>,
    /// Where the next block goes on that page.
    top: f64,
}

impl Flow {
    fn text_width(&self) -> f64 {
        self.style.width - 2.0 * self.style.margin
    }

    /// Takes room of some height, on a new page if need be, and gives its top.
    fn take_room(&mut self, height: f64) -> f64 {
        let margin = self.style.margin;
        if self
            .style
            .height
            .is_some_and(|page| self.top + height > page - margin)
        {
            self.turn_page();
        }
        let top = self.top;
        self.top += height;
        top
    }

    fn turn_page(&mut self) {
        if self.style.height.is_some() && self.top > self.style.margin {
            self.end_page();
        }
    }

    fn end_page(&mut self) {
        let PageStyle {
            width,
            height,
            margin,
            ..
        } = self.style;
        let height = height.unwrap_or((self.top + margin).round_ties_even());
        self.full_pages.push(Scene {
            size: Size { width, height },
            shapes: std::mem::take(&mut self.shapes),
            panels: std::mem::take(&mut self.panels),
        });
        self.top = margin;
    }

    fn add_text(&mut self, content: String, anchor: Point, align: Align, font_size: f64) {
        self.shapes.push(Shape::Text(Text {
            content,
            anchor,
            align,
            font_size,
            max_width: self.text_width(),
            colour: INK,
        }));
    }

    fn add_title(&mut self, title: &str) {
        let font_size = self.style.font_size;
        let printable = title.replace(char::is_control, " ");
        let content = printable.chars().take(MAX_TITLE_CHARS).collect();
        let top = self.take_room(TITLE_HEIGHT * font_size);
        let anchor = Point::new(self.style.width / 2.0, top + 1.1 * font_size);
        self.add_text(content, anchor, Align::Centre, TITLE_FONT_SIZE * font_size);
    }

    fn add_paragraph(&mut self, text: &str) {
        let PageStyle {
            margin, font_size, ..
        } = self.style;
        let line_height = LINE_HEIGHT * font_size;
        for line in wrap(text, self.text_width() / font_size) {
            let middle = self.take_room(line_height) + line_height / 2.0;
            self.add_text(line, Point::new(margin, middle), Align::Left, font_size);
        }
        self.top += BLOCK_GAP * font_size;
    }

    fn add_name_line(&mut self) {
        let PageStyle {
            width,
            margin,
            font_size,
            ..
        } = self.style;
        let middle = self.take_room(3.0 * font_size) + font_size;
        let date_left = margin + 0.68 * self.text_width();
        let fields = [
            ("Name", margin, date_left - font_size),
            ("Date", date_left, width - margin),
        ];
        for (word, left, right) in fields {
            self.add_text(
                word.into(),
                Point::new(left, middle),
                Align::Left,
                font_size,
            );
            let line = ruled_line(left + 3.4 * font_size, right, middle + 0.5 * font_size);
            self.shapes.push(line);
        }
    }

    fn add_jump_rule(&mut self) {
        let Size { width, height } = JUMP_RULE_SIZE;
        let middle = self.take_room(height) + height / 2.0;
        let first_hole = Point::new((self.style.width - width) / 2.0, middle);
        self.shapes.extend(drawing::jump_rule(first_hole));
        self.top += BLOCK_GAP * self.style.font_size;
    }

    fn add_panels(
        &mut self,
        grid: &Grid,
        panels: &[Panel],
        budget: &mut dyn Budget,
    ) -> Result<(), Error> {
        let columns = self.style.columns.min(panels.len()).max(1);
        let column_width = self.text_width() / columns as f64;
        let left = self.style.margin + (column_width - grid.size.width) / 2.0;
        for row in panels.chunks(columns) {
            let top = self.take_room(row_height(grid, row));
            for (column, panel) in row.iter().enumerate() {
                let shapes = captioned(grid, panel);
                budget.reserve(shapes.capacity() * size_of::<Shape>())?;
                let corner = Point::new(left + column as f64 * column_width, top);
                self.panels.push(PlacedPanel { corner, shapes });
            }
        }
        Ok(())
    }
}
