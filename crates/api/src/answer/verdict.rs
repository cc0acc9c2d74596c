//! Whether a problem can be solved.

use pegsol_engine::{self as engine, Decision};
use pegsol_rules::Problem;
use serde::Serialize;

use super::limit::{Limit, Stop};
use super::reason::Reason;
use super::solution::Solution;

/// Whether a problem can be solved.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// It can. The rules have replayed the solution.
    Solved(Solution),
    /// It cannot, by a proof or an exhaustive search.
    Impossible(Reason),
    /// The budget ran out first.
    Unknown(Limit),
}

impl Verdict {
    /// Checks and explains what the engine has decided.
    pub(crate) fn new(problem: &Problem, decision: Result<Decision, engine::Limit>) -> Self {
        match decision {
            Ok(Decision::Solved(jumps)) => Self::Solved(Solution::checked(problem, jumps)),
            Ok(Decision::Impossible(refutation)) => {
                Self::Impossible(Reason::with_alternatives(problem, &refutation))
            }
            Err(limit) => Self::Unknown(Stop::from(limit).limit),
        }
    }
}

/// The name of a verdict, without its solution or its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Judgement {
    /// The game can be won.
    Solved,
    /// It cannot.
    Impossible,
    /// The budget ran out.
    Unknown,
}

impl Judgement {
    /// The name of `verdict`.
    pub const fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Solved(_) => Self::Solved,
            Verdict::Impossible(_) => Self::Impossible,
            Verdict::Unknown(_) => Self::Unknown,
        }
    }

    /// The name of what the engine has decided. A solution counts only once it has been replayed.
    pub(crate) fn new(problem: &Problem, decision: &Result<Decision, engine::Limit>) -> Self {
        match decision {
            Ok(Decision::Solved(jumps)) => {
                Solution::assert_solves(problem, jumps);
                Self::Solved
            }
            Ok(Decision::Impossible(_)) => Self::Impossible,
            Err(_) => Self::Unknown,
        }
    }
}
