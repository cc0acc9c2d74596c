//! Decides which method works on a question, and for how long.
//!
//! Only the sweep's work can be foreseen. That of the other methods cannot: it is tiny where play
//! soon dies out, or where a solution is easy to find. So they always get a share of the sweep's
//! work first, and the sweep runs only if that was too little. Neither kind of problem then takes
//! much longer than it would with the right method alone.
//!
//! `exhaustive.rs` does this for the questions that need every position, and `portfolio.rs` for
//! deciding a problem, where beams and proofs take part too. One row has a method of its own, which
//! `rows.rs` calls.

mod exhaustive;
mod layout;
mod portfolio;
mod record;
mod rows;
mod schedule;

pub use exhaustive::{answer_exhaustively, layout_if_sweep_pays};
pub use layout::{choose_layout, choose_layout_for_class};
pub use portfolio::decide;
pub use rows::long_row;
