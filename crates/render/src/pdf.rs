//! Writes the pages of a sheet as PDF.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::budget::Budget;
use crate::colour::Colour;
use crate::error::Error;
use crate::grid::Grid;
use crate::paper::{self, Paper};
use crate::pdf_font::{Subset, compressed};
use crate::scene::{DASHES, Pen, Point, Scene, Shape, Size, Text};
use crate::sheet::Sheet;
use crate::{drawing, font};

const FONT: Name = Name(b"Font");
const BOARD: Name = Name(b"Board");
/// Four curves make a circle, if their control points are this share of the radius from their ends.
const CIRCLE_HANDLE: f32 = 0.552_285;

impl Sheet {
    /// The sheet as a PDF, on as many pages as it takes. The same sheet always gives the same bytes.
    pub fn pdf(&self, paper: Paper, budget: &mut dyn Budget) -> Result<Vec<u8>, Error> {
        let grid = Grid::new(&self.naming);
        let pages = paper::pages(self, &grid, paper, budget)?;

        let mut pdf = Pdf::new();
        let mut subset = Subset::default();
        let mut next_id = Ref::new(1);
        let [catalog, info, page_tree, font, board] = [(); 5].map(|()| next_id.bump());
        pdf.catalog(catalog).pages(page_tree).lang(TextStr("en"));
        pdf.document_info(info)
            .title(TextStr(self.name()))
            .producer(TextStr("pegsol"));

        // The empty board is defined once, and each panel refers to it.
        let mut painter = Painter::new(&mut subset);
        painter.draw_all(&drawing::empty_board(&grid))?;
        let contents = painter.finish();
        let mut form = pdf.form_xobject(board, &contents);
        form.filter(Filter::FlateDecode);
        form.bbox(rectangle(grid.size));
        form.resources().fonts().pair(FONT, font);
        form.finish();

        let mut page_ids = Vec::new();
        for scene in &pages {
            let [page_id, contents_id] = [(); 2].map(|()| next_id.bump());
            let mut painter = Painter::new(&mut subset);
            painter.draw_page(scene, paper.size())?;
            let contents = painter.finish();
            budget.reserve(2 * contents.len())?;
            pdf.stream(contents_id, &contents)
                .filter(Filter::FlateDecode);

            let mut page = pdf.page(page_id);
            page.parent(page_tree)
                .media_box(rectangle(paper.size()))
                .contents(contents_id);
            let mut resources = page.resources();
            resources.fonts().pair(FONT, font);
            resources.x_objects().pair(BOARD, board);
            page_ids.push(page_id);
        }
        pdf.pages(page_tree)
            .count(page_ids.len() as i32)
            .kids(page_ids);
        subset.embed(&mut pdf, font, &mut next_id)?;
        Ok(pdf.finish())
    }
}

fn rectangle(Size { width, height }: Size) -> Rect {
    Rect::new(0.0, 0.0, width as f32, height as f32)
}

/// Writes shapes as the operators of one content stream.
struct Painter<'a> {
    content: Content,
    subset: &'a mut Subset,
}

impl<'a> Painter<'a> {
    fn new(subset: &'a mut Subset) -> Self {
        let mut content = Content::new();
        content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        Self { content, subset }
    }

    fn finish(self) -> Vec<u8> {
        compressed(&self.content.finish())
    }

    fn draw_page(&mut self, scene: &Scene, paper: Size) -> Result<(), Error> {
        // In a PDF, `y` grows upwards from the foot of the page.
        let scale = (paper.width / scene.size.width) as f32;
        self.content
            .transform([scale, 0.0, 0.0, -scale, 0.0, paper.height as f32]);
        self.draw_all(&scene.shapes)?;
        for panel in &scene.panels {
            let [x, y] = coordinates(panel.corner);
            self.content
                .save_state()
                .transform([1.0, 0.0, 0.0, 1.0, x, y])
                .x_object(BOARD);
            self.draw_all(&panel.shapes)?;
            self.content.restore_state();
        }
        Ok(())
    }

    fn draw_all(&mut self, shapes: &[Shape]) -> Result<(), Error> {
        shapes.iter().try_for_each(|shape| self.draw(shape))
    }

    fn draw(&mut self, shape: &Shape) -> Result<(), Error> {
        match *shape {
            Shape::Disc {
                centre,
                radius,
                fill,
                outline,
            } => {
                self.set_fill(fill);
                if let Some(pen) = outline {
                    self.set_pen(pen);
                    self.trace_circle(centre, radius).fill_nonzero_and_stroke();
                } else {
                    self.trace_circle(centre, radius).fill_nonzero();
                }
            }
            Shape::Ring {
                centre,
                radius,
                pen,
            } => {
                self.set_pen(pen);
                self.content.save_state().set_dash_pattern(DASHES, 0.0);
                self.content.set_line_cap(LineCapStyle::ButtCap);
                self.trace_circle(centre, radius).stroke().restore_state();
            }
            Shape::Lines { ref polylines, pen } => {
                self.set_pen(pen);
                for polyline in polylines {
                    self.trace_polyline(polyline);
                }
                self.content.stroke();
            }
            Shape::Text(ref text) => self.write(text)?,
        }
        Ok(())
    }

    fn set_fill(&mut self, colour: Colour) {
        let [red, green, blue] = shares(colour);
        self.content.set_fill_rgb(red, green, blue);
    }

    fn set_pen(&mut self, pen: Pen) {
        let [red, green, blue] = shares(pen.colour);
        self.content
            .set_stroke_rgb(red, green, blue)
            .set_line_width(pen.width as f32);
    }

    fn trace_circle(&mut self, centre: Point, radius: f64) -> &mut Content {
        let [x, y] = coordinates(centre);
        let r = radius as f32;
        let h = CIRCLE_HANDLE * r;
        self.content
            .move_to(x + r, y)
            .cubic_to(x + r, y + h, x + h, y + r, x, y + r)
            .cubic_to(x - h, y + r, x - r, y + h, x - r, y)
            .cubic_to(x - r, y - h, x - h, y - r, x, y - r)
            .cubic_to(x + h, y - r, x + r, y - h, x + r, y)
            .close_path()
    }

    /// A line of no length still has its round ends, which make a dot.
    fn trace_polyline(&mut self, points: &[Point]) {
        let [x, y] = coordinates(points[0]);
        self.content.move_to(x, y);
        for &point in &points[usize::from(points.len() > 1)..] {
            let [x, y] = coordinates(point);
            self.content.line_to(x, y);
        }
    }

    fn write(&mut self, text: &Text) -> Result<(), Error> {
        let codes = self.subset.encode(&text.content)?;
        let line = font::typeset(text).expect("the font has each of its characters");
        let [x, y] = coordinates(line.start);
        self.set_fill(text.colour);
        self.content
            .begin_text()
            .set_font(FONT, line.font_size as f32)
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y])
            .show(Str(&codes))
            .end_text();
        Ok(())
    }
}

const fn coordinates(point: Point) -> [f32; 2] {
    [point.x as f32, point.y as f32]
}

/// The red, green and blue of a colour, each from 0 to 1.
fn shares(Colour(bytes): Colour) -> [f32; 3] {
    bytes.map(|byte| f32::from(byte) / 255.0)
}
