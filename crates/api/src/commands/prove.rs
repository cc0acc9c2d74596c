//! `prove`: the simplest proof that a problem is impossible.
//!
//! Where there is no proof, the answer shows why. A solution rules out every proof. A relaxed
//! solution, which says how often each jump is played but in no order, rules out a pagoda function;
//! in whole numbers, it rules out an integer proof too.

use pegsol_engine::{self as engine, Context, Decision, ProofKind};
use pegsol_rules::proof::max_positions;
use pegsol_rules::{JumpName, Problem};
use serde::Serialize;

use crate::answer::{Solution, Stop};
use crate::input::{Certificate, MAX_CERTIFICATE_BYTES};
use crate::session::Session;
use crate::{json, text};

/// The work of a search that nobody should have to wait for.
const QUICK_WORK: u64 = 10_000_000;
/// The work of a search that is the last hope of an answer.
const THOROUGH_WORK: u64 = 1_000_000_000;

const NO_PAGODA: &str =
    "No pagoda function exists: no weights of the holes make the start too light to win.";
const NO_INTEGER_PROOF: &str = "Nor does a count of how often each jump is played rule it out.";

/// The answer to `prove`.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum ProveAnswer {
    /// There is a proof.
    Impossible(Certificate),
    /// There can be none.
    Solved(#[serde(serialize_with = "json::serialize_solution")] Solution),
    /// None was found.
    Unknown(NoProof),
}

/// What is known when there is neither a proof nor a solution.
#[derive(Clone, Debug, Serialize)]
pub struct NoProof {
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<engine::Limit>,
    /// Fractions of jumps that make a win. If there are any, no pagoda function exists.
    #[serde(rename = "mix")]
    pub fractional_solution: Option<Vec<JumpTimes>>,
    /// Whole numbers of jumps that do. If there are any, no integer proof exists.
    pub integer_solution: Option<Vec<JumpTimes>>,
    /// All of it in English.
    pub text: String,
}

/// How often a jump is played in a relaxed solution.
#[derive(Clone, Debug, Serialize)]
pub struct JumpTimes {
    /// The jump.
    pub jump: JumpName,
    /// A whole number or a fraction, such as `3/2`.
    pub times: String,
}

impl Session {
    /// A proof of the kind `only`, or of the simplest kind that has one.
    pub fn prove(
        &mut self,
        problem: &Problem,
        only: Option<ProofKind>,
        context: &Context,
    ) -> ProveAnswer {
        let is_allowed = |kind| only.is_none_or(|only| only == kind);
        let mut is_impossible = false;
        let mut find_solution = |work| {
            if is_impossible {
                return None;
            }
            match self.solver.solve_within(problem, work, context).ok()?? {
                Decision::Solved(jumps) => Some(Solution::checked(problem, jumps)),
                Decision::Impossible(_) => {
                    is_impossible = true;
                    None
                }
            }
        };
        if let Some(solution) = find_solution(QUICK_WORK) {
            return ProveAnswer::Solved(solution);
        }

        let mut first_limit = None;
        let mut find_proof = |kind| {
            if !is_allowed(kind) {
                return None;
            }
            let found = engine::prove(problem, kind, &context.budget);
            first_limit = first_limit.or(found.as_ref().err().copied());
            Some(Certificate::new(problem, found.ok()??))
        };
        let arguments = [ProofKind::Class, ProofKind::Pagoda, ProofKind::Integer];
        if let Some(certificate) = arguments.into_iter().find_map(&mut find_proof) {
            return ProveAnswer::Impossible(certificate);
        }

        // One who asks only for a quick kind of proof should not wait for a long search. For the
        // others a solution comes first, because the solver finds one sooner than a proof fails.
        if (is_allowed(ProofKind::Integer) || is_allowed(ProofKind::Search))
            && let Some(solution) = find_solution(THOROUGH_WORK)
        {
            return ProveAnswer::Solved(solution);
        }
        if let Some(certificate) = find_proof(ProofKind::Search) {
            return ProveAnswer::Impossible(certificate);
        }
        let mut no_proof = NoProof::new(problem, only, first_limit, context);
        no_proof.text += if is_impossible {
            " Yet the problem is impossible: 'pegsol solve' says why."
        } else {
            " 'pegsol solve' may decide it by search."
        };
        ProveAnswer::Unknown(no_proof)
    }
}

impl NoProof {
    /// The limit that was reached, if one was.
    pub fn stop(&self) -> Option<Stop> {
        self.limit.map(Stop::from)
    }

    /// Looks for the relaxed solutions that show why no proof was found.
    fn new(
        problem: &Problem,
        only: Option<ProofKind>,
        limit: Option<engine::Limit>,
        context: &Context,
    ) -> Self {
        let mut fractional_solution = None;
        let mut integer_solution = None;
        if !matches!(only, Some(ProofKind::Class | ProofKind::Search)) {
            let integer_work = match only {
                Some(ProofKind::Pagoda) => QUICK_WORK,
                _ => THOROUGH_WORK,
            };
            fractional_solution = relaxed_solution(problem, false, THOROUGH_WORK, context);
            integer_solution = relaxed_solution(problem, true, integer_work, context);
        }

        let text = if let Some(limit) = limit {
            format!("No proof was found before {}.", Stop::from(limit).text())
        } else if only == Some(ProofKind::Class) {
            "No colouring of the holes rules the goal out: its class allows it.".into()
        } else if only == Some(ProofKind::Search) {
            no_search(problem)
        } else if only.is_none() && integer_solution.is_some() {
            let search = no_search(problem);
            format!("{NO_PAGODA} {NO_INTEGER_PROOF} {search}")
        } else if integer_solution.is_some() {
            format!("{NO_PAGODA} {NO_INTEGER_PROOF}")
        } else if only == Some(ProofKind::Pagoda) && fractional_solution.is_some() {
            NO_PAGODA.into()
        } else {
            "No proof was found within the size of a certificate.".into()
        };
        Self {
            limit,
            fractional_solution,
            integer_solution,
            text,
        }
    }
}

fn no_search(problem: &Problem) -> String {
    format!(
        "No search refutes it within the size of a certificate, which on this board is {} and {} MiB.",
        text::count(max_positions(problem.board()), "position"),
        MAX_CERTIFICATE_BYTES >> 20
    )
}

fn relaxed_solution(
    problem: &Problem,
    in_whole_numbers: bool,
    work: u64,
    context: &Context,
) -> Option<Vec<JumpTimes>> {
    let found = engine::relaxed_solution(problem, in_whole_numbers, work, &context.budget);
    let Ok(Some(solution)) = found else {
        return None;
    };
    let board = problem.board();
    let mut terms = Vec::new();
    for &(jump, numerator) in &solution.times {
        terms.push(JumpTimes {
            jump: board.jump_name(jump),
            times: fraction(numerator, solution.denominator),
        });
    }
    Some(terms)
}

/// A fraction in its lowest terms.
fn fraction(numerator: i64, denominator: i64) -> String {
    let divisor = num_integer::gcd(numerator, denominator);
    if divisor == denominator {
        (numerator / divisor).to_string()
    } else {
        format!("{}/{}", numerator / divisor, denominator / divisor)
    }
}
