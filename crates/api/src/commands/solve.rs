//! `solve`: a solution or the best game, or the reason why there is none.

use std::slice;

use pegsol_engine::{BestGame, Context, Game, Objective, Optimisation, Optimum, shorten_any};
use pegsol_rules::{MarkedPeg, Name, Problem};
use serde::Serialize;

use crate::answer::{Advice, Best, Verdict};
use crate::input::ParsedProblem;
use crate::session::Session;

/// The answer to `solve`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SolveAnswer {
    /// The game, or why there is none.
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(with = "crate::json::BestFields"))]
    pub best: Best,
    /// If any vacancy would do, the one from which the game starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vacate: Option<Vec<Name>>,
}

impl SolveAnswer {
    /// Spends a moment on what a person wants beside the verdict: a tidy solution, if any would do, or
    /// else what can be done instead. A batch has no time for that.
    pub fn polish(
        &mut self,
        parsed: &ParsedProblem,
        objective: Objective,
        with_best_line: bool,
        context: &Context,
    ) {
        let problem = &self.best.problem;
        match &mut self.best.verdict {
            Verdict::Solved(solution)
                if objective == Objective::AnySolution && parsed.marked.is_empty() =>
            {
                *solution = solution.tidied(problem, context);
            }
            Verdict::Impossible(reason) if parsed.is_plain() && with_best_line => {
                reason.set_advice(Advice::with_best_line(problem, context));
            }
            Verdict::Impossible(reason) if parsed.is_plain() => {
                reason.set_advice(Advice::new(problem, context));
            }
            _ => {}
        }
    }
}

impl Session {
    /// Whether `problem` can be solved.
    pub fn solve(&mut self, problem: &Problem, context: &Context) -> Verdict {
        Verdict::new(problem, self.solver.solve(problem, context))
    }

    /// The same, with a solution of the fewest moves. If the budget runs out, it has the fewest
    /// that were found.
    pub fn shortest(&mut self, problem: &Problem, context: &Context) -> Verdict {
        let mut verdict = self.solve(problem, context);
        if let Verdict::Solved(solution) = &mut verdict {
            *solution = solution.shortened(problem, u64::MAX, context);
        }
        verdict
    }

    /// The best game under an objective, with the problem's marked pegs, and from the best vacancy
    /// if any will do. If the budget runs out, it is the best that was found.
    pub fn best(
        &mut self,
        parsed: &ParsedProblem,
        objective: Objective,
        context: &Context,
    ) -> SolveAnswer {
        let problem = &parsed.problem;
        let best = match objective {
            Objective::AnySolution if parsed.is_plain() => {
                Best::of_verdict(problem, self.solve(problem, context))
            }
            Objective::FewestMoves if parsed.is_plain() => {
                Best::of_verdict(problem, self.shortest(problem, context))
            }
            _ => {
                let problems = parsed
                    .vacancies
                    .as_deref()
                    .unwrap_or(slice::from_ref(problem));
                self.best_of(problems, objective, &parsed.marked, context)
            }
        };
        let mut vacate = None;
        if parsed.vacancies.is_some() && matches!(best.verdict, Verdict::Solved(_)) {
            let board = problem.board();
            vacate = Some(board.names(board.complement(best.problem.start())));
        }
        SolveAnswer { best, vacate }
    }

    /// The best game of any of some problems. They must share a board, and have different starts
    /// with equally many pegs.
    pub(crate) fn best_of(
        &mut self,
        problems: &[Problem],
        objective: Objective,
        marked: &[MarkedPeg],
        context: &Context,
    ) -> Best {
        let mut optimise = |objective| {
            let search = Optimisation::new(problems, objective, marked);
            search.run(&mut self.solver, &mut self.peg_tables, context)
        };
        let has_one_goal = problems
            .iter()
            .all(|other| other.goal() == problems[0].goal());
        if objective != Objective::FewestMoves || !marked.is_empty() || !has_one_goal {
            return Best::new(problems, objective, marked, optimise(objective));
        }
        // One search shortens the games of all problems together, from a solution of any of them.
        let mut optimum = optimise(Objective::AnySolution);
        if let Ok(Optimum::Game(BestGame { start, jumps, .. })) = optimum {
            let shortest = shorten_any(problems, Game { start, jumps }, context);
            optimum = Ok(Optimum::Game(BestGame {
                start: shortest.game.start,
                jumps: shortest.game.jumps,
                bound: shortest.lower_bound,
                stopped: shortest.stopped,
            }));
        }
        Best::new(problems, objective, marked, optimum)
    }
}
