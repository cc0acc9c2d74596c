//! The inner loops of the sweep, where nearly all of its time goes.
//!
//! They are compiled once for each back end, as a [`Kernel`](crate::simd::Kernel), and work on one
//! chunk at a time.
//!
//! | File | What it does |
//! |---|---|
//! | `recipe.rs` | Says what the rows of a level are made from. |
//! | `agenda.rs`, `prefetch.rs` | Find the sources of a chunk, and bring them into the cache in time. |
//! | `pull.rs` | Computes its rows, with `step.rs`, `turn.rs` and `rim.rs`. |
//! | `count.rs`, `histogram.rs`, `tally.rs` | Count their positions. |

mod agenda;
mod count;
mod histogram;
mod prefetch;
mod pull;
mod recipe;
mod rim;
mod step;
mod tally;
mod turn;

pub use pull::Puller;
pub use recipe::{Mirror, Recipe, Source};
pub use tally::{Count, Tally};
