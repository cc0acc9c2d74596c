//! The built-in font, DejaVu Sans: where the glyphs of a text stand, and their outlines.
//!
//! A font measures in units of its own, and its `y` grows upwards.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::scene::{BASELINE_DROP, Point, Text};

pub static FONT: LazyLock<Face> =
    LazyLock::new(|| Face::parse(file(), 0).expect("the font is built in"));

/// The bytes of the font's file.
pub fn file() -> &'static [u8] {
    dejavu::sans::regular()
}

/// The width of a text as a multiple of the font's size, unless the font lacks one of its characters.
pub fn width(text: &str) -> Option<f64> {
    let mut width = 0.0;
    for character in text.chars() {
        let glyph = FONT.glyph_index(character)?;
        width += f64::from(FONT.glyph_hor_advance(glyph).unwrap_or(0));
    }
    Some(width / f64::from(FONT.units_per_em()))
}

/// A text that has been set in the font.
pub struct Line {
    pub glyphs: Vec<PlacedGlyph>,
    /// The left end of the baseline.
    pub start: Point,
    /// The length in the picture of one of the font's units.
    pub scale: f64,
    /// The size at which the text fits.
    pub font_size: f64,
}

pub struct PlacedGlyph {
    /// Its number in the font.
    pub id: u16,
    /// Its distance from the start of the line, in the font's units.
    pub x: u32,
}

/// Sets a text, unless the font lacks one of its characters.
pub fn typeset(text: &Text) -> Option<Line> {
    let mut glyphs = Vec::new();
    let mut x = 0;
    for character in text.content.chars() {
        let glyph = FONT.glyph_index(character)?;
        glyphs.push(PlacedGlyph { id: glyph.0, x });
        x += u32::from(FONT.glyph_hor_advance(glyph).unwrap_or(0));
    }
    let width = f64::from(x);
    let em = f64::from(FONT.units_per_em());
    let scale = (text.font_size / em).min(text.max_width / width);
    let start = Point {
        x: text.left(scale * width),
        y: text.anchor.y + BASELINE_DROP * scale * em,
    };
    Some(Line {
        glyphs,
        start,
        scale,
        font_size: scale * em,
    })
}

/// A glyph's outline, in the font's units. A space has none.
pub fn outline(glyph: u16) -> Option<Path> {
    let mut tracer = Tracer(PathBuilder::new());
    FONT.outline_glyph(GlyphId(glyph), &mut tracer)?;
    tracer.0.finish()
}

/// Collects the segments that the font's parser reports.
struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
