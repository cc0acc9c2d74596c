//! The whole command line: the list of commands, and the options that all of them take.

use clap::{CommandFactory, Parser};

use super::{
    algebra, boards, census, check, convert, count, generate, hint, manual, play, prove, render,
    review, serve, show, solve, table, teach, verify,
};
use crate::args::{LimitArgs, StorageArgs};
use crate::invocation::Invocation;
use crate::outcome::Outcome;

const EXAMPLES: &str = "\
Examples:
  pegsol solve english                     Solve the central game
  pegsol solve european --vacate c1        Start with another hole empty
  pegsol solve 'oo.o' --steps              Your own board: o is a peg, . a hole
  pegsol census english --symmetry         Count the positions that can arise

Exit status: 0 yes, 1 no, 2 bad input, 3 undecided.";

/// Peg solitaire on any board.
#[derive(Parser)]
#[command(name = "pegsol", version, after_help = EXAMPLES, max_term_width = 110)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print JSON, and nothing else, on standard output
    #[arg(long, global = true, help_heading = "Output")]
    pub json: bool,
    /// Print the time, the sweep's kernel and the count of work on standard error
    #[arg(long, global = true, help_heading = "Output")]
    pub stats: bool,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Verify(verify::Verify),
    Show(show::Show),
    Census(census::Census),
    Prove(prove::Prove),
    Check(check::Check),
    Algebra(algebra::Algebra),
    Table(table::Table),
    Count(count::Count),
    Convert(convert::Convert),
    Render(render::Render),
    Hint(hint::Hint),
    Review(review::Review),
    Teach(teach::Teach),
    Generate(generate::Generate),
    Play(play::Play),
    Serve(serve::Serve),
    Boards(boards::Boards),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    /// Its options for the disk. A command that has none uses no folder.
    pub fn storage(&self) -> StorageArgs {
        match self {
            Self::Solve(command) => command.storage.clone(),
            Self::Census(command) => command.storage.clone(),
            Self::Count(command) => command.storage.clone(),
            Self::Table(command) => command.storage.clone(),
            _ => StorageArgs::default(),
        }
    }

    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        match self {
            Self::Solve(command) => command.run(invocation),
            Self::Verify(command) => command.run(invocation),
            Self::Show(command) => command.run(invocation),
            Self::Census(command) => command.run(invocation),
            Self::Prove(command) => command.run(invocation),
            Self::Check(command) => command.run(invocation),
            Self::Algebra(command) => command.run(invocation),
            Self::Table(command) => command.run(invocation),
            Self::Count(command) => command.run(invocation),
            Self::Convert(command) => command.run(invocation),
            Self::Render(command) => command.run(invocation),
            Self::Hint(command) => command.run(invocation),
            Self::Review(command) => command.run(invocation),
            Self::Teach(command) => command.run(invocation),
            Self::Generate(command) => command.run(invocation),
            Self::Play(command) => command.run(invocation),
            Self::Serve(command) => command.run(invocation),
            Self::Boards(command) => command.run(invocation),
            Self::Completions(command) => command.run(Arguments::command(), invocation),
            Self::Man(command) => command.run(Arguments::command(), invocation),
        }
    }
}
