//! Looks for short games by beams over whole moves, with a ranking that is fitted to the problem.
//!
//! A short game clears the board in long sweeps, and has to set each of them up many moves ahead.
//! Which patterns of pegs do that depends on the board and the goal, so nothing is known in
//! advance. A model learns it from games against itself, which takes about a second on the 9×9
//! board, and then tells a beam how many moves each position still needs.
//!
//! | File | Its job |
//! |---|---|
//! | `course.rs` | The starts and the wins, as seen from either end |
//! | `windows.rs`, `ranking.rs` | The patterns of a position, and the estimate that is made from them |
//! | `moves.rs` | The moves from a position, each with its estimate |
//! | `training.rs` | Fits the model |
//! | `selection.rs`, `beam.rs` | The best children of each layer, and one beam |
//! | `rounds.rs`, `search.rs` | How training and beams take turns, and where two beams meet |
//! | `record.rs` | All that in a checkpoint |

mod beam;
mod course;
mod moves;
mod ranking;
mod record;
mod rounds;
mod search;
mod selection;
#[cfg(test)]
mod tests;
mod training;
mod windows;

pub use search::FittedSearch;
