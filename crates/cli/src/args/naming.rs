//! The option that chooses the notation of an answer's text and drawings.

use pegsol_notation::Naming;
use pegsol_notation::moves::Notation;
use pegsol_rules::Board;

use super::values::notation;
use crate::outcome::Failure;

#[derive(clap::Args)]
pub struct NamingArgs {
    /// Name the holes in this notation, in moves and drawings; numbers counts them from 1
    #[arg(long, value_name = "NOTATION", default_value_t)]
    #[arg(ignore_case = true, value_parser = notation())]
    pub to: Notation,
}

impl NamingArgs {
    /// Fails if the notation does not suit the board.
    pub fn on(&self, board: &Board) -> Result<Naming, Failure> {
        Ok(Naming::new(board, self.to)?)
    }
}
