//! All of a board's problems of one kind. The command calls this `table`.

use pegsol_api::{LongRun, ParsedProblem, TableQuestion};

use super::best::{AnyVacancy, Best, Search};
use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::error::Error;
use crate::model::{Board, Goal};
use crate::problem::Problem;

/// Which problems a survey has.
///
/// It leaves out those that the class forbids, and has only one of those that a symmetry makes alike.
/// If the objective ignores the goal, it has one problem for each start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Survey {
    /// From one vacancy to one peg.
    #[default]
    Singles,
    /// From two vacancies to pegs on the same two holes.
    Pairs,
}

impl Survey {
    fn question<'a>(self, parsed: &'a ParsedProblem, search: &Search) -> TableQuestion<'a> {
        TableQuestion {
            board: parsed.problem.board(),
            pairs: self == Self::Pairs,
            objective: search.objective(),
            marked: &parsed.marked,
        }
    }
}

impl Analysis {
    /// The best game of each problem of a survey, in the order of their holes.
    ///
    /// ```
    /// use pegsol::{Analysis, Budget, Search, Survey};
    ///
    /// let board = "triangle:5".parse()?;
    /// let all = Analysis::new().survey(&board, Survey::Singles, &Search::default(), &Budget::new())?;
    /// assert_eq!(all.iter().filter_map(|best| best.verdict.solution()).count(), 12);
    /// # Ok::<(), pegsol::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails as [`Analysis::best`] does.
    pub fn survey(
        &mut self,
        board: &Board,
        survey: Survey,
        search: &Search,
        budget: &Budget,
    ) -> Result<Vec<Best>, Error> {
        let (full, parsed) = full_board(board, search)?;
        let question = survey.question(&parsed, search);
        let entries = self.session.table(question, &budget.start()).problems;
        let wrap = |entry: pegsol_api::TableEntry| Best::new(&full, entry.best);
        Ok(entries.into_iter().map(wrap).collect())
    }

    /// One problem of a survey whose game is the best of all, unless the survey is empty. Its score
    /// and its verdict speak for the whole board.
    ///
    /// # Errors
    ///
    /// Fails as [`Analysis::best`] does.
    pub fn best_of_survey(
        &mut self,
        board: &Board,
        survey: Survey,
        search: &Search,
        budget: &Budget,
    ) -> Result<Option<Best>, Error> {
        let (full, parsed) = full_board(board, search)?;
        let question = survey.question(&parsed, search);
        let long_run = LongRun::best_of_table(question);
        let answer = self.run(long_run, &parsed.problem, budget, |session, context| {
            session.best_of_table(question, context)
        });
        Ok(match answer {
            Ok(mut table) => table
                .problems
                .pop()
                .map(|entry| Best::new(&full, entry.best)),
            Err(limit) => Some(Best::unknown(full, limit)),
        })
    }
}

/// The full board, and the search's marked pegs on it.
fn full_board(board: &Board, search: &Search) -> Result<(Problem, ParsedProblem), Error> {
    let full = Problem::new(board.clone(), board.full(), Goal::OnePeg)?;
    let parsed = search
        .clone()
        .any_vacancy(AnyVacancy::ToGoal)
        .apply(&full)?;
    Ok((full, parsed))
}
