//! The verdict and its parts.
//!
//! Their JSON is in the module `json`.

mod advice;
mod best;
mod limit;
mod reason;
mod solution;
mod verdict;

pub use advice::{Advice, FewestPegs, describe_fewest};
pub use best::{Best, Score};
pub use limit::{Limit, Stop};
pub use reason::Reason;
pub use solution::Solution;
pub use verdict::{Judgement, Verdict};
