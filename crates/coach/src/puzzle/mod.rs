//! New puzzles, which are solvable because they are made by playing backwards from a win.
//!
//! One seed must give one puzzle on every platform and in every release. So this module uses whole
//! numbers and the rules. Of the engine it asks only for a first solution, which no tuning can change. No
//! constant here may change, and neither may the order in which random numbers are drawn.
//!
//! | File | Its job |
//! |---|---|
//! | `options`, `error` | What can be asked for, and why it may fail |
//! | `generate` | Makes candidates for one puzzle, plays them at random, and picks one |
//! | `backwards` | Makes candidates by taking jumps back at random |
//! | `beam` | Makes crowded candidates, which random play does not reach |
//! | `unique` | Makes candidates with a single solution |
//! | `collection` | Chooses a set of puzzles that rise in their rating |
//! | `pool`, `patterns` | The starts that it chooses from: any, and symmetric ones |
//! | `rating` | The rating |
//! | `random` | The random numbers |

mod backwards;
mod beam;
mod collection;
mod error;
mod generate;
mod options;
mod patterns;
mod pool;
mod random;
mod rating;
mod unique;

pub use collection::collect;
pub use error::NoPuzzle;
pub use generate::{Puzzle, generate};
pub use options::{CollectionOptions, Difficulty, PuzzleOptions};
pub use pool::canonical;
pub use rating::{MAX_RATED_JUMPS, MAX_RATED_POSITIONS, Rating, win_chance};
