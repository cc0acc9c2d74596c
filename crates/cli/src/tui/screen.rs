//! Draws the game: a heading, the board, a message, and the keys.

use std::ops::Range;

use crossterm::style::{ContentStyle, Stylize};
use pegsol_api::Judgement;
use pegsol_api::text::{self, count};
use pegsol_rules::{Hole, move_count};

use super::action::SHORTCUTS;
use super::advice::advice;
use super::board_view::BoardView;
use super::frame::{Frame, Size, Span};
use super::geometry::Point;
use super::state::State;

const MAIN_KEYS: &str =
    "arrows: move · space: lift, land · u: undo · h: hint · ?: all keys · q: quit";
/// The keys that are not shortcuts, and what they do.
const OTHER_KEYS: [(&str, &str); 4] = [
    ("arrows", "move the cursor"),
    ("tab", "go to the next peg that can jump"),
    ("space", "lift a peg, or land it; so does a click"),
    ("esc", "put it back"),
];
const HEADING_ROWS: i32 = 2;
/// The characters that the message and the keys are given room for, with the waste of wrapping.
const MESSAGE_ROOM: i32 = 200;
const KEYS_ROOM: i32 = 100;
/// The columns on each side of the board that are kept for the cursor's brackets.
const SIDE_MARGIN: i32 = 1;

/// The rows of the parts below the heading.
struct Layout {
    board: Range<i32>,
    message: Range<i32>,
    keys: Range<i32>,
}

impl Layout {
    /// The board gets the rows that the other parts leave.
    fn new(size: Size) -> Self {
        let rows_for = |characters: i32| (characters - 1) / size.width.max(1) + 1;
        let text_rows = rows_for(MESSAGE_ROOM) + rows_for(KEYS_ROOM);
        let message_top = (size.height - text_rows).max(HEADING_ROWS);
        let keys_top = message_top + rows_for(MESSAGE_ROOM);
        Self {
            board: HEADING_ROWS..message_top,
            message: message_top..keys_top,
            keys: keys_top..size.height,
        }
    }
}

pub fn draw(state: &State, size: Size) -> Frame {
    let layout = Layout::new(size);
    let plain = ContentStyle::new();
    let mut frame = Frame::blank(size);
    if state.shows_keys {
        draw_keys(&mut frame);
        return frame;
    }
    frame.put_centred(0, &[title(state).bold()]);
    frame.put_centred(1, &[counts(state).stylize(), light(state)]);
    board_view(state, size).draw(state, &mut frame);
    let message = state.message.clone().unwrap_or_else(|| advice(state));
    frame.put_paragraph(layout.message, &message, plain);
    frame.put_paragraph(layout.keys, MAIN_KEYS, plain.dim());
    frame
}

fn draw_keys(frame: &mut Frame) {
    let others = OTHER_KEYS.map(|(key, meaning)| format!("{key:>6}  {meaning}"));
    let shortcuts = SHORTCUTS.map(|(key, _, meaning)| format!("{key:>6}  {meaning}"));
    let lines = [others.as_slice(), &shortcuts].concat();
    let width = lines.iter().map(String::len).max().unwrap_or(0) as i32;
    let x = ((frame.size.width - width) / 2).max(0);
    let top = ((frame.size.height - lines.len() as i32) / 2).max(0);
    for (y, line) in (top..).zip(lines) {
        frame.put(Point { x, y }, &line, ContentStyle::new());
    }
}

/// The hole that is drawn at a point of the screen, or just beside it.
pub fn hole_at(state: &State, size: Size, point: Point) -> Option<Hole> {
    board_view(state, size)
        .hole_at(point)
        .filter(|_| !state.shows_keys)
}

fn title(state: &State) -> String {
    let name = state.game.title.as_deref().unwrap_or("Goal");
    format!(
        "{name}: {}",
        text::named_goal(state.game.problem.goal(), &state.naming)
    )
}

fn counts(state: &State) -> String {
    let pegs = count(state.game.position().len(), "peg");
    let jumps = count(state.game.played().len(), "jump");
    let moves = count(move_count(state.game.played()), "move");
    let cursor = state.naming.hole(state.cursor);
    format!("{pegs} · {jumps} · {moves} · cursor on {cursor}")
}

/// Says whether the game can still be won, if the player has switched that on.
fn light(state: &State) -> Span {
    if !state.has_light {
        return String::new().stylize();
    }
    let style = ContentStyle::new();
    let (word, style) = match state.verdict() {
        Some(Judgement::Solved) => ("winnable", style.dark_green().bold()),
        Some(Judgement::Impossible) => ("lost", style.dark_red().bold()),
        Some(Judgement::Unknown) => ("unknown", style.dark_yellow()),
        None => ("judging…", style.dim()),
    };
    style.apply(format!(" · {word}"))
}

fn board_view(state: &State, size: Size) -> BoardView {
    let columns = SIDE_MARGIN..size.width - SIDE_MARGIN;
    BoardView::new(state, columns, Layout::new(size).board)
}
