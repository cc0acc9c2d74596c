//! Uses the typed library, as a program that was written for the release that added it does.
//!
//! As in `library.rs`, a test may be added here, but none may be changed.

mod allocations;
mod model;
mod questions;
mod runs;

fn problem(text: &str) -> pegsol::Problem {
    text.parse().unwrap()
}
