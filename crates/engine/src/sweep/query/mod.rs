//! Answers the engine's questions by sweeping.
//!
//! A sweep forwards from the start finds the positions that can arise. A sweep backwards from the
//! goal finds those that can win. A sweep backwards that keeps within the forward one finds those
//! that lie on a solution.

mod carry;
mod census;
mod decide;
mod follower;
mod forecast;
mod games;
mod list;
mod needs;
mod order;
mod passes;
mod ranked;
mod sparse;
mod sweeper;
mod table;

pub use follower::{dismiss, follow};
pub use forecast::with_forecast;
pub use sweeper::{Sweeper, is_under_way};
pub use table::Table;
