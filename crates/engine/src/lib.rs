//! Solves problems, finds shortest solutions, proves problems impossible, and counts positions.
//!
//! This crate is internal to `pegsol` and may change in any release. Each module uses only those
//! after it in this table:
//!
//! | Modules | Their job |
//! |---|---|
//! | `optimise` | The best game under an objective |
//! | `solve`, `shortest`, `count`, `winning` | One question each. These are what callers use |
//! | `planner` | Decides which method runs, and for how long |
//! | `sweep`, `bfs`, `row`, `clearing`, `beam`, `prove` | The methods |
//! | `linear`, `frontier` | What several methods share: pagoda functions, and large sets of keys |
//! | `method`, `paths`, `context`, `answer` | What a method is asked, is given, and answers |
//! | `simd`, `bitboard` | Vector instructions, and positions as bits |
//! | `external`, `runtime` | Disks, checkpoints and ranks; limits, threads and progress |
//! | `options` | The table of tuning constants |

mod answer;
mod beam;
mod bfs;
mod bitboard;
mod clearing;
mod context;
mod count;
mod external;
mod frontier;
mod linear;
mod method;
mod optimise;
mod options;
mod paths;
mod planner;
mod prove;
mod row;
mod runtime;
mod shortest;
mod simd;
mod solve;
mod sweep;
#[cfg(test)]
mod tests;
mod winning;

pub use answer::{Census, Counting, Decision, Layer, ProofKind, Refutation};
pub use beam::Heuristic;
pub use context::Context;
pub use count::{
    Sampling, Solutions, census, games, games_by_length, list, list_solutions, sample, solutions,
};
pub use external::{
    Checkpoint, CheckpointEntries, CheckpointEntry, Communicator, FileReader, PartRef, PartWriter,
    ScratchFile, Spill, Storage,
};
pub use linear::{Toggles, toggles};
pub use method::Visit;
pub use optimise::{BestGame, Objective, Optimisation, Optimum, PegTables, solutions_in_moves};
pub use prove::{RelaxedSolution, prove, prove_within, relaxed_solution};
pub use runtime::{Budget, Clock, Forecast, Limit, Progress, Reporter, Reservation, Stage};
pub use shortest::{Game, Shortest, shorten, shorten_any, shorten_within, tidy};
pub use simd::{Backend, BackendError};
pub use solve::Solver;
pub use sweep::{dismiss, follow};
pub use winning::WinningTable;
