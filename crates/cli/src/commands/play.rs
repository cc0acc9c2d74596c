//! `pegsol play`: finds the game to play, new or saved, and opens it in the terminal.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use pegsol_api::runtime::Reporter;
use pegsol_notation::Game;
use pegsol_notation::text::{self, MAX_BYTES};

use crate::args::{NamingArgs, PROBLEM_HELP, ProblemOptions};
use crate::invocation::Invocation;
use crate::outcome::{Failure, Outcome, Status};
use crate::output::files;
use crate::{input, tui};

/// Play in the terminal, by keyboard or mouse
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol play
  pegsol play triangle:5 --to numbers --save game.txt
  pegsol play game.txt")]
pub struct Play {
    #[arg(help = format!("{PROBLEM_HELP}; or a saved game, to go on with [default: english]"))]
    problem: Option<String>,
    /// Keep the game in this file after each jump; if it is there, go on with it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Show from the start whether the game can still be won
    #[arg(long)]
    light: bool,
    #[command(flatten)]
    naming: NamingArgs,
    #[command(flatten)]
    options: ProblemOptions,
}

impl Play {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        let argument = self.problem.as_deref().unwrap_or("english");
        let parsed = self.options.read(argument, None)?;
        let names_saved_game =
            parsed.game.is_some() && argument != input::STDIN && input::is_file(argument);
        let stated_game = match parsed.game_so_far() {
            Some(game) => game.clone(),
            None => Game::new(parsed.problem, parsed.title),
        };
        let game = self.resume(stated_game)?;
        let naming = self.naming.on(game.problem.board())?;
        if let Some(path) = &self.save {
            files::check_writable(path)?;
        }
        if invocation.json || !io::stdout().is_terminal() {
            return Err(Failure::new(
                "play needs a terminal, and has no JSON; \
                 'pegsol hint' and 'pegsol verify' serve scripts",
            ));
        }
        let file = match self.save {
            None if names_saved_game => Some(PathBuf::from(argument)),
            file => file,
        };
        // A progress bar would be drawn over the game.
        let context = invocation.context().with_reporter(Reporter::default());
        tui::run(game, naming, file, self.light, context)?;
        Ok(Status::Yes)
    }

    /// The game in the file of `--save` if there is one, or else the game that was stated.
    fn resume(&self, stated: Game) -> Result<Game, Failure> {
        let Some(path) = self.save.as_deref().filter(|path| path.exists()) else {
            return Ok(stated);
        };
        let saved = read_game(path)?;
        // A saved game may begin either before or after the moves of `--after`.
        let stated_problems = [stated.problem.with_start(stated.position()), stated.problem];
        if self.problem.is_some() && !stated_problems.contains(&saved.problem) {
            let name = input::name(path);
            return Err(Failure::new(format!(
                "{name} holds a game of another problem; save to another file"
            )));
        }
        Ok(saved)
    }
}

fn read_game(path: &Path) -> Result<Game, Failure> {
    let bytes = input::bytes(path, MAX_BYTES)?;
    let game = text::decode(&bytes).and_then(|text| Game::read(&text));
    game.map_err(|error| {
        let name = input::name(path);
        Failure::new(format!("{name}: {error}; the file is left as it is"))
    })
}
