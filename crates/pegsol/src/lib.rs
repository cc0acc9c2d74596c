//! Peg solitaire on any board: solve a problem, learn that it is impossible, or count its positions.
//!
//! ```
//! use pegsol::{Analysis, Budget, Problem, Verdict};
//!
//! let central_game: Problem = "english".parse()?;
//! let mut analysis = Analysis::new();
//! let Verdict::Solved(solution) = analysis.solve(&central_game, &Budget::new()) else { panic!() };
//! assert_eq!(solution.jumps().len(), 31);
//! assert!(central_game.after(&solution.to_string())?.is_won());
//!
//! let Verdict::Impossible(reason) = analysis.solve(&central_game.finish("d3")?, &Budget::new()) else { panic!() };
//! assert_eq!(reason.kind(), "class");
//! # Ok::<(), pegsol::Error>(())
//! ```
//!
//! Problems, holes and moves are written as on the command line. For the library alone, turn off the default
//! features; add the feature `threads` to use several cores. What this crate offers keeps working in every later
//! release.

mod analysis;
mod answers;
mod budget;
mod problem;

pub use analysis::{Analysis, Counting};
pub use answers::{Census, Jump, Layer, Limit, Reason, Solution, Verdict};
pub use budget::Budget;
pub use problem::{Error, Problem};
