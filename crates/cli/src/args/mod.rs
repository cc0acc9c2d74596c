//! The options that several commands share, and the one variable of the environment that is ours.
//!
//! The doc comment of a field is its text in `--help`.

mod limits;
mod objective;
mod problem;
mod simd;
mod storage;
mod values;

pub use limits::LimitArgs;
pub use objective::ObjectiveArgs;
pub use problem::{EACH_HELP, MOVES_HELP, PROBLEM_HELP, ProblemArgs, ProblemOptions, failure_in};
pub use simd::backend_from_environment;
pub use storage::StorageArgs;
pub use values::{duration, named, notation, size};
