//! Reads a move that the player has typed.

use pegsol_api::text;
use pegsol_notation::{Naming, moves};
use pegsol_rules::{Jump, Position};

/// No more characters than this can be typed on the line.
pub const MAX_TYPED: usize = 200;

/// The jumps of a text, which must all be legal from `pegs`. The error is a message for the player.
pub fn read(typed: &str, pegs: Position, naming: &Naming) -> Result<Vec<Jump>, String> {
    let board = naming.board();
    // The names on the screen come first, but a player may know the holes by others.
    let read = moves::read(typed, board, pegs, Some(naming.notation()))
        .or_else(|_| moves::read(typed, board, pegs, None));
    let names = read
        .map_err(|_| format!("That is no move. {}", how_to_type(naming, pegs)))?
        .jumps;
    let replay = board.replay(pegs, &names);
    match replay.illegal {
        None => Ok(replay.jumps),
        Some(illegal) => {
            let jump = naming.rename_jump(names[replay.jumps.len()]);
            Err(format!(
                "{jump} cannot be played: {}.",
                text::illegal(illegal, naming)
            ))
        }
    }
}

/// A sentence with an example.
pub fn how_to_type(naming: &Naming, pegs: Position) -> String {
    match naming.board().legal_jumps(pegs).next() {
        Some(jump) => format!(
            "Type a move such as {}, and press Enter.",
            naming.jump(jump)
        ),
        None => "No jump is left.".into(),
    }
}
