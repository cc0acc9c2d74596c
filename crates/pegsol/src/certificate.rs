//! Proofs that a problem is impossible, which anyone can check.

use std::fmt;
use std::str::FromStr;

use pegsol_api::text;
use pegsol_rules::proof::Proof;

use crate::error::{Error, ErrorKind};
use crate::problem::Problem;

/// A proof that a problem is impossible. One exists only once the checker has accepted it.
///
/// It is displayed as the JSON of a certificate. Parsing that checks it again, in exact arithmetic.
///
/// ```
/// use pegsol::{Analysis, Budget, Certificate, ErrorKind, Proof};
///
/// let european = "european".parse()?;
/// let Proof::Impossible(certificate) = Analysis::new().prove(&european, None, &Budget::new()) else {
///     panic!("the class rules it out");
/// };
/// let json = certificate.to_string();
/// assert_eq!(json.parse::<Certificate>()?.problem(), &european);
///
/// let forged = json.replacen("ooo.ooo", "oo.oooo", 1).replacen("goal: d4", "goal: any", 1);
/// assert_eq!(forged.parse::<Certificate>().unwrap_err().kind(), ErrorKind::FalseProof);
/// # Ok::<(), pegsol::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    problem: Problem,
    pub(crate) proof: Proof,
}

/// A kind of argument. Each takes more work to find than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProofKind {
    /// The position class, which no jump changes.
    Class,
    /// A pagoda function: weights of the holes, under which no jump gains weight.
    Pagoda,
    /// The integer programme: no whole numbers of jumps add up to the goal.
    Integer,
    /// An exhaustive search, written down.
    Search,
}

impl Certificate {
    /// The proof must have been checked.
    pub(crate) const fn new(problem: Problem, proof: Proof) -> Self {
        Self { problem, proof }
    }

    /// Reads the contents of a certificate's file, and checks its proof.
    ///
    /// # Errors
    ///
    /// Fails with [`ErrorKind::FalseProof`] and the first flaw if the proof does not hold, and with
    /// [`ErrorKind::BadInput`] if this is no certificate.
    pub fn check(bytes: &[u8]) -> Result<Self, Error> {
        let (problem, proof) = pegsol_api::Certificate::read(bytes).map_err(Error::of_input)?;
        match pegsol_api::check(&problem, &proof).flaw() {
            Some(flaw) => Err(Error::new(ErrorKind::FalseProof, flaw)),
            None => Ok(Self::new(Problem::from_rules(problem), proof)),
        }
    }

    /// The problem that it shows to be impossible. See that it is the one that you care about.
    pub const fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The kind of argument. For a proof that takes each finish in turn, it is the hardest one.
    pub fn kind(&self) -> ProofKind {
        match pegsol_api::ProofKind::of(&self.proof) {
            pegsol_api::ProofKind::Class => ProofKind::Class,
            pegsol_api::ProofKind::Pagoda => ProofKind::Pagoda,
            pegsol_api::ProofKind::Integer => ProofKind::Integer,
            pegsol_api::ProofKind::Search => ProofKind::Search,
        }
    }

    /// The argument in English, with drawings in characters.
    pub fn explain(&self) -> String {
        text::argument(&self.problem.rules, &self.proof)
    }
}

impl FromStr for Certificate {
    type Err = Error;

    fn from_str(json: &str) -> Result<Self, Error> {
        Self::check(json.as_bytes())
    }
}

impl fmt::Display for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&pegsol_api::Certificate::write(
            &self.problem.rules,
            &self.proof,
        ))
    }
}
