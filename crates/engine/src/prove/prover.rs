//! Looks for a proof of a given kind, finish by finish where one proof does not cover them all.

use pegsol_rules::proof::{Case, Proof, check};
use pegsol_rules::{Goal, Problem};

use super::integer::{self, IntegerOutcome};
use super::{class, pagoda, search};
use crate::answer::{Decision, ProofKind, Refutation};
use crate::context::Context;
use crate::method::{Decide, Method};
use crate::runtime::{Budget, Interrupt, Limit, unless_slice_ended};

/// A proof of one kind, if one is found.
pub fn prove(problem: &Problem, kind: ProofKind, budget: &Budget) -> Result<Option<Proof>, Limit> {
    find(problem, kind, budget).map_err(Interrupt::into_limit)
}

/// A proof of one kind, if one is found in about so much work.
pub fn prove_within(
    problem: &Problem,
    kind: ProofKind,
    work: u64,
    budget: &Budget,
) -> Result<Option<Proof>, Limit> {
    let found = unless_slice_ended(find(problem, kind, &budget.with_slice(work)))?;
    Ok(found.flatten())
}

/// The method that looks for a proof of one kind. If it answers `None`, more work would not help.
pub struct Prover(pub ProofKind);

impl Method<Decide<'_>> for Prover {
    fn answer(
        &mut self,
        question: &mut Decide,
        context: &Context,
    ) -> Result<Option<Decision>, Interrupt> {
        let proof = find(question.problem, self.0, &context.budget)?;
        Ok(proof.map(|proof| Decision::Impossible(Refutation::Proof(self.0, proof))))
    }
}

fn find(problem: &Problem, kind: ProofKind, budget: &Budget) -> Result<Option<Proof>, Interrupt> {
    let proof = find_single(problem, kind, budget)?;
    let may_need_cases = matches!(kind, ProofKind::Pagoda | ProofKind::Integer);
    if proof.is_none() && problem.goal() == Goal::Any && may_need_cases {
        return find_for_each_finish(problem, kind, budget);
    }
    Ok(proof)
}

/// One proof that covers every winning position.
fn find_single(
    problem: &Problem,
    kind: ProofKind,
    budget: &Budget,
) -> Result<Option<Proof>, Interrupt> {
    match kind {
        ProofKind::Class => Ok(class::prove(problem)),
        ProofKind::Pagoda => pagoda::prove(problem, budget),
        ProofKind::Integer if problem.goal() == Goal::Any => Ok(None),
        ProofKind::Integer => match integer::solve(problem, budget)? {
            IntegerOutcome::Refuted(proof) => Ok(Some(proof)),
            IntegerOutcome::Solved(_) | IntegerOutcome::Undecided => Ok(None),
        },
        ProofKind::Search => search::prove(problem, budget),
    }
}

/// For a goal of one peg anywhere: a proof for each hole on which the class allows that peg.
fn find_for_each_finish(
    problem: &Problem,
    kind: ProofKind,
    budget: &Budget,
) -> Result<Option<Proof>, Interrupt> {
    let board = problem.board();
    let mut finishes = problem.finishes();
    if finishes.is_empty() {
        // With no cases at all, the class would be doing the work of the proof that was asked for.
        finishes = board.holes().collect();
    }
    let mut cases = Vec::new();
    for finish in finishes {
        budget.check_slice(0)?;
        let case = problem.with_goal(Goal::Exact(finish.into()));
        let Some(proof) = find_single(&case, kind, budget)? else {
            return Ok(None);
        };
        cases.push(Case {
            finish: board.name(finish),
            proof,
        });
    }
    let proof = Proof::Cases { cases };
    Ok(check(problem, &proof).is_ok().then_some(proof))
}
