//! What can be done in place of an impossible problem?

use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::model::Position;
use crate::problem::Problem;

/// Problems like a given one that have been solved. A set may lack some that were slow to solve.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Advice {
    /// If the goal is one peg on a given hole, the other holes on which it can be left.
    pub finishes: Position,
    /// If the start has one empty hole, the others from which the goal can be reached.
    pub starts: Position,
    /// If there are neither, those from which one peg can be left somewhere.
    pub starts_for_any_finish: Position,
}

impl Analysis {
    /// Looks for other starts and finishes that can be solved, for up to about a second.
    ///
    /// ```
    /// use pegsol::{Analysis, Budget, Problem};
    ///
    /// let european: Problem = "european".parse()?;
    /// let advice = Analysis::new().advise(&european, &Budget::new());
    /// assert_eq!(advice.starts.len(), 16);
    /// # Ok::<(), pegsol::Error>(())
    /// ```
    pub fn advise(&mut self, problem: &Problem, budget: &Budget) -> Advice {
        let board = problem.board();
        let advice = pegsol_api::Advice::new(&problem.rules, &budget.start());
        Advice {
            finishes: board.holes_named(&advice.solvable_finishes),
            starts: board.holes_named(&advice.solvable_starts),
            starts_for_any_finish: board.holes_named(&advice.starts_for_any_finish),
        }
    }
}
