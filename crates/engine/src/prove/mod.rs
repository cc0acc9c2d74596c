//! Finds proofs of impossibility that a person, or the small checker in `rules`, can verify.
//!
//! No proof is given out before that checker has accepted it, so nothing here needs to be trusted.

mod class;
mod integer;
mod pagoda;
mod prover;
mod relaxed;
mod search;

pub(crate) use prover::Prover;
pub use prover::{prove, prove_within};
pub use relaxed::{RelaxedSolution, relaxed_solution};
