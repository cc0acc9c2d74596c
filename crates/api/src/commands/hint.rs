//! `hint`: whether a game can still be won, and by which jumps.

use std::slice;

use pegsol_coach::{self as coach, JudgedJump};
use pegsol_engine::{Context, Decision, Objective, Optimisation};
use pegsol_notation::Naming;
use pegsol_rules::{Goal, JumpName, Name, Position, Problem};
use serde::Serialize;

use crate::answer::{Best, Judgement, Stop, Verdict, describe_fewest};
use crate::session::Session;
use crate::text::{self, Cause};

/// The answer to `hint`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// If the goal is lost but one peg can be left, the holes on which it was found to end.
    pub solvable_finishes: Vec<Name>,
    /// What anyone can see to be in the way of the goal, if anything is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// What left anything unknown.
    #[serde(flatten)]
    pub stop: Option<Stop>,
}

/// A legal jump, and whether the game can be won after it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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

    /// Whether the game can be won, in a few words.
    pub fn headline(&self, problem: &Problem) -> &'static str {
        match self.verdict {
            Judgement::Solved if problem.goal().is_met(problem.start()) => "You have won.",
            Judgement::Solved => "You can still win.",
            Judgement::Impossible => "You cannot win.",
            Judgement::Unknown => "It is unknown whether you can win.",
        }
    }

    /// If it is not known to be won, what can be done. The fewest pegs must have been asked for.
    pub fn outlook(&self, problem: &Problem, naming: &Naming) -> Option<String> {
        let pegs_left = self.pegs_left(problem);
        if self.verdict == Judgement::Solved {
            None
        } else if let Some(cause) = self.cause {
            Some(cause.describe(problem, naming))
        } else if !self.solvable_finishes.is_empty() {
            let goal = text::list(&naming.holes(problem.goal().holes()), "or");
            let others = text::any_of(&self.solvable_finishes, naming);
            Some(format!(
                "The last peg cannot end on {goal}, but it can on {others}."
            ))
        } else if self.verdict == Judgement::Unknown {
            Some(format!(
                "You can get down to {}.",
                text::count(pegs_left, "peg")
            ))
        } else if problem.goal() == Goal::Any || has_one_finish(problem) {
            Some(describe_fewest(pegs_left, self.fewest_pegs.is_some()) + ".")
        } else {
            let goal = text::named_goal(problem.goal(), naming);
            let pegs = text::count(pegs_left, "peg");
            Some(format!(
                "No game reaches the goal: {goal}. You can still get down to {pegs}."
            ))
        }
    }

    /// The jump to play, or only its peg, with what that achieves unless it wins.
    pub fn next_step(
        &self,
        problem: &Problem,
        naming: &Naming,
        tells_jump: bool,
    ) -> Option<String> {
        let jump = self.best_jump()?;
        let (verb, object) = if tells_jump {
            (["Play", "play"], naming.rename_jump(jump))
        } else {
            (
                ["Move", "move"],
                format!("the peg on {}", naming.rename(jump.from)),
            )
        };
        if self.verdict == Judgement::Solved {
            return Some(format!("{} {object}.", verb[0]));
        }
        Some(format!(
            "To leave {}, {} {object}.",
            self.best_result(problem, naming),
            verb[1]
        ))
    }

    /// What the best line leaves: `3 pegs`, or `one peg on d3`.
    pub fn best_result(&self, problem: &Problem, naming: &Naming) -> String {
        match (self.pegs_left(problem), self.best_line.last()) {
            (1, Some(last)) => format!("one peg on {}", naming.rename(last.to)),
            (pegs, _) => text::count(pegs, "peg"),
        }
    }

    fn pegs_left(&self, problem: &Problem) -> usize {
        problem.start().len() - self.best_line.len()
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
            solvable_finishes: Vec::new(),
            cause: Cause::of(problem),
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
                let is_lost = answer.verdict == Judgement::Impossible;
                if is_lost && has_one_finish(problem) && score.value == 1 && answer.cause.is_none()
                {
                    let found: Position = best.problem.goal().holes();
                    let others = coach::advice::solvable_finishes(problem, context);
                    answer.solvable_finishes = board.names(found | others);
                }
            }
        }
        answer
    }
}

fn has_one_finish(problem: &Problem) -> bool {
    matches!(problem.goal(), Goal::Exact(pegs) if pegs.len() == 1)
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
