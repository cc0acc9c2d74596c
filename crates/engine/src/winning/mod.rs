//! Which positions of a board can reach a goal? The answer is a table that is built once.
//!
//! It covers every position of the board, of any class, whether or not a game can lead to it. It is
//! made by playing backwards from the goal, in one of two ways:
//!
//! | File | How | It suits |
//! |---|---|---|
//! | `swept.rs` | One sweep for each class that has a winning position | The usual boards |
//! | `listed.rs` | Breadth-first search, with a list for each number of pegs | Thin boards and sparse networks, where few positions can win |

mod listed;
mod swept;
mod table;

pub use table::WinningTable;
#[cfg(test)]
pub(crate) use {listed::list_winning, swept::SweepPlan};
