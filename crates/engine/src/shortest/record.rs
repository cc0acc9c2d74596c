//! What a checkpoint holds of the turns. The two large searches have entries of their own.

use pegsol_rules::{Hole, Position, Problem};
use serde::{Deserialize, Serialize};

use super::endgame::Endgame;
use super::game::Game;
use super::schedule::Schedule;

/// The name of the entry that holds a [`Record`].
pub const ENTRY: &str = "shortest";

#[derive(Serialize, Deserialize)]
pub struct Record {
    /// The best game so far.
    pub game: GameRecord,
    pub schedule: Schedule,
    pub jump_round: u8,
    pub endgame: Endgame,
}

/// A game in a checkpoint, by the numbers of its holes.
#[derive(Serialize, Deserialize)]
pub struct GameRecord {
    start: Vec<usize>,
    jumps: Vec<[usize; 3]>,
}

impl GameRecord {
    pub fn new(game: &Game) -> Self {
        let jumps = game.jumps.iter();
        Self {
            start: game.start.iter().map(Hole::index).collect(),
            jumps: jumps.map(|jump| jump.holes().map(Hole::index)).collect(),
        }
    }

    /// The game, if it solves one of the problems.
    pub fn to_game(&self, problems: &[Problem]) -> Option<Game> {
        let is_start = |pegs: Position| pegs.iter().map(Hole::index).eq(self.start.iter().copied());
        let problem = problems.iter().find(|problem| is_start(problem.start()))?;
        let mut jumps = Vec::new();
        for &holes in &self.jumps {
            let mut of_board = problem.board().jumps().iter();
            jumps.push(*of_board.find(|jump| jump.holes().map(Hole::index) == holes)?);
        }
        let start = problem.start();
        problem
            .is_solved_by(&jumps)
            .then_some(Game { start, jumps })
    }
}
