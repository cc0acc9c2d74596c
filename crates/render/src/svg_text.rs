//! Writes text as SVG.
//!
//! With the built-in font, letters are drawn as outlines, so that they look the same everywhere.
//! The text itself then lies unseen on top, to be searched, selected and read aloud. Without that
//! font, or if it lacks a character, the text is left to the reader's fonts.

use std::collections::BTreeMap;

#[cfg(feature = "raster")]
use crate::font;
use crate::line_breaks::CHARACTER_WIDTH;
use crate::scene::{Align, BASELINE_DROP, Text};

const FONT_FAMILY: &str = "DejaVu Sans,Verdana,sans-serif";

/// Writes the texts of one picture, and remembers which glyphs they use.
#[derive(Default)]
pub struct TextWriter {
    /// The element that defines each glyph, by its number in the font.
    definitions: BTreeMap<u16, String>,
}

impl TextWriter {
    pub fn write(&mut self, text: &Text) -> String {
        #[cfg(feature = "raster")]
        if let Some(line) = font::typeset(text) {
            let unseen = text_element(text, line.font_size, r#" fill-opacity="0""#);
            return self.outlines(text, &line) + &unseen;
        }
        let characters = text.content.chars().count() as f64;
        let size_that_fits = text.max_width / (CHARACTER_WIDTH * characters);
        text_element(text, text.font_size.min(size_that_fits), "")
    }

    /// The definitions of all glyphs that have been written.
    pub fn definitions(&self) -> String {
        self.definitions.values().map(String::as_str).collect()
    }

    #[cfg(feature = "raster")]
    fn outlines(&mut self, text: &Text, line: &font::Line) -> String {
        let mut uses = String::new();
        for &font::PlacedGlyph { id, x } in &line.glyphs {
            self.definitions.entry(id).or_insert_with(|| define(id));
            uses += &format!(r##"<use xlink:href="#g{id}" x="{x}"/>"##);
        }
        let font::Line { scale, start, .. } = line;
        let matrix = format!("{scale:.6} 0 0 -{scale:.6} {:.1} {:.1}", start.x, start.y);
        let colour = text.colour;
        format!(r#"<g fill="{colour}" transform="matrix({matrix})">{uses}</g>"#)
    }
}

/// Makes text safe to stand inside an XML element.
pub fn escape(text: &str) -> String {
    let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_unprintable, " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn text_element(text: &Text, font_size: f64, more_attributes: &str) -> String {
    let x = text.anchor.x;
    let y = text.anchor.y + BASELINE_DROP * font_size;
    let font = format!(r#"font-size="{font_size:.1}" font-family="{FONT_FAMILY}""#);
    let anchor = match text.align {
        Align::Left => "start",
        Align::Centre => "middle",
    };
    let style = format!(r#"text-anchor="{anchor}" fill="{}""#, text.colour);
    let content = escape(&text.content);
    format!(r#"<text x="{x:.1}" y="{y:.1}" {font} {style}{more_attributes}>{content}</text>"#)
}

/// The element that defines a glyph's outline.
#[cfg(feature = "raster")]
fn define(glyph: u16) -> String {
    use tiny_skia::PathSegment::{Close, CubicTo, LineTo, MoveTo, QuadTo};

    let mut data = String::new();
    if let Some(outline) = font::outline(glyph) {
        for segment in outline.segments() {
            data += &match segment {
                MoveTo(to) => format!("M{} {}", to.x, to.y),
                LineTo(to) => format!("L{} {}", to.x, to.y),
                QuadTo(a, to) => format!("Q{} {} {} {}", a.x, a.y, to.x, to.y),
                CubicTo(a, b, to) => format!("C{} {} {} {} {} {}", a.x, a.y, b.x, b.y, to.x, to.y),
                Close => "Z".to_owned(),
            };
        }
    }
    format!(r#"<path id="g{glyph}" d="{data}"/>"#)
}
