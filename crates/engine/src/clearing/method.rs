//! The attempts to clear a board. Few fail, and seldom two for the same reason.

use pegsol_rules::{Goal, Jump, Position, Problem};

use super::search::{Search, Widths};
use crate::answer::Decision;
use crate::beam::central_finish;
use crate::context::Context;
use crate::method::{Decide, Method};
use crate::options::clearing::{
    ATTEMPTS_PER_WIDTH, ENDING_WIDENING, FIRST_WIDTH, MIN_JUMPS, STYLES, Style,
};
use crate::runtime::Interrupt;

/// The method that makes one attempt to clear the board.
pub struct Clearing {
    /// Counted from 0. It selects the direction, the style and the width.
    pub attempt: u32,
}

impl Clearing {
    /// Whether a problem is one for this method: a long game that must clear a board.
    ///
    /// In a network, all holes may be near the front, and then nothing is gained.
    pub fn suits(problem: &Problem) -> bool {
        problem.board().lattice().is_some()
            && !matches!(problem.goal(), Goal::Reach(_))
            && problem.start().len() >= problem.goal().fewest_pegs() + MIN_JUMPS
    }

    /// An attempt from the start, in which each move costs so much.
    pub fn in_few_moves(
        &self,
        problem: &Problem,
        move_cost: i64,
        context: &Context,
    ) -> Result<Option<Vec<Jump>>, Interrupt> {
        let style = Style {
            move_cost,
            ..self.style()
        };
        Search::solve(problem, finish(problem), style, self.widths(), context)
    }

    fn style(&self) -> Style {
        STYLES[self.attempt as usize % STYLES.len()]
    }

    fn widths(&self) -> Widths {
        let growth = 2usize.saturating_pow(self.attempt / ATTEMPTS_PER_WIDTH);
        let usual = FIRST_WIDTH.saturating_mul(growth);
        // Most endings are easy, so the first attempt does not pay for a hard one.
        let widening = if self.attempt == 0 {
            1
        } else {
            ENDING_WIDENING
        };
        Widths {
            usual,
            ending: usual.saturating_mul(widening),
        }
    }
}

impl Method<Decide<'_>> for Clearing {
    fn answer(
        &mut self,
        question: &mut Decide,
        context: &Context,
    ) -> Result<Option<Decision>, Interrupt> {
        let problem = question.problem;
        let (finish, style, widths) = (finish(problem), self.style(), self.widths());

        // Every second attempt plays from the goal's side, so its hard places are other ones.
        let jumps = match problem.with_goal(Goal::Exact(finish)).reversed() {
            Some(reversed) if self.attempt % 2 == 1 => {
                Search::solve(&reversed, reversed.goal().holes(), style, widths, context)?
                    .map(|jumps| jumps.into_iter().rev().collect())
            }
            _ => Search::solve(problem, finish, style, widths, context)?,
        };
        Ok(jumps.map(Decision::Solved))
    }
}

/// The holes towards which the board is cleared.
fn finish(problem: &Problem) -> Position {
    match problem.goal() {
        Goal::Any => Position::from_iter(central_finish(problem)),
        goal => goal.holes(),
    }
}
