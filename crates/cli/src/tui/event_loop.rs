//! Runs the game: draws it, waits for a key or a click, and acts on that.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use pegsol_api::runtime::Context;
use pegsol_notation::{Game, Naming};

use super::action::Action;
use super::judge::{self, Judge};
use super::save_file::SaveFile;
use super::state::State;
use super::terminal::Terminal;
use super::{input, screen};
use crate::outcome::Failure;
use crate::signals;

/// How long the loop waits for a key before it looks for an answer from the judge.
const TICK: Duration = Duration::from_millis(40);

/// Plays until the player quits. If there is a `file`, the game is kept in it.
pub fn run(
    game: Game,
    naming: Naming,
    file: Option<PathBuf>,
    has_light: bool,
    context: Context,
) -> Result<(), Failure> {
    let mut file = SaveFile::new(file, &game);
    let mut state = State::new(game, naming, has_light);
    let mut judge = Judge::start(judge::examine, context);
    play(&mut state, &mut judge, &mut file)?;
    file.close(&state.game)
}

fn play(state: &mut State, judge: &mut Judge, file: &mut SaveFile) -> io::Result<()> {
    let is_terminated = signals::catch_termination()?;
    let mut terminal = Terminal::open()?;
    while !is_terminated.load(Relaxed) && !signals::is_interrupted() {
        for answer in judge.answers() {
            state.receive(answer);
            // An answer may take the game back to its mistake.
            if let Some(message) = file.update(&state.game) {
                state.say(message);
            }
        }
        judge.ask(state.question());
        let size = terminal.size()?;
        terminal.show(screen::draw(state, size))?;
        let Some(event) = terminal.next_event(TICK)? else {
            continue;
        };
        let Some(action) = input::action(event, state, size) else {
            continue;
        };
        state.act(action);
        let message = match action {
            Action::Quit => break,
            Action::Save => Some(file.save(&state.game)),
            _ => file.update(&state.game),
        };
        if let Some(message) = message {
            state.say(message);
        }
    }
    Ok(())
}
