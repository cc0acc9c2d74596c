//! Turns keys and clicks into actions.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::action::{Action, SHORTCUTS};
use super::frame::Size;
use super::geometry::{Direction, Point};
use super::screen;
use super::state::State;

/// What an event asks for, if anything. `size` is that of the screen that the player saw.
pub fn action(event: Event, state: &State, size: Size) -> Option<Action> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            key_action(key, state.typed.is_some())
        }
        Event::Mouse(mouse) => mouse_action(mouse, state, size),
        _ => None,
    }
}

fn mouse_action(mouse: MouseEvent, state: &State, size: Size) -> Option<Action> {
    let pointer = Point {
        x: mouse.column.into(),
        y: mouse.row.into(),
    };
    let hole = screen::hole_at(state, size, pointer)?;
    let can_land = state.landings().any(|jump| jump.to == hole);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Action::Choose(hole)),
        // A peg that is dragged lands where it is let go.
        MouseEventKind::Up(MouseButton::Left) if can_land => Some(Action::Choose(hole)),
        _ => None,
    }
}

fn key_action(key: KeyEvent, is_typing: bool) -> Option<Action> {
    let action = match key.code {
        KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => Action::Quit,
        KeyCode::Char(character) if is_typing => Action::Type(character),
        KeyCode::Backspace if is_typing => Action::Erase,
        KeyCode::Enter if is_typing => Action::PlayTyped,
        KeyCode::Left => Action::MoveCursor(Direction::Left),
        KeyCode::Right => Action::MoveCursor(Direction::Right),
        KeyCode::Up => Action::MoveCursor(Direction::Up),
        KeyCode::Down => Action::MoveCursor(Direction::Down),
        KeyCode::Enter | KeyCode::Char(' ') => Action::ChooseAtCursor,
        KeyCode::Tab => Action::NextChoice,
        KeyCode::Esc => Action::PutDown,
        KeyCode::Backspace => Action::Undo,
        KeyCode::Char(character) => {
            let key = character.to_ascii_lowercase();
            let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.0 == key);
            shortcut.map_or(Action::Type(character), |shortcut| shortcut.1)
        }
        _ => return None,
    };
    Some(action)
}
