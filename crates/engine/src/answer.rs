//! What the engine answers with.
//!
//! A question is either answered or stopped by a limit, so the engine's functions give a `Result`.
//! The `Verdict` that users see, with its `unknown`, is made from that in the crate `api`.

use pegsol_rules::proof::Proof;
use pegsol_rules::{Goal, Jump, Problem, Symmetry};
use serde::{Deserialize, Serialize};

use crate::runtime::Limit;

/// Whether a problem can be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    /// These jumps solve it.
    Solved(Vec<Jump>),
    /// Nothing solves it.
    Impossible(Refutation),
}

impl Decision {
    /// The decision of an exhaustive search, which has found a solution or seen that there is none.
    pub(crate) fn of_search(solution: Option<Vec<Jump>>) -> Self {
        match solution {
            Some(jumps) => Self::Solved(jumps),
            None => Self::Impossible(Refutation::Search),
        }
    }
}

/// What shows a problem to be impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// No winning position has the class of the start.
    Class,
    /// A pagoda function or the integer programme, in a proof that the checker has accepted.
    Proof(ProofKind, Proof),
    /// Every way to play was tried.
    Search,
}

/// A kind of proof of impossibility. Each takes more work to find than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProofKind {
    /// The position class.
    Class,
    /// A pagoda function.
    Pagoda,
    /// The integer programme.
    Integer,
    /// An exhaustive search, written down.
    Search,
}

impl ProofKind {
    /// Every kind, the simplest first.
    pub const ALL: [Self; 4] = [Self::Class, Self::Pagoda, Self::Integer, Self::Search];

    /// The kind of a proof. For one by cases, it is that of its hardest case.
    pub fn of(proof: &Proof) -> Self {
        match proof {
            Proof::Class { .. } => Self::Class,
            Proof::Pagoda { .. } => Self::Pagoda,
            Proof::Integer { .. } => Self::Integer,
            Proof::Search(_) => Self::Search,
            Proof::Cases { cases } => {
                // The checker refuses cases within a case, so this recurses only once.
                let kinds = cases.iter().map(|case| Self::of(&case.proof));
                kinds.max().unwrap_or(Self::Class)
            }
        }
    }

    /// The name used in options.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::Pagoda => "pagoda",
            Self::Integer => "integer",
            Self::Search => "search",
        }
    }
}

/// Which positions a census counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counting {
    /// Count one position of each orbit under the symmetries that keep the start. With `winning`,
    /// they must keep the goal too.
    pub symmetry: bool,
    /// Count only the positions that can still reach the goal.
    pub winning: bool,
}

impl Counting {
    /// The symmetries that a census uses. It is `None` if the census is up to symmetry, and a
    /// network has too many. Such a census must not be asked for.
    pub fn symmetries(self, problem: &Problem) -> Option<Vec<Symmetry>> {
        // Which positions can arise has nothing to do with the goal.
        let problem = problem.with_goal(if self.winning {
            problem.goal()
        } else {
            Goal::Any
        });
        if self.symmetry {
            problem.all_symmetries()
        } else {
            Some(problem.symmetries())
        }
    }
}

/// The positions after some number of jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Layer {
    /// The jumps played.
    pub jumps: usize,
    /// The pegs left.
    pub pegs: usize,
    /// How many positions there are.
    pub positions: u64,
    /// How many of them have no legal jump.
    pub dead_ends: u64,
}

/// The positions that can arise, layer by layer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// The layers that are not empty, from no jumps on. If the count was stopped, these are the
    /// layers that it had finished.
    pub layers: Vec<Layer>,
    /// What stopped the count, if it is not complete.
    pub stopped: Option<Limit>,
}

impl Census {
    /// The positions in all its layers.
    pub fn total(&self) -> u64 {
        self.layers.iter().map(|layer| layer.positions).sum()
    }
}
