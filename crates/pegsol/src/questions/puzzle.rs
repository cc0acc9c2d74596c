//! New puzzles.

use std::ops::RangeInclusive;

use pegsol_api::{GeneratedPuzzle, NoPuzzle, PuzzleKind, Rating};

use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::error::Error;
use crate::limit::Limit;
use crate::model::Jump;
use crate::problem::Problem;

/// How seldom random play wins a puzzle, beside others of its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// The most often.
    Easy,
    /// The median, and at most one game in two.
    Medium,
    /// The least often, and at most one game in ten.
    Hard,
}

/// Which puzzles are wanted.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleOptions {
    kind: PuzzleKind,
    seed: u64,
    count: usize,
}

impl PuzzleOptions {
    /// One puzzle. A seed gives the same in every release, and the same as the command's.
    pub fn new(seed: u64) -> Self {
        Self {
            kind: PuzzleKind::default(),
            seed,
            count: 1,
        }
    }

    /// Makes this many, from 1 to 200. Unless they are a set, the later ones have the seeds that follow.
    #[must_use]
    pub const fn count(mut self, count: usize) -> Self {
        self.count = count;
        self
    }

    /// Gives each this many pegs. The default is a third of the holes, and at most 12.
    #[must_use]
    pub const fn size(mut self, pegs: usize) -> Self {
        self.kind.sizes = Some([pegs; 2]);
        self
    }

    /// Makes them a set that rises in its ratings, of which no turn or mirror makes two alike. They
    /// have so many pegs, and at most 20 more than the goal.
    #[must_use]
    pub const fn graded(mut self, pegs: RangeInclusive<usize>) -> Self {
        self.kind.sizes = Some([*pegs.start(), *pegs.end()]);
        self.kind.graded = true;
        self
    }

    /// Makes them such a set, with starts that are symmetric.
    #[must_use]
    pub const fn symmetric(mut self) -> Self {
        self.kind.symmetric = true;
        self
    }

    /// Chooses each by its difficulty. In a set, that is a rating below 3, below 7, or higher.
    #[must_use]
    pub const fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.kind.difficulty = Some(match difficulty {
            Difficulty::Easy => pegsol_api::Difficulty::Easy,
            Difficulty::Medium => pegsol_api::Difficulty::Medium,
            Difficulty::Hard => pegsol_api::Difficulty::Hard,
        });
        self
    }

    /// Gives each one solution, apart from symmetry and the order of jumps that share no hole.
    #[must_use]
    pub const fn unique(mut self) -> Self {
        self.kind.unique = true;
        self
    }
}

/// A problem that is sure to have a solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    problem: Problem,
    solution: Vec<Jump>,
    seed: u64,
    pub(crate) rating: Option<Rating>,
    random_games: u32,
    random_wins: u32,
}

impl Puzzle {
    /// The problem.
    pub const fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The jumps of a solution.
    pub fn solution(&self) -> &[Jump] {
        &self.solution
    }

    /// With the same board, goal and options, this seed gives it again; or the set that it is in.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// How hard it is: with a rating of n, random play wins one game in 2ⁿ. A puzzle that is not in
    /// a set has none if it is too large to rate in a moment.
    pub fn rating(&self) -> Option<f64> {
        self.rating.map(Rating::value)
    }

    /// The share of up to 1,000 random games that won it.
    pub fn random_win_rate(&self) -> f64 {
        f64::from(self.random_wins) / f64::from(self.random_games)
    }
}

impl Analysis {
    /// Different puzzles with the board and the goal of `setting`, whose start plays no part.
    ///
    /// ```
    /// use pegsol::{Analysis, Budget, PuzzleOptions};
    ///
    /// let options = PuzzleOptions::new(1).size(6).count(3);
    /// for puzzle in Analysis::new().puzzles(&"english".parse()?, options, &Budget::new())? {
    ///     assert_eq!(puzzle.problem().start().len(), 6);
    ///     assert_eq!(puzzle.solution().len(), 5);
    /// }
    /// # Ok::<(), pegsol::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if too few such puzzles are found, or if the budget runs out.
    pub fn puzzles(
        &mut self,
        setting: &Problem,
        options: PuzzleOptions,
        budget: &Budget,
    ) -> Result<Vec<Puzzle>, Error> {
        let PuzzleOptions { kind, seed, count } = options;
        let made = pegsol_api::generate(&setting.to_parsed(), kind, seed, count, &budget.start());
        let made = made.map_err(|reason| match reason {
            NoPuzzle::Stopped { limit } => Limit::of_stop(limit.into()).into(),
            reason => Error::bad_input(reason),
        })?;
        let wrap = |made: GeneratedPuzzle| Puzzle {
            problem: setting.on_same_board(made.puzzle.problem),
            solution: setting.board().wrap_jumps(&made.puzzle.solution),
            seed: made.seed,
            rating: made.rating,
            random_games: made.random_games,
            random_wins: made.random_wins,
        };
        Ok(made.into_iter().map(wrap).collect())
    }
}
