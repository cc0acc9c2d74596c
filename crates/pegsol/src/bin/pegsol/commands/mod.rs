//! The commands. Each has its arguments, asks the api, and writes the answer.

mod batch;
mod boards;
mod census;
mod manual;
mod show;
mod solve;
mod verify;

use crate::Outcome;
use crate::context::Context;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Verify(verify::Verify),
    Show(show::Show),
    Census(census::Census),
    Boards(boards::Boards),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome {
        match self {
            Self::Solve(command) => command.run(context),
            Self::Verify(command) => command.run(context),
            Self::Show(command) => command.run(context),
            Self::Census(command) => command.run(context),
            Self::Boards(command) => command.run(context),
            Self::Completions(command) => command.run(context),
            Self::Man(command) => command.run(context),
        }
    }
}
