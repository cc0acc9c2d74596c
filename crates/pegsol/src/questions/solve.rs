//! Can it be solved, and in how few moves?

use pegsol_api::{LongRun, Objective};

use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::problem::Problem;
use crate::verdict::Verdict;

impl Analysis {
    /// A solution, or the reason why there is none.
    pub fn solve(&mut self, problem: &Problem, budget: &Budget) -> Verdict {
        self.verdict(problem, Objective::AnySolution, budget)
    }

    /// The same, with a solution of the fewest moves. If the budget runs out, it has the fewest
    /// that were found.
    ///
    /// ```
    /// use pegsol::{Analysis, Budget, Verdict};
    ///
    /// let verdict = Analysis::new().shortest(&"triangle:5".parse()?, &Budget::new());
    /// let Verdict::Solved(solution) = verdict else {
    ///     panic!("the triangle can be solved");
    /// };
    /// assert_eq!(solution.move_count(), 10);
    /// assert_eq!(solution.lower_bound(), Some(10));
    /// # Ok::<(), pegsol::Error>(())
    /// ```
    pub fn shortest(&mut self, problem: &Problem, budget: &Budget) -> Verdict {
        self.verdict(problem, Objective::FewestMoves, budget)
    }

    fn verdict(&mut self, problem: &Problem, objective: Objective, budget: &Budget) -> Verdict {
        let parsed = problem.to_parsed();
        let long_run = LongRun::solve(&parsed, objective);
        let answer = self.run(long_run, &problem.rules, budget, |session, context| {
            session.best(&parsed, objective, context)
        });
        match answer {
            Ok(answer) => Verdict::new(problem.board(), &answer.best.verdict),
            Err(limit) => Verdict::Unknown(limit),
        }
    }
}
