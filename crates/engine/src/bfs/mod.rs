//! Breadth-first search: a sorted list of positions for each number of jumps.
//!
//! It suits every board, and its cost follows the number of positions that can really arise. So it
//! wins where play soon dies out, and the sweep wins where nearly all positions of a class arise.
//! Its keys are exact, never hashes, so it can show that a problem is impossible.
//!
//! Given a disk, it moves its largest layers there whenever memory runs short.

mod census;
mod layers;
mod lookup;
mod method;
mod record;

pub use layers::Layers;
pub use method::BreadthFirst;
pub use record::{ENTRY, LayersRecord};
