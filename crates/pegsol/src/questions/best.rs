//! Which game is best?

use pegsol_api::{Conditions, LongRun, ParsedProblem, ProblemSpec};

use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::error::Error;
use crate::limit::Limit;
use crate::model::{Board, Hole};
use crate::problem::Problem;
use crate::verdict::Verdict;

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Objective {
    /// Any game that reaches the goal will do.
    #[default]
    AnySolution,
    /// It reaches the goal in the fewest moves.
    FewestMoves,
    /// It reaches the goal, and holds the move with the most jumps.
    LongestSweep,
    /// It leaves the fewest pegs, whatever the goal.
    FewestPegs,
    /// It gets stuck with the most pegs, whatever the goal.
    MostPegs,
}

/// The goal of a search that may start from any single vacancy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyVacancy {
    /// The problem's own goal.
    ToGoal,
    /// One peg, on the hole that was vacant.
    ToComplement,
    /// One peg, on the hole that is half a turn from it.
    ToMirror,
}

/// The game that is asked for: an objective, and any conditions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Search {
    objective: Objective,
    /// Each with the hole on which it must end, if there is one.
    marked: Vec<(Hole, Option<Hole>)>,
    watch: Option<Hole>,
    any_vacancy: Option<AnyVacancy>,
}

/// A verdict, with what an objective makes of its game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// The problem that the game solves. It has the vacancy that was chosen and, if the objective
    /// ignores the goal, the game's end as its goal.
    pub problem: Problem,
    /// The game, or why there is none.
    pub verdict: Verdict,
    /// How good the game is. There is none without a game, or if any solution would do.
    pub score: Option<Score>,
}

/// How good a game is, and how good one can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Score {
    /// The game's moves, the jumps of its longest move, or the pegs that it leaves.
    pub value: usize,
    /// No game has a better value.
    pub bound: usize,
    /// What ended the search before the game was proved to be the best.
    pub stopped: Option<Limit>,
}

impl Score {
    /// Whether it is proved that no game is better.
    pub const fn is_optimal(&self) -> bool {
        self.value == self.bound
    }
}

impl Search {
    /// The search for the best game under an objective, with no conditions.
    pub fn new(objective: Objective) -> Self {
        Self {
            objective,
            ..Self::default()
        }
    }

    /// Never takes the peg that starts on `hole`. With a `finish`, that peg must end there.
    #[must_use]
    pub fn mark(mut self, hole: Hole, finish: Option<Hole>) -> Self {
        self.marked.push((hole, finish));
        self
    }

    /// Never takes the peg on `hole`, and keeps it still until the last move, which it makes.
    #[must_use]
    pub fn watch(mut self, hole: Hole) -> Self {
        self.watch = Some(hole);
        self
    }

    /// Starts from whichever single vacancy is best, and not from the problem's start.
    #[must_use]
    pub fn any_vacancy(mut self, goal: AnyVacancy) -> Self {
        self.any_vacancy = Some(goal);
        self
    }

    pub(super) const fn objective(&self) -> pegsol_api::Objective {
        match self.objective {
            Objective::AnySolution => pegsol_api::Objective::AnySolution,
            Objective::FewestMoves => pegsol_api::Objective::FewestMoves,
            Objective::LongestSweep => pegsol_api::Objective::LongestSweep,
            Objective::FewestPegs => pegsol_api::Objective::FewestPegs,
            Objective::MostPegs => pegsol_api::Objective::MostPegs,
        }
    }

    /// The problem with these conditions, checked just as the command line's are.
    pub(super) fn apply(&self, problem: &Problem) -> Result<ParsedProblem, Error> {
        let mut spec = ProblemSpec::new(problem.to_string());
        spec.conditions = Some(self.conditions(problem.board())?);
        if let Some(goal) = self.any_vacancy {
            spec.vacate = Some("any".into());
            spec.finish = match goal {
                AnyVacancy::ToGoal => None,
                AnyVacancy::ToComplement => Some("complement".into()),
                AnyVacancy::ToMirror => Some("mirror".into()),
            };
        }
        let parsed = spec.read().map_err(Error::of_input)?;
        let fits = parsed.check_objective(self.objective());
        fits.map_err(Error::of_input)?;
        Ok(parsed)
    }

    fn conditions(&self, board: &Board) -> Result<Conditions, Error> {
        let name = |hole| match board.name(hole) {
            Some(name) => Ok(name.to_owned()),
            None => Err(Error::bad_input("a marked peg has a hole of another board")),
        };
        let mut marked = Vec::new();
        for &(hole, finish) in &self.marked {
            marked.push(match finish {
                Some(finish) => format!("{}:{}", name(hole)?, name(finish)?),
                None => name(hole)?,
            });
        }
        Ok(Conditions {
            marked: (!marked.is_empty()).then(|| marked.join(",")),
            watch: self.watch.map(name).transpose()?,
        })
    }
}

impl Best {
    /// `asked` is any problem on the same board.
    pub(super) fn new(asked: &Problem, best: pegsol_api::Best) -> Self {
        let is_scored =
            |score: &pegsol_api::Score| score.objective != pegsol_api::Objective::AnySolution;
        Self {
            verdict: Verdict::new(asked.board(), &best.verdict),
            problem: asked.on_same_board(best.problem),
            score: best.score.filter(is_scored).map(|score| Score {
                value: score.value,
                bound: score.bound,
                stopped: score.stop.map(Limit::of_stop),
            }),
        }
    }

    pub(super) const fn unknown(problem: Problem, limit: Limit) -> Self {
        Self {
            problem,
            verdict: Verdict::Unknown(limit),
            score: None,
        }
    }
}

impl Analysis {
    /// The best game. If the budget runs out, it is the best that was found, with a bound.
    ///
    /// ```
    /// use pegsol::{Analysis, Budget, Objective, Search};
    ///
    /// let search = Search::new(Objective::MostPegs);
    /// let best = Analysis::new().best(&"english".parse()?, &search, &Budget::new())?;
    /// assert!(best.score.is_some_and(|score| score.value == 26 && score.is_optimal()));
    /// # Ok::<(), pegsol::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if a marked hole has no peg, if the conditions contradict each other, or if pegs are
    /// marked under an objective that ignores the goal.
    pub fn best(
        &mut self,
        problem: &Problem,
        search: &Search,
        budget: &Budget,
    ) -> Result<Best, Error> {
        let parsed = search.apply(problem)?;
        let long_run = LongRun::solve(&parsed, search.objective());
        let answer = self.run(long_run, &parsed.problem, budget, |session, context| {
            session.best(&parsed, search.objective(), context)
        });
        Ok(match answer {
            Ok(answer) => Best::new(problem, answer.best),
            Err(limit) => Best::unknown(problem.clone(), limit),
        })
    }
}
