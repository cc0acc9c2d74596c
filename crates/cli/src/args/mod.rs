//! The options that several commands share, and the one variable of the environment that is ours.
//!
//! The doc comment of a field is its text in `--help`.

mod limits;
mod naming;
mod objective;
mod problem;
mod sheet;
mod simd;
mod storage;
mod values;

pub use limits::LimitArgs;
pub use naming::NamingArgs;
pub use objective::ObjectiveArgs;
pub use problem::{EACH_HELP, MOVES_HELP, PROBLEM_HELP, ProblemArgs, ProblemOptions, failure_in};
pub use sheet::SheetArgs;
pub use simd::backend_from_environment;
pub use storage::StorageArgs;
pub use values::{duration, named, notation, peg_range, size};
