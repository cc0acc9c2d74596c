//! What does linear algebra say about a problem?

use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::model::{Jump, Position};
use crate::problem::Problem;

/// The class of a problem, and its generalised game.
///
/// In the generalised game a step toggles any line of three, whatever its pegs are. Two positions
/// have one class if such steps lead from one to the other. With `h` holes there are 2^(`h` − `rank`)
/// classes, and 2^(`lines` − `rank`) sets of lines lead from a position to each other of its class.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Algebra {
    /// The position that stands for the class of the start. It is the same for all of that class.
    pub class: Position,
    /// The holes on which the class allows a last peg.
    pub finishes: Position,
    /// The board's lines of three.
    pub lines: usize,
    /// How many of them are independent.
    pub rank: usize,
    /// The pegs that the toggles must leave: the goal's, or the first finish.
    pub finish: Position,
    /// The smallest set of lines that was found to leave them, each as a jump along it. There is
    /// none if the class forbids it.
    pub toggles: Option<Vec<Jump>>,
    /// Whether it is proved that no smaller set does.
    pub has_fewest_toggles: bool,
}

impl Analysis {
    /// What linear algebra over GF(2) says about a problem.
    pub fn algebra(&mut self, problem: &Problem, budget: &Budget) -> Algebra {
        let board = problem.board();
        let answer = pegsol_api::algebra(&problem.rules, &budget.start());
        let size = answer.fewest_toggles.or(answer.fewest_toggles_at_most);
        Algebra {
            class: board.holes_named(&answer.class),
            finishes: board.holes_named(&answer.finishes),
            lines: answer.lines,
            rank: answer.rank,
            finish: board.holes_named(&answer.finish),
            toggles: size.map(|_| board.jumps_named(&answer.toggles)),
            has_fewest_toggles: answer.fewest_toggles.is_some(),
        }
    }
}
