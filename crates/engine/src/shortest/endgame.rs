//! Solves the last moves of a game again, exactly, and more of them each time.
//!
//! A narrow beam can lose a move near the end, where few enough pegs are left to try every way.

use pegsol_rules::{Jump, Problem, toggle_all};
use serde::{Deserialize, Serialize};

use super::exact::{Bidirectional, Outcome};
use super::game::Game;
use crate::context::Context;
use crate::options::cost;
use crate::options::shortest::FIRST_ENDGAME_WORK;
use crate::runtime::Interrupt;

/// This is stored in checkpoints, so its fields keep their names.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Endgame {
    /// The last so many moves of the game are known to be the fewest from where they begin.
    proved: usize,
    /// The work that the next try may take.
    work: u64,
}

impl Endgame {
    /// For a game that has not been looked at.
    pub const NEW: Self = Self {
        proved: 1,
        work: FIRST_ENDGAME_WORK,
    };

    /// Whether a state from a checkpoint is one that the steps can have led to.
    pub fn is_possible(&self) -> bool {
        self.proved > 0 && self.work > 0
    }

    /// Whether a step is left. The first half of a game is as hard as the whole problem.
    pub fn is_open(&self, game: &Game) -> bool {
        self.proved < game.moves() / 2
    }

    /// Tries to do with one move less in the last moves of a game of `problem`.
    pub fn take_step<const N: usize>(
        &mut self,
        problem: &Problem,
        game: &Game,
        context: &Context,
    ) -> Result<Option<Game>, Interrupt> {
        let budget = &context.budget;
        let moves = game.jumps.chunk_by(|jump, next| jump.to == next.from);
        let kept = moves.take(game.moves() - self.proved - 1).flatten();
        let mut jumps: Vec<Jump> = kept.copied().collect();
        let middle = toggle_all(game.start, &jumps);

        let work_before = budget.work();
        budget.add_work(cost::MOVE_SPACE_JUMP * problem.board().jumps().len() as u64);
        let mut search = Bidirectional::<N>::new(&problem.with_start(middle), budget)?;
        while let Some(work_left) = self.work.checked_sub(budget.work() - work_before) {
            let Some(level) = search.next_level(work_left, budget)? else {
                budget.add_work(work_left);
                break;
            };
            match search.grow(level.end, self.proved, context)? {
                Outcome::Apart => {}
                Outcome::Exhausted => {
                    self.proved += 1;
                    return Ok(None);
                }
                Outcome::Met(ending) => {
                    jumps.extend(ending);
                    let start = game.start;
                    return Ok(Some(Game { start, jumps }));
                }
            }
        }
        self.work = self.work.saturating_mul(2);
        Ok(None)
    }
}
