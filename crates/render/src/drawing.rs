//! Draws a board, and the pegs, marks and arrows on it, as shapes.

use pegsol_rules::Jump;

use crate::colour::{ACCENT, COOL, Colour, EDGE, GREEN, INK, PAPER, PENCIL, WARM, WOOD};
use crate::grid::{Grid, PITCH};
use crate::scene::{Align, Pen, Point, Shape, Text};
use crate::sheet::{Mark, Panel, Tint};

const HOLE_RADIUS: f64 = 6.0;
const PEG_RADIUS: f64 = 14.0;
/// A hole with a name on it is larger, but still smaller than a peg.
const NAMED_HOLE_RADIUS: f64 = 11.5;
const RING_RADIUS: f64 = PEG_RADIUS + 3.5;

const LABEL_FONT_SIZE: f64 = 15.0;
const MARK_FONT_SIZE: f64 = 17.0;
const SIGN_FONT_SIZE: f64 = 24.0;
const NAME_FONT_SIZE: f64 = 13.0;
const MAX_MARK_WIDTH: f64 = 21.0;

/// An arrow stops this far short of both holes, so that the jumps of one move stay apart.
const ARROW_GAP: f64 = 7.0;
const ARROWHEAD_LENGTH: f64 = 9.0;
const ARROWHEAD_HALF_WIDTH: f64 = 6.0;

/// The links between neighbours are drawn three times. Two thick strokes give a board of any shape
/// a rounded edge and a face, and a thin one shows the lines along which pegs jump.
const BOARD_PENS: [Pen; 3] = [
    pen(EDGE, 1.3 * PITCH),
    pen(WOOD, 1.3 * PITCH - 3.0),
    pen(EDGE, 0.7),
];
/// The links of a network may be long and may cross, so it has no face.
const NETWORK_PEN: Pen = pen(EDGE, 2.0);
/// An arrow has a white border, so that it stands out from the pegs that it crosses.
const ARROW_PENS: [Pen; 2] = [pen(PAPER, 6.0), pen(ACCENT, 3.0)];
const HOLE_PEN: Pen = pen(EDGE, 1.5);
const RING_PEN: Pen = pen(ACCENT, 2.0);

const fn pen(colour: Colour, width: f64) -> Pen {
    Pen { colour, width }
}

/// The board without pegs, and the names of its rows and columns.
pub fn empty_board(grid: &Grid) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let pens = match grid.board.lattice() {
        Some(_) => &BOARD_PENS[..],
        None => &[NETWORK_PEN],
    };
    add_lines(&mut shapes, &links(grid), pens);
    for hole in grid.board.holes() {
        let centre = grid.centre(hole);
        if let Some(name) = grid.name_on(hole) {
            shapes.push(empty_hole(centre, NAMED_HOLE_RADIUS));
            shapes.push(on_hole(centre, name, NAME_FONT_SIZE, PENCIL));
        } else {
            shapes.push(empty_hole(centre, HOLE_RADIUS));
        }
    }
    for label in grid.labels() {
        shapes.push(Shape::Text(Text {
            content: label.name,
            anchor: label.centre,
            align: Align::Centre,
            font_size: LABEL_FONT_SIZE,
            max_width: PITCH,
            colour: PENCIL,
        }));
    }
    shapes
}

/// The pegs, marks, rings and arrows of a panel.
pub fn contents(grid: &Grid, panel: &Panel) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let moving_peg = panel.jumps.first().map(|jump| jump.from);
    for hole in grid.board.holes() {
        let centre = grid.centre(hole);
        let has_peg = panel.pegs.contains(hole);
        let mark = panel.marks.get(hole.index());
        if let Some(mark) = mark.filter(|mark| !mark.text.is_empty()) {
            shapes.extend(marked_hole(grid, centre, mark, has_peg));
        } else if has_peg {
            let colour = if moving_peg == Some(hole) {
                ACCENT
            } else {
                INK
            };
            shapes.push(peg(centre, colour));
            let name = grid.name_on(hole);
            shapes.extend(name.map(|name| on_hole(centre, name, NAME_FONT_SIZE, PAPER)));
        }
        if panel.ringed.contains(hole) {
            shapes.push(Shape::Ring {
                centre,
                radius: RING_RADIUS,
                pen: RING_PEN,
            });
        }
    }
    if !panel.jumps.is_empty() {
        let arrows = panel.jumps.iter().flat_map(|jump| arrow(grid, jump));
        add_lines(&mut shapes, &arrows.collect::<Vec<_>>(), &ARROW_PENS);
    }
    shapes
}

pub fn peg(centre: Point, colour: Colour) -> Shape {
    Shape::Disc {
        centre,
        radius: PEG_RADIUS,
        fill: colour,
        outline: None,
    }
}

/// The picture of the rule, with the centre of its first hole at `first`: three holes before a jump,
/// and the same three after it.
pub fn jump_rule(first: Point) -> Vec<Shape> {
    let centre = |index: u8| Point::new(first.x + f64::from(index) * PITCH, first.y);
    let mut shapes = Vec::new();
    let strips = [vec![centre(0), centre(2)], vec![centre(6), centre(8)]];
    add_lines(&mut shapes, &strips, &BOARD_PENS);
    for index in [2, 6, 7] {
        shapes.push(empty_hole(centre(index), HOLE_RADIUS));
    }
    shapes.extend([
        peg(centre(0), ACCENT),
        peg(centre(1), INK),
        peg(centre(8), ACCENT),
    ]);
    add_lines(
        &mut shapes,
        &straight_arrow(centre(0), centre(2)),
        &ARROW_PENS,
    );
    shapes.push(Shape::Text(Text {
        content: "becomes".into(),
        anchor: centre(4),
        align: Align::Centre,
        font_size: MARK_FONT_SIZE,
        max_width: 2.4 * PITCH,
        colour: INK,
    }));
    shapes
}

fn empty_hole(centre: Point, radius: f64) -> Shape {
    Shape::Disc {
        centre,
        radius,
        fill: PAPER,
        outline: Some(HOLE_PEN),
    }
}

fn on_hole(centre: Point, content: String, font_size: f64, colour: Colour) -> Shape {
    Shape::Text(Text {
        content,
        anchor: centre,
        align: Align::Centre,
        font_size,
        max_width: MAX_MARK_WIDTH,
        colour,
    })
}

/// Draws the same lines with each pen in turn.
fn add_lines(shapes: &mut Vec<Shape>, polylines: &[Vec<Point>], pens: &[Pen]) {
    for &pen in pens {
        let polylines = polylines.to_vec();
        shapes.push(Shape::Lines { polylines, pen });
    }
}

/// A line between each two neighbours, and a dot on each hole in case it has no neighbour.
fn links(grid: &Grid) -> Vec<Vec<Point>> {
    let mut links = Vec::new();
    for hole in grid.board.holes() {
        let centre = grid.centre(hole);
        links.push(vec![centre]);
        for neighbour in grid.board.neighbours(hole) {
            if neighbour > hole {
                links.push(vec![centre, grid.centre(neighbour)]);
            }
        }
    }
    links
}

/// The shaft and the head of a jump's arrow. In a network it bends at the peg that is taken.
fn arrow(grid: &Grid, jump: &Jump) -> [Vec<Point>; 2] {
    let [from, over, to] = jump.holes().map(|hole| grid.centre(hole));
    if grid.board.lattice().is_some() {
        return straight_arrow(from, to);
    }
    let [first_half, _] = straight_arrow(from, over);
    let [second_half, head] = straight_arrow(over, to);
    [vec![first_half[0], over, second_half[1]], head]
}

fn straight_arrow(from: Point, to: Point) -> [Vec<Point>; 2] {
    let length = (to.x - from.x).hypot(to.y - from.y);
    let dx = (to.x - from.x) / length;
    let dy = (to.y - from.y) / length;
    let point = |along: f64, aside: f64| Point {
        x: from.x + along * dx - aside * dy,
        y: from.y + along * dy + aside * dx,
    };
    let tip = length - ARROW_GAP;
    let shaft = vec![point(ARROW_GAP, 0.0), point(tip, 0.0)];
    let head = vec![
        point(tip - ARROWHEAD_LENGTH, ARROWHEAD_HALF_WIDTH),
        point(tip, 0.0),
        point(tip - ARROWHEAD_LENGTH, -ARROWHEAD_HALF_WIDTH),
    ];
    [shaft, head]
}

/// A letter or a number: light on a peg, and dark on the bare board where there is none. So no empty
/// hole can be counted as a peg.
fn marked_hole(grid: &Grid, centre: Point, mark: &Mark, has_peg: bool) -> [Shape; 2] {
    let tint = match mark.tint {
        Tint::None => INK,
        Tint::Warm => WARM,
        Tint::Cool => COOL,
        Tint::Green => GREEN,
    };
    let bare = if grid.board.lattice().is_some() {
        WOOD
    } else {
        PAPER
    };
    let (disc, text) = if has_peg { (tint, PAPER) } else { (bare, tint) };
    // Signs and small letters fill less of their line than digits and capitals do.
    let is_tall = mark
        .text
        .contains(|c: char| c.is_ascii_digit() || c.is_uppercase());
    let font_size = if is_tall {
        MARK_FONT_SIZE
    } else {
        SIGN_FONT_SIZE
    };
    [
        peg(centre, disc),
        on_hole(centre, mark.text.clone(), font_size, text),
    ]
}
