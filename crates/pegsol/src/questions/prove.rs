//! Why is it impossible?

use std::fmt;

use pegsol_api::{JumpTimes, ProveAnswer};

use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::certificate::{Certificate, ProofKind};
use crate::limit::Limit;
use crate::model::Jump;
use crate::problem::Problem;
use crate::verdict::Solution;

/// What the search for a proof has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// A proof that the problem is impossible.
    Impossible(Box<Certificate>),
    /// A solution, so there can be no proof.
    Solved(Solution),
    /// Neither.
    Unknown(NoProof),
}

/// What is known when there is neither a proof nor a solution. It is displayed in English.
///
/// A relaxed solution says how often each jump is played, such as `2` or `3/2`, but in no order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct NoProof {
    /// The limit that was reached, if one was.
    pub stopped: Option<Limit>,
    /// A relaxed solution in fractions. If there is one, no pagoda function exists.
    pub fractional_solution: Option<Vec<(Jump, String)>>,
    /// One in whole numbers. If there is one, no integer proof exists either.
    pub integer_solution: Option<Vec<(Jump, String)>>,
    text: String,
}

impl fmt::Display for NoProof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Analysis {
    /// A proof of the kind `only`, or else of the simplest kind that has one.
    pub fn prove(&mut self, problem: &Problem, only: Option<ProofKind>, budget: &Budget) -> Proof {
        let only = only.map(|kind| match kind {
            ProofKind::Class => pegsol_api::ProofKind::Class,
            ProofKind::Pagoda => pegsol_api::ProofKind::Pagoda,
            ProofKind::Integer => pegsol_api::ProofKind::Integer,
            ProofKind::Search => pegsol_api::ProofKind::Search,
        });
        let board = problem.board();
        let relaxed = |terms: Vec<JumpTimes>| {
            let wrap = |term: JumpTimes| (board.jump_named(term.jump), term.times);
            terms.into_iter().map(wrap).collect()
        };
        match self.session.prove(&problem.rules, only, &budget.start()) {
            ProveAnswer::Impossible(certificate) => Proof::Impossible(Box::new(Certificate::new(
                problem.clone(),
                certificate.proof,
            ))),
            ProveAnswer::Solved(solution) => Proof::Solved(Solution::new(board, &solution)),
            ProveAnswer::Unknown(no_proof) => Proof::Unknown(NoProof {
                stopped: no_proof.stop().map(Limit::of_stop),
                fractional_solution: no_proof.fractional_solution.map(relaxed),
                integer_solution: no_proof.integer_solution.map(relaxed),
                text: no_proof.text,
            }),
        }
    }
}
