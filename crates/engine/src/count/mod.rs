//! How many positions, solutions and games are there, and which are they?

mod positions;
mod progress;
mod sample;
mod saturating;
mod solutions;
mod walk;
mod ways;

pub use positions::{census, list};
pub use sample::{Sampling, sample};
pub use solutions::{games, games_by_length, list_solutions, solutions};
pub use ways::Solutions;
