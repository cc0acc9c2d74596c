//! Draws the board in its part of the screen.

use std::ops::Range;

use crossterm::style::{ContentStyle, Stylize};
use pegsol_rules::{Board, Hole};
use unicode_width::UnicodeWidthStr;

use super::frame::Frame;
use super::geometry::{self, Point};
use super::labels::Labels;
use super::state::{HintLevel, State};

/// With more links than this for each hole, only those of the cursor's hole are drawn.
const MAX_LINKS_PER_HOLE: usize = 4;
/// A name starts so many columns after its hole, which leaves one for the cursor's bracket.
const NAME_OFFSET: i32 = 2;

/// The part of the screen that shows the board, and where each hole lies, in it or beyond it.
pub struct BoardView {
    columns: Range<i32>,
    rows: Range<i32>,
    points: Vec<Point>,
    labels: Labels,
}

impl BoardView {
    /// A board that does not fit is drawn closer, and if it still does not fit, it scrolls to
    /// follow the cursor.
    pub fn new(state: &State, columns: Range<i32>, rows: Range<i32>) -> Self {
        let places = state.places.iter();
        let span_x = places.clone().map(|place| place.x).max().unwrap_or(0);
        let span_y = places.clone().map(|place| place.y).max().unwrap_or(0);
        let room_for_holes = |labels: &Labels| {
            let margins = labels.margins(&state.naming);
            let across = columns.start + margins.left..columns.end - margins.right;
            (across, rows.start + margins.top..rows.end - margins.bottom)
        };
        let (across, down) = room_for_holes(&Labels::new(&state.naming, true));
        let fits_doubled = 2 * span_x < across.len() as i32 && 2 * span_y < down.len() as i32;
        let scale = if fits_doubled { 2 } else { 1 };
        let labels = Labels::new(&state.naming, fits_doubled);
        let (columns, rows) = room_for_holes(&labels);

        let cursor = state.places[state.cursor.index()];
        let start_x = start_of_drawing(scale * span_x + 1, &columns, scale * cursor.x);
        let start_y = start_of_drawing(scale * span_y + 1, &rows, scale * cursor.y);
        let on_screen = |place: &Point| Point {
            x: start_x + scale * place.x,
            y: start_y + scale * place.y,
        };
        Self {
            columns,
            rows,
            points: places.map(on_screen).collect(),
            labels,
        }
    }

    /// The hole that is drawn at a point of the screen, or just beside it.
    pub fn hole_at(&self, point: Point) -> Option<Hole> {
        let distance = |at: Point| at.x.abs_diff(point.x);
        let (hole, _) = self
            .visible_holes()
            .filter(|&(_, at)| at.y == point.y && distance(at) <= 1)
            .min_by_key(|&(_, at)| distance(at))?;
        Some(hole)
    }

    pub fn draw(&self, state: &State, frame: &mut Frame) {
        // The holes of a network do not show by themselves where its lines run.
        if state.board().network().is_some() {
            self.draw_links(state, frame);
            self.draw_names(state.board(), frame);
        }
        self.draw_labels(state, frame);
        let highlights = highlights(state);
        let pegs = state.game.position();
        let plain = ContentStyle::new();
        for (hole, at) in self.visible_holes() {
            match highlights.iter().find(|highlight| highlight.hole == hole) {
                Some(highlight) => frame.put(at, highlight.symbol, highlight.style),
                None if pegs.contains(hole) => frame.put(at, "●", plain.dark_cyan()),
                None => frame.put(at, "·", plain),
            }
            if hole == state.cursor {
                frame.put(Point { x: at.x - 1, ..at }, "[", plain.bold());
                frame.put(Point { x: at.x + 1, ..at }, "]", plain.bold());
            }
        }
    }

    fn draw_labels(&self, state: &State, frame: &mut Frame) {
        let Some((_, first)) = self.visible_holes().next() else {
            return;
        };
        let [mut least, mut most] = [first; 2];
        for (_, Point { x, y }) in self.visible_holes() {
            least = Point {
                x: least.x.min(x),
                y: least.y.min(y),
            };
            most = Point {
                x: most.x.max(x),
                y: most.y.max(y),
            };
        }
        for (at, name) in self
            .labels
            .place(&state.naming, &self.points, [least, most])
        {
            frame.put(at, name, ContentStyle::new().dim());
        }
    }

    fn draw_links(&self, state: &State, frame: &mut Frame) {
        let board = state.board();
        let mut links: Vec<[Hole; 2]> = board.links().collect();
        if links.len() > MAX_LINKS_PER_HOLE * board.size() {
            links.retain(|link| link.contains(&state.cursor));
        }
        for link in links {
            let [start, end] = link.map(|hole| self.points[hole.index()]);
            let (points, stroke) = geometry::line_between(start, end);
            for point in points.into_iter().filter(|&point| self.shows(point)) {
                frame.put(point, stroke, ContentStyle::new().dim());
            }
        }
    }

    /// Writes each name that has room before the next hole of its row.
    fn draw_names(&self, board: &Board, frame: &mut Frame) {
        for (hole, at) in self.visible_holes() {
            let name = board.name(hole).to_string();
            let columns = at.x + NAME_OFFSET..=at.x + NAME_OFFSET + name.width() as i32;
            let is_in_the_way = |other: &Point| other.y == at.y && columns.contains(&other.x);
            if !self.points.iter().any(is_in_the_way) {
                let x = *columns.start();
                frame.put(Point { x, ..at }, &name, ContentStyle::new().dim());
            }
        }
    }

    fn shows(&self, point: Point) -> bool {
        self.columns.contains(&point.x) && self.rows.contains(&point.y)
    }

    fn visible_holes(&self) -> impl Iterator<Item = (Hole, Point)> {
        let holes = (0..self.points.len()).map(Hole::new);
        holes
            .zip(self.points.iter().copied())
            .filter(|&(_, at)| self.shows(at))
    }
}

/// A hole that is drawn as something other than a peg or an empty hole.
struct Highlight {
    hole: Hole,
    symbol: &'static str,
    style: ContentStyle,
}

/// The lifted peg, the hint, and what can be chosen next. Of two on one hole, the first is drawn.
fn highlights(state: &State) -> Vec<Highlight> {
    let chosen = ContentStyle::new().dark_yellow().bold();
    let hinted = ContentStyle::new().dark_green().bold();
    let mut highlights = Vec::new();
    let mut add = |hole, symbol, style| {
        highlights.push(Highlight {
            hole,
            symbol,
            style,
        });
    };
    if let Some(hole) = state.lifted {
        add(hole, "◉", chosen);
    }
    if let Some(jump) = state.best_jump() {
        if state.hint_level >= HintLevel::Peg {
            add(jump.from, "★", hinted);
        }
        if state.hint_level >= HintLevel::Jump {
            add(jump.to, "☆", hinted);
        }
    }
    for jump in state.takings() {
        add(jump.over, "◆", chosen);
    }
    for jump in state.landings() {
        add(jump.to, "○", chosen);
    }
    highlights
}

/// Where a drawing of some `length` starts along one axis. It is centred in the `window` if it
/// fits. Otherwise it fills the window, with the cursor as near the middle as that allows.
fn start_of_drawing(length: i32, window: &Range<i32>, cursor: i32) -> i32 {
    let room = window.len() as i32;
    if length <= room {
        window.start + (room - length) / 2
    } else {
        window.start + (room / 2 - cursor).clamp(room - length, 0)
    }
}
