//! How many solutions and games are there, and which are they?

use std::ops::ControlFlow;

use pegsol_api::LongRun;

use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::limit::Limit;
use crate::problem::Problem;
use crate::verdict::Solution;

/// What [`Analysis::counts`] counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CountOptions(pegsol_api::Counts);

impl CountOptions {
    /// The solutions, and the chance that random play finds one.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only the solutions that have the fewest moves.
    #[must_use]
    pub const fn shortest(mut self) -> Self {
        self.0.shortest = true;
        self
    }

    /// All games too: the sequences of jumps that end where no jump is left.
    #[must_use]
    pub const fn games(mut self) -> Self {
        self.0.games = true;
        self
    }

    /// All games too, and by the pegs that they leave.
    #[must_use]
    pub const fn by_finish(mut self) -> Self {
        self.0.by_finish = true;
        self
    }
}

/// Exact counts. They are in decimal, because they may outgrow any integer type.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Counts {
    /// The sequences of jumps that win.
    pub solutions: String,
    /// If only the shortest solutions are counted, and there are any, their moves.
    pub move_count: Option<usize>,
    /// If all solutions are counted, the chance of a win when each legal jump is equally likely.
    pub random_win_probability: Option<f64>,
    /// All games, if they were asked for.
    pub games: Option<String>,
    /// If it was asked for, each number of pegs that a game can leave, with the games that do.
    pub finishes: Vec<(usize, String)>,
}

impl Analysis {
    /// The number of solutions. It is in decimal, because it may outgrow any integer type.
    ///
    /// ```
    /// use pegsol::{Analysis, Budget};
    ///
    /// let count = Analysis::new().count(&"triangle:5".parse()?, &Budget::new());
    /// assert_eq!(count.as_deref(), Ok("29760"));
    /// # Ok::<(), pegsol::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the budget runs out.
    pub fn count(&mut self, problem: &Problem, budget: &Budget) -> Result<String, Limit> {
        Ok(self.counts(problem, CountOptions::new(), budget)?.solutions)
    }

    /// The number of solutions, and what else is asked for.
    ///
    /// # Errors
    ///
    /// Fails if the budget runs out.
    pub fn counts(
        &mut self,
        problem: &Problem,
        options: CountOptions,
        budget: &Budget,
    ) -> Result<Counts, Limit> {
        let problem = &problem.rules;
        let answer = self.run(LongRun::count(options.0), problem, budget, |_, context| {
            pegsol_api::count(problem, options.0, context)
        })?;
        if let Some(stop) = answer.stop {
            return Err(Limit::of_stop(stop));
        }
        let finishes = answer.finishes.into_iter().flatten();
        Ok(Counts {
            solutions: answer.solutions.expect("the count is complete"),
            move_count: answer.move_count,
            random_win_probability: answer.random_win_probability,
            games: answer.games,
            finishes: finishes.map(|finish| (finish.pegs, finish.games)).collect(),
        })
    }

    /// Shows `visit` each solution, in the order of their jumps, until it breaks.
    ///
    /// # Errors
    ///
    /// Fails if the budget runs out first.
    pub fn for_each_solution(
        &mut self,
        problem: &Problem,
        budget: &Budget,
        mut visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let wrap = |solution| visit(Solution::new(problem.board(), &solution));
        let listed = self.run(Some(LongRun::LIST), &problem.rules, budget, |_, context| {
            pegsol_api::list_solutions(&problem.rules, context, wrap)
        })?;
        listed.map_err(Limit::of_stop)
    }
}
