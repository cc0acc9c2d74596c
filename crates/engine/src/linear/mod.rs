//! Linear algebra: what can be said of a game when the order of its jumps is forgotten.
//!
//! A pagoda function gives each hole a weight, such that no jump makes a position heavier. A
//! position that is lighter than every winning one is then lost. Linear programming finds such
//! functions, both for the proofs that users see and for pruning the searches.
//!
//! Exhaustive searches make the functions far stronger, by tables of what small regions of the board
//! must lose. Read `regions.rs`, `region_tables.rs`, `tuner.rs` and `layer.rs`, in that order.
//!
//! The arithmetic is in floats, and nothing that it says is trusted: each result is turned into
//! whole numbers and checked exactly before it is used.

mod fractions;
mod layer;
mod pagoda;
mod pruner;
mod region_tables;
mod regions;
mod relaxation;
mod simplex;
mod toggles;
mod tuner;

pub use fractions::Fractions;
pub use layer::Strengthening;
pub use layer::{Learning, region_holes};
pub use pruner::{Pruner, Slack};
pub use regions::Patterns;
pub use relaxation::Relaxation;
pub use simplex::{Bounds, Constraint, Outcome, Simplex};
pub use toggles::{Toggles, toggles};
