//! The plain causes that make a problem impossible, which need no theory to see.

use pegsol_notation::Naming;
use pegsol_rules::{Goal, Problem};
use serde::Serialize;

use super::phrases::{count, list};

/// What anyone can see to be in the way of the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The board is empty.
    NoPegs,
    /// The goal is an empty board.
    EmptyGoal,
    /// One peg is left, and not where it should be.
    LastPegElsewhere,
    /// The goal has at least as many pegs as are left.
    TooFewPegs,
    /// The board is full.
    NoEmptyHole,
    /// No jump is legal, for another reason than these.
    NoJump,
}

impl Cause {
    /// The plain cause that makes a problem impossible, if there is one.
    pub fn of(problem: &Problem) -> Option<Self> {
        let (board, pegs, goal) = (problem.board(), problem.start(), problem.goal());
        if goal.is_met(pegs) {
            None
        } else if pegs.is_empty() {
            Some(Self::NoPegs)
        } else if goal == Goal::Exact(Default::default()) {
            Some(Self::EmptyGoal)
        } else if pegs.len() == 1 && goal.fewest_pegs() == 1 {
            Some(Self::LastPegElsewhere)
        } else if pegs.len() <= goal.fewest_pegs() {
            Some(Self::TooFewPegs)
        } else if pegs == board.full() {
            Some(Self::NoEmptyHole)
        } else {
            board
                .legal_jumps(pegs)
                .next()
                .is_none()
                .then_some(Self::NoJump)
        }
    }

    /// It in a sentence or two.
    pub fn describe(self, problem: &Problem, naming: &Naming) -> String {
        let pegs = count(problem.start().len(), "peg");
        let holes = |holes| list(&naming.holes(holes), "and");
        match self {
            Self::NoPegs => "There are no pegs on the board.".into(),
            Self::EmptyGoal => {
                "The goal is an empty board, but the peg that jumps last always stays.".into()
            }
            Self::LastPegElsewhere => format!(
                "The last peg is on {}, not on {}, and one peg alone cannot move.",
                holes(problem.start()),
                holes(problem.goal().holes())
            ),
            Self::TooFewPegs => format!(
                "The goal has {}, the board has only {pegs}, and each jump takes one away.",
                count(problem.goal().fewest_pegs(), "peg")
            ),
            Self::NoEmptyHole => {
                "There is no empty hole to jump into. Take a peg out first.".into()
            }
            Self::NoJump => format!("No jump is left, with {pegs} on the board."),
        }
    }
}
