//! `hint`: whether a game can still be won, and by which jumps.

use std::slice;

use pegsol_coach::{self as coach, JudgedJump};
use pegsol_engine::{Context, Decision, Objective, Optimisation};
use pegsol_rules::{JumpName, Problem};
use serde::Serialize;

use crate::answer::{Best, Judgement, Stop, Verdict};
use crate::session::Session;

/// The answer to `hint`.
#[derive(Clone, Debug, Serialize)]
pub struct HintAnswer {
    /// Whether the game can still be won.
    pub verdict: Judgement,
    /// Every legal jump.
    pub options: Vec<Choice>,
    /// The fewest pegs that can be left, whatever the goal. It is `None` if that is not proved, or
    /// was not asked for.
    pub fewest_pegs: Option<usize>,
    /// The jumps that leave them, or as few as were found.
    pub best_line: Vec<JumpName>,
    /// The jumps of a win, if one was found.
    pub solution: Option<Vec<JumpName>>,
    /// What left anything unknown.
    #[serde(flatten)]
    pub stop: Option<Stop>,
}

/// A legal jump, and whether the game can be won after it.
#[derive(Clone, Debug, Serialize)]
pub struct Choice {
    /// The jump.
    pub jump: JumpName,
    /// The verdict.
    pub verdict: Judgement,
}

impl HintAnswer {
    /// The way to suggest: a win, or else the line that leaves the fewest pegs.
    pub fn best_way(&self) -> &[JumpName] {
        self.solution.as_ref().unwrap_or(&self.best_line)
    }

    /// The first jump of that way.
    pub fn best_jump(&self) -> Option<JumpName> {
        self.best_way().first().copied()
    }
}

impl Session {
    /// Judges each legal jump. If `with_fewest_pegs` is set, it also finds the line that leaves the
    /// fewest pegs.
    pub fn hint(
        &mut self,
        problem: &Problem,
        with_fewest_pegs: bool,
        context: &Context,
    ) -> HintAnswer {
        let board = problem.board();
        let hint = coach::hint(&mut self.solver, problem, context);
        let mut answer = HintAnswer {
            verdict: Judgement::new(problem, &hint.decision),
            options: choices(problem, &hint.options),
            fewest_pegs: None,
            best_line: Vec::new(),
            solution: None,
            stop: first_stop(&hint.options),
        };
        if let Ok(Decision::Solved(jumps)) = &hint.decision {
            answer.solution = Some(board.jump_names(jumps));
        }
        if with_fewest_pegs {
            let problems = slice::from_ref(problem);
            let mut search = Optimisation::new(problems, Objective::FewestPegs, &[]);
            if let Ok(decision) = &hint.decision {
                search.learn(problem.goal(), decision);
            }
            let optimum = search.run(&mut self.solver, &mut self.peg_tables, context);
            let best = Best::new(problems, Objective::FewestPegs, &[], optimum);
            if let (Verdict::Solved(game), Some(score)) = (&best.verdict, best.score) {
                answer.best_line = game.names().to_vec();
                answer.fewest_pegs = score.is_optimal().then_some(score.value);
                answer.stop = answer.stop.or(score.stop);
            }
        }
        answer
    }
}

/// Checks and names the coach's judgement of each jump from the start of `problem`.
pub fn choices(problem: &Problem, options: &[JudgedJump]) -> Vec<Choice> {
    let board = problem.board();
    let mut choices = Vec::new();
    for JudgedJump { jump, decision } in options {
        let after = problem.with_start(jump.toggle(problem.start()));
        choices.push(Choice {
            jump: board.jump_name(*jump),
            verdict: Judgement::new(&after, decision),
        });
    }
    choices
}

/// The first limit that left one of the jumps unjudged.
pub fn first_stop(options: &[JudgedJump]) -> Option<Stop> {
    let limit = options
        .iter()
        .find_map(|option| option.decision.as_ref().err())?;
    Some(Stop::from(*limit))
}
