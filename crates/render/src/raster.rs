//! Paints a scene as pixels.

use std::collections::BTreeMap;

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

use crate::area::Area;
use crate::budget::Budget;
use crate::colour::{Colour, PAPER};
use crate::error::Error;
use crate::font;
use crate::scene::{DASHES, Pen, Point, Scene, Shape, Text};

/// The most pixels along either side of an image.
const MAX_SIDE: f32 = i16::MAX as f32;
/// Smoothing may tint pixels this far outside a shape.
const SMOOTHING_PIXELS: f64 = 2.0;

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

/// How finely a scene is painted.
#[derive(Clone, Copy)]
pub struct Resolution {
    /// The pixels for each unit of the scene's lengths.
    pub scale: f32,
    /// A large scene gets a smaller scale, to stay within this many pixels.
    pub max_pixels: f32,
}

/// An image that is being painted.
#[derive(Clone)]
pub struct Canvas {
    pixmap: Pixmap,
    /// The pixels for each unit of the scene's lengths.
    scale: f32,
    /// The outlines of the glyphs that have been drawn, which are slow to read from the font.
    outlines: BTreeMap<u16, Option<Path>>,
}

impl Canvas {
    /// Paints the paper, the words, and an empty board for each panel.
    pub fn with_empty_boards(
        scene: &Scene,
        board: &[Shape],
        resolution: Resolution,
        budget: &mut dyn Budget,
    ) -> Result<Self, Error> {
        let width = scene.size.width as f32;
        let height = scene.size.height as f32;
        let scale = resolution
            .scale
            .min((resolution.max_pixels / width / height).sqrt())
            .min(MAX_SIDE / width.max(height));
        let pixels = |length: f32| (length * scale).max(1.0) as u32;
        budget.reserve((pixels(width) * pixels(height)) as usize * size_of::<Pixel>())?;
        let mut canvas = Self {
            pixmap: Pixmap::new(pixels(width), pixels(height)).ok_or(Error::TooLarge)?,
            scale,
            outlines: BTreeMap::new(),
        };
        canvas.pixmap.fill(opaque(PAPER));
        canvas.draw_boards(scene, board, budget)?;
        for shape in &scene.shapes {
            budget.check()?;
            canvas.draw(shape, Point::new(0.0, 0.0));
        }
        Ok(canvas)
    }

    /// An empty board is slow to paint, so the first one is copied to the other panels.
    fn draw_boards(
        &mut self,
        scene: &Scene,
        board: &[Shape],
        budget: &mut dyn Budget,
    ) -> Result<(), Error> {
        let Some((first, others)) = scene.panels.split_first() else {
            return Ok(());
        };
        let mut area = Area::default();
        for shape in board {
            budget.check()?;
            self.draw(shape, first.corner);
            area.include(&self.area_of(shape, first.corner));
        }
        let origin = self.nearest_pixel(first.corner);
        for panel in others {
            budget.check()?;
            let corner = self.nearest_pixel(panel.corner);
            self.copy(
                &area,
                (corner.x - origin.x) as usize,
                (corner.y - origin.y) as usize,
            );
        }
        Ok(())
    }

    /// Copies an area to the right and down, as far as the image goes.
    fn copy(&mut self, area: &Area, right: usize, down: usize) {
        let width = self.width();
        let columns = area.columns.start..area.columns.end.min(width.saturating_sub(right));
        let rows = area.rows.start..area.rows.end.min(self.height().saturating_sub(down));
        let source = Area { columns, rows };
        if source.is_empty() {
            return;
        }
        for y in source.rows.clone() {
            let span = source.span(y, width);
            let target = span.start + down * width + right;
            self.pixels_mut().copy_within(span, target);
        }
    }

    pub fn width(&self) -> usize {
        self.pixmap.width() as usize
    }

    pub fn height(&self) -> usize {
        self.pixmap.height() as usize
    }

    /// All pixels, row by row.
    pub fn pixels(&self) -> &[Pixel] {
        self.pixmap.data().as_chunks().0
    }

    pub fn pixels_mut(&mut self) -> &mut [Pixel] {
        self.pixmap.data_mut().as_chunks_mut().0
    }

    /// Where a point of the scene lies, in whole pixels. With its corner there, a panel looks the
    /// same in any place.
    fn nearest_pixel(&self, point: Point) -> Point {
        let scale = f64::from(self.scale);
        Point::new((point.x * scale).round(), (point.y * scale).round())
    }

    /// An area that holds all that [`Canvas::draw`] paints of a shape.
    pub fn area_of(&self, shape: &Shape, corner: Point) -> Area {
        let origin = self.nearest_pixel(corner);
        let [least, most] = shape.bounds();
        let scale = f64::from(self.scale);
        let range = |origin: f64, least: f64, most: f64, limit: usize| {
            let start = (origin + least * scale - SMOOTHING_PIXELS) as usize;
            let end = (origin + most * scale + SMOOTHING_PIXELS).ceil() as usize;
            start.min(limit)..end.min(limit)
        };
        Area {
            columns: range(origin.x, least.x, most.x, self.width()),
            rows: range(origin.y, least.y, most.y, self.height()),
        }
    }

    /// Paints a shape that is measured from `corner`.
    pub fn draw(&mut self, shape: &Shape, corner: Point) {
        let origin = self.nearest_pixel(corner);
        let transform = Transform::from_scale(self.scale, self.scale)
            .post_translate(origin.x as f32, origin.y as f32);
        match shape {
            Shape::Disc {
                centre,
                radius,
                fill,
                outline,
            } => {
                let path = circle(*centre, *radius);
                self.fill(&path, *fill, transform);
                if let Some(pen) = outline {
                    self.stroke(&path, *pen, Stroke::default(), transform);
                }
            }
            Shape::Ring {
                centre,
                radius,
                pen,
            } => self.stroke(&circle(*centre, *radius), *pen, dashed(), transform),
            Shape::Lines { polylines, pen } => {
                if let Some(path) = lines(polylines) {
                    self.stroke(&path, *pen, rounded(), transform);
                }
            }
            Shape::Text(text) => self.write(text, transform),
        }
    }

    fn fill(&mut self, path: &Path, colour: Colour, transform: Transform) {
        self.pixmap
            .fill_path(path, &paint(colour), FillRule::Winding, transform, None);
    }

    fn stroke(&mut self, path: &Path, pen: Pen, mut stroke: Stroke, transform: Transform) {
        stroke.width = pen.width as f32;
        self.pixmap
            .stroke_path(path, &paint(pen.colour), &stroke, transform, None);
    }

    /// Paints a text, or nothing if the font lacks one of its characters.
    fn write(&mut self, text: &Text, transform: Transform) {
        let Some(line) = font::typeset(text) else {
            return;
        };
        let from_font_units = transform
            .pre_translate(line.start.x as f32, line.start.y as f32)
            .pre_scale(line.scale as f32, -line.scale as f32);
        let paint = paint(text.colour);
        for glyph in line.glyphs {
            let cached = self.outlines.entry(glyph.id);
            if let Some(outline) = cached.or_insert_with(|| font::outline(glyph.id)) {
                let transform = from_font_units.pre_translate(glyph.x as f32, 0.0);
                self.pixmap
                    .fill_path(outline, &paint, FillRule::Winding, transform, None);
            }
        }
    }
}

fn opaque(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(opaque(colour));
    paint
}

fn dashed() -> Stroke {
    Stroke {
        dash: StrokeDash::new(DASHES.to_vec(), 0.0),
        ..Stroke::default()
    }
}

fn rounded() -> Stroke {
    Stroke {
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }
}

fn circle(centre: Point, radius: f64) -> Path {
    PathBuilder::from_circle(centre.x as f32, centre.y as f32, radius as f32)
        .expect("every circle has a finite centre and a positive radius")
}

fn lines(polylines: &[Vec<Point>]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for polyline in polylines {
        let (first, rest) = polyline.split_first()?;
        path.move_to(first.x as f32, first.y as f32);
        for point in rest {
            path.line_to(point.x as f32, point.y as f32);
        }
        // A line of no length still has its round ends, which make a dot.
        if rest.is_empty() {
            path.line_to(first.x as f32, first.y as f32);
        }
    }
    path.finish()
}
