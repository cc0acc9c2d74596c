//! Writes a scene as SVG.

use crate::budget::Budget;
use crate::colour::PAPER;
use crate::error::Error;
use crate::grid::Grid;
use crate::scene::{DASHES, Pen, Point, Scene, Shape, Size};
use crate::sheet::Sheet;
use crate::svg_text::{TextWriter, escape};
use crate::{drawing, layout};

const NAMESPACES: &str =
    r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;

impl Sheet {
    /// The picture as SVG.
    pub fn svg(&self, budget: &mut dyn Budget) -> Result<String, Error> {
        let grid = Grid::new(&self.naming);
        let scene = layout::scene(self, &grid, budget)?;
        document(self.name(), &scene, &drawing::empty_board(&grid), budget)
    }
}

/// The empty board is defined once, and each panel refers to it.
fn document(
    title: &str,
    scene: &Scene,
    board: &[Shape],
    budget: &mut dyn Budget,
) -> Result<String, Error> {
    let mut text_writer = TextWriter::default();
    let title = escape(title);
    let mut body = elements(&scene.shapes, &mut text_writer);
    for panel in &scene.panels {
        let Point { x, y } = panel.corner;
        body += &format!("\n<g transform=\"translate({x:.1} {y:.1})\">");
        body += r##"<use xlink:href="#board"/>"##;
        let contents = elements(&panel.shapes, &mut text_writer);
        // The document is a second copy of the body.
        budget.reserve(2 * contents.len())?;
        body += &contents;
        body += "</g>";
    }
    let board = elements(board, &mut text_writer);
    let glyphs = text_writer.definitions();
    let Size { width, height } = scene.size;
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    Ok(format!(
        r#"<svg {NAMESPACES} {size} role="img"><title>{title}</title>
<defs>{glyphs}
<g id="board">{board}</g></defs>
<rect width="100%" height="100%" fill="{PAPER}"/>{body}
</svg>
"#
    ))
}

fn elements(shapes: &[Shape], text_writer: &mut TextWriter) -> String {
    shapes
        .iter()
        .map(|shape| element(shape, text_writer))
        .collect()
}

fn element(shape: &Shape, text_writer: &mut TextWriter) -> String {
    match shape {
        Shape::Disc {
            centre,
            radius,
            fill,
            outline,
        } => {
            let stroke = outline.map(stroke).unwrap_or_default();
            circle(*centre, *radius, &format!(r#"fill="{fill}"{stroke}"#))
        }
        Shape::Ring {
            centre,
            radius,
            pen,
        } => {
            let stroke = stroke(*pen);
            let [dash, gap] = DASHES;
            let style = format!(r#"fill="none"{stroke} stroke-dasharray="{dash} {gap}""#);
            circle(*centre, *radius, &style)
        }
        Shape::Lines { polylines, pen } => path(polylines, *pen),
        Shape::Text(text) => text_writer.write(text),
    }
}

fn circle(Point { x, y }: Point, radius: f64, style: &str) -> String {
    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" {style}/>"#)
}

fn path(polylines: &[Vec<Point>], pen: Pen) -> String {
    let mut data = String::new();
    for polyline in polylines {
        for (index, Point { x, y }) in polyline.iter().enumerate() {
            let command = if index == 0 { 'M' } else { 'L' };
            data += &format!("{command}{x:.1} {y:.1}");
        }
        // A line of no length still has its round ends, which make a dot.
        if polyline.len() == 1 {
            data += "h0";
        }
    }
    let mut style = stroke(pen) + r#" stroke-linecap="round""#;
    let has_corners = polylines.iter().any(|polyline| polyline.len() > 2);
    if has_corners {
        style += r#" stroke-linejoin="round""#;
    }
    format!(r#"<path d="{data}" fill="none"{style}/>"#)
}

/// The attributes for a pen, each after a space.
fn stroke(Pen { colour, width }: Pen) -> String {
    format!(r#" stroke="{colour}" stroke-width="{width}""#)
}
