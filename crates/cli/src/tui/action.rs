//! What a player can do, and the letters that do it.

use pegsol_rules::Hole;

use super::geometry::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    MoveCursor(Direction),
    /// Moves the cursor to the next hole that can be chosen.
    NextChoice,
    /// Lifts the peg in a hole, or lands the lifted peg there.
    Choose(Hole),
    ChooseAtCursor,
    /// Puts the lifted peg back, or drops what was typed.
    PutDown,
    Undo,
    Redo,
    Restart,
    /// Shows a hint, or more of it.
    Hint,
    ToggleLight,
    /// Goes back to just before the jump that lost.
    BackToMistake,
    /// Shows the list of keys, or the board again.
    ToggleKeys,
    /// Opens the line on which a move is typed.
    StartTyping,
    /// Adds a character to that line, and opens it if need be.
    Type(char),
    /// Takes the last one away.
    Erase,
    PlayTyped,
    Save,
    Quit,
}

/// Each key of one character, with its action and what the list of keys says of it.
pub const SHORTCUTS: [(char, Action, &str); 10] = [
    (
        ':',
        Action::StartTyping,
        "type a move; or just begin to type it",
    ),
    ('u', Action::Undo, "undo a jump"),
    ('r', Action::Redo, "redo it"),
    ('n', Action::Restart, "go back to the start"),
    ('h', Action::Hint, "get a hint; again for more"),
    ('l', Action::ToggleLight, "always show whether you can win"),
    ('b', Action::BackToMistake, "go back to the mistake"),
    ('s', Action::Save, "save the game"),
    ('?', Action::ToggleKeys, "show these keys, or the board"),
    ('q', Action::Quit, "quit"),
];
