//! `review`: the jump that lost a game, and what would have kept the win.

use pegsol_coach::{self as coach, Review};
use pegsol_engine::{Context, ProofKind, Refutation};
use pegsol_notation::Naming;
use pegsol_rules::{Jump, JumpName, Problem, toggle_all};
use serde::Serialize;

use super::hint::{choices, first_stop};
use crate::answer::{Judgement, Reason, Stop};
use crate::json;
use crate::session::Session;
use crate::text::{self, Cause, Figure};

/// The answer to `review`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReviewAnswer {
    /// Whether the game is won or can be, after all of its jumps. It is unknown if the losing jump
    /// is.
    pub verdict: Judgement,
    /// The number of the first jump after which it cannot be won, from 1.
    pub losing_jump: Option<usize>,
    /// The jumps that would have kept the win.
    pub instead: Vec<JumpName>,
    /// Why it cannot be won after that jump; or from the start, if no jump is to blame.
    #[serde(
        skip_serializing_if = "Option::is_none",
        serialize_with = "json::serialize_optional_reason"
    )]
    #[cfg_attr(feature = "schema", schemars(with = "Option<json::ReasonFields>"))]
    pub reason: Option<Reason>,
    /// The same, to be drawn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub figures: Vec<Figure>,
    /// If the budget ran out, the number of jumps that are known to have kept the win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound_jumps: Option<usize>,
    /// What left anything unknown.
    #[serde(flatten)]
    pub stop: Option<Stop>,
}

impl Session {
    /// Finds the jump that lost a game of legal jumps.
    pub fn review(&mut self, problem: &Problem, jumps: &[Jump], context: &Context) -> ReviewAnswer {
        match coach::review(&mut self.solver, problem, jumps, context) {
            Review::NotLost => ReviewAnswer::new(Judgement::Solved),
            Review::LostFromStart(refutation) => ReviewAnswer {
                reason: Some(Reason::with_alternatives(problem, &refutation)),
                figures: figures(problem, &refutation, text::START),
                ..ReviewAnswer::new(Judgement::Impossible)
            },
            Review::Lost {
                index,
                refutation,
                options,
            } => {
                let before = problem_after(problem, &jumps[..index]);
                let after = problem_after(problem, &jumps[..=index]);
                let mut winning = choices(&before, &options);
                winning.retain(|choice| choice.verdict == Judgement::Solved);
                ReviewAnswer {
                    losing_jump: Some(index + 1),
                    instead: winning.iter().map(|choice| choice.jump).collect(),
                    reason: Some(Reason::new(&after, &refutation)),
                    figures: figures(
                        &after,
                        &refutation,
                        &format!("the position after jump {}", index + 1),
                    ),
                    stop: first_stop(&options),
                    ..ReviewAnswer::new(Judgement::Impossible)
                }
            }
            Review::Unknown { sound_jumps, limit } => ReviewAnswer {
                sound_jumps: Some(sound_jumps),
                stop: Some(limit.into()),
                ..ReviewAnswer::new(Judgement::Unknown)
            },
        }
    }
}

impl ReviewAnswer {
    const fn new(verdict: Judgement) -> Self {
        Self {
            verdict,
            losing_jump: None,
            instead: Vec::new(),
            reason: None,
            figures: Vec::new(),
            sound_jumps: None,
            stop: None,
        }
    }

    /// The review of the game `jumps` in a sentence or two.
    pub fn summary(&self, problem: &Problem, jumps: &[Jump], naming: &Naming) -> String {
        if let Some(number) = self.losing_jump {
            let lost = naming.jump(jumps[number - 1]);
            let instead = if self.instead.is_empty() {
                "Another jump".into()
            } else {
                let jumps = self.instead.iter().map(|&jump| naming.rename_jump(jump));
                text::list(&Vec::from_iter(jumps), "or")
            };
            return format!(
                "Jump {number}, {lost}, lost the game. {instead} would have kept the win."
            );
        }
        match self.verdict {
            Judgement::Solved if problem.is_solved_by(jumps) => "The game is won.".into(),
            Judgement::Solved => "No jump has lost the game.".into(),
            Judgement::Impossible => {
                "No jump is to blame: the game could not be won from its start.".into()
            }
            Judgement::Unknown => {
                let sound_jumps = text::count(self.sound_jumps.unwrap_or(0), "jump");
                format!("No losing jump is known. At least {sound_jumps} kept the win.")
            }
        }
    }
}

fn problem_after(problem: &Problem, jumps: &[Jump]) -> Problem {
    problem.with_start(toggle_all(problem.start(), jumps))
}

/// Only a pagoda function is drawn in a review, and only if there is no plain cause.
fn figures(problem: &Problem, refutation: &Refutation, position: &str) -> Vec<Figure> {
    match refutation {
        Refutation::Proof(ProofKind::Pagoda, proof) if Cause::of(problem).is_none() => {
            text::explain(problem, proof, position)
        }
        _ => Vec::new(),
    }
}
