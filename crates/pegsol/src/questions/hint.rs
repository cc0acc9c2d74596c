//! Can the game still be won, and which jump has lost it?

use std::fmt;

use pegsol_api::Judgement;
use pegsol_notation::Naming;

use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::error::Error;
use crate::limit::Limit;
use crate::model::Jump;
use crate::problem::Problem;
use crate::verdict::Reason;

/// Whether a game can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outlook {
    /// It can, or it has been.
    Winning,
    /// It cannot, by a proof or an exhaustive search.
    Lost,
    /// The budget ran out first.
    Unknown,
}

impl Outlook {
    const fn new(judgement: Judgement) -> Self {
        match judgement {
            Judgement::Solved => Self::Winning,
            Judgement::Impossible => Self::Lost,
            Judgement::Unknown => Self::Unknown,
        }
    }
}

/// What can be done from a position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hint {
    /// Whether the game can still be won.
    pub outlook: Outlook,
    /// Every legal jump, with the outlook after it.
    pub choices: Vec<(Jump, Outlook)>,
    /// The jumps of a win, if one was found.
    pub solution: Option<Vec<Jump>>,
    /// What left anything unknown.
    pub stopped: Option<Limit>,
}

/// Where a game was lost. It is displayed in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Review {
    /// Whether the game can be won after all its jumps. It is unknown if the losing jump is.
    pub outlook: Outlook,
    /// The index, from 0, of the jump that lost it. There is none if it was lost from its start.
    pub losing_jump: Option<usize>,
    /// The jumps that would have kept the win instead.
    pub instead: Vec<Jump>,
    /// Why it is lost.
    pub reason: Option<Reason>,
    /// What left anything unknown.
    pub stopped: Option<Limit>,
    summary: String,
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary)
    }
}

impl Analysis {
    /// Judges each legal jump from the start. For the best way on in a lost game, ask
    /// [`Analysis::best`] for the fewest pegs.
    pub fn hint(&mut self, problem: &Problem, budget: &Budget) -> Hint {
        let board = problem.board();
        let answer = self.session.hint(&problem.rules, false, &budget.start());
        let mut choices = Vec::new();
        for choice in answer.options {
            choices.push((board.jump_named(choice.jump), Outlook::new(choice.verdict)));
        }
        Hint {
            outlook: Outlook::new(answer.verdict),
            choices,
            solution: answer.solution.map(|names| board.jumps_named(&names)),
            stopped: answer.stop.map(Limit::of_stop),
        }
    }

    /// Finds the jump that lost a game.
    ///
    /// ```
    /// use pegsol::{Analysis, Budget, Problem};
    ///
    /// let problem: Problem = "english".parse()?;
    /// let game = problem.read_moves("d2-d4 d5-d3 b4-d4 d3-d5 d6-d4")?;
    /// let review = Analysis::new().review(&problem, &game, &Budget::new())?;
    /// assert_eq!(review.losing_jump, Some(3));
    /// # Ok::<(), pegsol::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if a jump is illegal.
    pub fn review(
        &mut self,
        problem: &Problem,
        game: &[Jump],
        budget: &Budget,
    ) -> Result<Review, Error> {
        let board = problem.board();
        let jumps = problem.check_game(game)?;
        let answer = self.session.review(&problem.rules, &jumps, &budget.start());
        Ok(Review {
            summary: answer.summary(&problem.rules, &jumps, &Naming::usual(board.rules())),
            outlook: Outlook::new(answer.verdict),
            losing_jump: answer.losing_jump.map(|number| number - 1),
            instead: board.jumps_named(&answer.instead),
            reason: answer.reason.map(|reason| Reason::new(board, &reason)),
            stopped: answer.stop.map(Limit::of_stop),
        })
    }
}
