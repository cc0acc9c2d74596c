//! A picture as plain shapes, which know nothing of peg solitaire or of any file format.
//!
//! Lengths are in SVG's pixels. `x` grows to the right, and `y` downwards.

use crate::colour::Colour;

/// The lengths of a dash and of the gap after it.
pub const DASHES: [f32; 2] = [4.0, 3.3];
/// How far a line of text's baseline lies below its middle, as a share of the font's size.
pub const BASELINE_DROP: f64 = 0.36;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

/// How a line or an outline is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled circle.
    Disc {
        centre: Point,
        radius: f64,
        fill: Colour,
        outline: Option<Pen>,
    },
    /// A dashed circle.
    Ring {
        centre: Point,
        radius: f64,
        pen: Pen,
    },
    /// Lines with round ends and corners. A polyline of one point is a dot.
    Lines {
        polylines: Vec<Vec<Point>>,
        pen: Pen,
    },
    Text(Text),
}

#[cfg(feature = "raster")]
impl Shape {
    /// The top left and the bottom right corner of a rectangle that holds it.
    pub fn bounds(&self) -> [Point; 2] {
        match self {
            Self::Disc {
                centre,
                radius,
                outline,
                ..
            } => {
                let reach = radius + outline.map_or(0.0, |pen| pen.width / 2.0);
                around([centre], reach, reach)
            }
            Self::Ring {
                centre,
                radius,
                pen,
            } => {
                let reach = radius + pen.width / 2.0;
                around([centre], reach, reach)
            }
            Self::Lines { polylines, pen } => {
                around(polylines.iter().flatten(), pen.width / 2.0, pen.width / 2.0)
            }
            Self::Text(text) => {
                let centre = Point::new(
                    text.left(text.max_width) + text.max_width / 2.0,
                    text.anchor.y,
                );
                around([&centre], text.max_width / 2.0, 0.75 * text.font_size)
            }
        }
    }
}

/// The corners of the rectangle around some points, with margins across and down.
#[cfg(feature = "raster")]
fn around<'a>(points: impl IntoIterator<Item = &'a Point>, across: f64, down: f64) -> [Point; 2] {
    let mut least = Point::new(f64::MAX, f64::MAX);
    let mut most = Point::new(f64::MIN, f64::MIN);
    for point in points {
        least = Point::new(least.x.min(point.x - across), least.y.min(point.y - down));
        most = Point::new(most.x.max(point.x + across), most.y.max(point.y + down));
    }
    [least, most]
}

/// Which point of a line of text is its anchor. Both lie halfway up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub content: String,
    pub anchor: Point,
    pub align: Align,
    pub font_size: f64,
    /// The text is set smaller if it would be wider than this.
    pub max_width: f64,
    pub colour: Colour,
}

#[cfg(feature = "raster")]
impl Text {
    /// Where it begins, if it is so wide.
    pub fn left(&self, width: f64) -> f64 {
        match self.align {
            Align::Left => self.anchor.x,
            Align::Centre => self.anchor.x - width / 2.0,
        }
    }
}

/// A whole picture, or one page.
#[derive(Debug)]
pub struct Scene {
    pub size: Size,
    /// All that is not in a panel, such as the title.
    pub shapes: Vec<Shape>,
    pub panels: Vec<PlacedPanel>,
}

/// The shapes of one panel, which are measured from its top left corner.
#[derive(Debug)]
pub struct PlacedPanel {
    pub corner: Point,
    pub shapes: Vec<Shape>,
}
