//! The best game under an objective. One can be made only from jumps that the rules have replayed.

use pegsol_engine::{self as engine, BestGame, Objective, Optimum};
use pegsol_rules::{Goal, MarkedPeg, Problem, toggle_all};

use super::limit::Stop;
use super::reason::Reason;
use super::solution::Solution;
use super::verdict::Verdict;

/// A verdict, with what an objective makes of its game.
#[derive(Clone, Debug)]
pub struct Best {
    /// The problem that the game solves. If the objective ignores the goal, this has the game's end
    /// as its goal. If there is no game, it is the first of the problems that were asked about.
    pub problem: Problem,
    /// The game, or why there is none.
    pub verdict: Verdict,
    /// It is there if the game was chosen by more than its goal.
    pub score: Option<Score>,
}

/// How good a game is, and how good one can be.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    /// What is counted.
    pub objective: Objective,
    /// The game's moves, the jumps of its longest move, or the pegs that it leaves.
    pub value: usize,
    /// No game has a better value.
    pub bound: usize,
    /// What ended the search before the game was proved optimal.
    pub stop: Option<Stop>,
}

impl Score {
    /// Whether no game is better.
    pub const fn is_optimal(&self) -> bool {
        self.value == self.bound
    }
}

impl Best {
    /// The verdict on one problem with no marked pegs: a solution, or a shortest one.
    pub(crate) fn of_verdict(problem: &Problem, verdict: Verdict) -> Self {
        let mut score = None;
        if let Verdict::Solved(solution) = &verdict {
            score = solution.lower_bound().map(|bound| Score {
                objective: Objective::FewestMoves,
                value: solution.move_count(),
                bound,
                stop: solution.stop(),
            });
        }
        Self {
            problem: problem.clone(),
            verdict,
            score,
        }
    }

    /// Checks and explains what the engine has found for some problems.
    pub(crate) fn new(
        problems: &[Problem],
        objective: Objective,
        marked: &[MarkedPeg],
        optimum: Result<Optimum, engine::Limit>,
    ) -> Self {
        let verdict = match optimum {
            Ok(Optimum::Game(game)) => return Self::of_game(problems, objective, marked, game),
            Ok(Optimum::Impossible(refutation)) => {
                Verdict::Impossible(Reason::for_all(problems, marked, &refutation))
            }
            Err(limit) => Verdict::Unknown(Stop::from(limit).limit),
        };
        Self {
            problem: problems[0].clone(),
            verdict,
            score: None,
        }
    }

    fn of_game(
        problems: &[Problem],
        objective: Objective,
        marked: &[MarkedPeg],
        game: BestGame,
    ) -> Self {
        let BestGame {
            start,
            jumps,
            bound,
            stopped,
        } = game;
        let problem = problems.iter().find(|problem| problem.start() == start);
        let mut problem = problem.expect("the game is of one of the problems").clone();
        if !objective.heeds_goal() {
            let end = toggle_all(start, &jumps);
            let is_stuck = problem.board().legal_jumps(end).next().is_none();
            assert!(is_stuck, "a game has not ended, which is a fault in pegsol");
            problem = problem.with_goal(Goal::Exact(end));
        }
        assert!(
            marked.iter().all(|peg| peg.allows(&jumps)),
            "a game does not heed a marked peg, which is a fault in pegsol"
        );
        let score = Score {
            objective,
            value: objective.score(start, &jumps),
            bound,
            stop: stopped.map(Stop::from),
        };
        let mut solution = Solution::checked(&problem, jumps);
        if objective == Objective::FewestMoves {
            solution = solution.with_lower_bound(bound, score.stop);
        }
        Self {
            problem,
            verdict: Verdict::Solved(solution),
            score: Some(score),
        }
    }
}
