//! Peg solitaire on any board: play it, solve it, learn why it is impossible, or count its positions.
//!
//! # A short game
//!
//! ```
//! use pegsol::{Budget, Problem, WinningTable};
//!
//! let problem: Problem = "triangle:5".parse()?;
//! let board = problem.board();
//! let mut position = problem.start();
//!
//! let legal: Vec<String> = board.legal_jumps(position).map(|jump| jump.to_string()).collect();
//! assert_eq!(legal, ["a3-a1", "c3-a1"]);
//!
//! let jump = board.jump("c3-a1")?;
//! position.play(jump)?;
//! assert_eq!(position.len(), 13);
//! position.undo(jump)?;
//! assert_eq!(position, problem.start());
//!
//! // The table knows of every position whether it can still be won.
//! let table = WinningTable::build(&problem, &Budget::new())?;
//! while let Some(jump) = table.winning_jumps(position).next() {
//!     position.play(jump)?;
//! }
//! assert!(problem.goal().is_met_by(position));
//! # Ok::<(), pegsol::Error>(())
//! ```
//!
//! # Questions
//!
//! An [`Analysis`] answers them, within a [`Budget`]. It calls a problem impossible, or a game the
//! best, only after a proof or an exhaustive search.
//!
//! ```
//! use pegsol::{Analysis, Budget, Problem, Verdict};
//!
//! let mut analysis = Analysis::new();
//! let budget = Budget::new();
//!
//! let central_game: Problem = "english".parse()?;
//! let Verdict::Solved(solution) = analysis.solve(&central_game, &budget) else {
//!     panic!("the central game can be solved");
//! };
//! assert_eq!(solution.jumps().len(), 31);
//! assert!(central_game.after(&solution.to_string())?.is_won());
//!
//! let off_centre = central_game.finish("d3")?;
//! let Verdict::Impossible(reason) = analysis.solve(&off_centre, &budget) else {
//!     panic!("the last peg cannot stand beside the centre");
//! };
//! assert_eq!(reason.kind(), "class");
//! # Ok::<(), pegsol::Error>(())
//! ```
//!
//! | The command | In the library |
//! |---|---|
//! | `show`, `boards` | [`Problem`], [`Reader`], [`Problem::catalogue`] |
//! | `solve` | [`Analysis::solve`], [`Analysis::shortest`], [`Analysis::best`] |
//! | `table` | [`Analysis::survey`], [`Analysis::best_of_survey`] |
//! | `prove`, `check` | [`Analysis::prove`], [`Certificate`] |
//! | `count` | [`Analysis::count`], [`Analysis::counts`], [`Analysis::for_each_solution`] |
//! | `census` | [`Analysis::census`], [`Analysis::for_each_position`], [`Analysis::sample`] |
//! | `hint`, `review`, `teach` | [`Analysis::hint`], [`Analysis::review`], [`Analysis::teach`] |
//! | What `solve` suggests instead | [`Analysis::advise`] |
//! | `generate` | [`Analysis::puzzles`] |
//! | `algebra` | [`Analysis::algebra`] |
//! | `verify`, `convert` | [`Problem::read_moves`], [`Problem::replay`], [`Problem::write_moves`] |
//! | `render` | [`Picture`] |
//!
//! Problems, holes and moves are written as on the command line. The folder `examples` has whole
//! programs.
//!
//! # Features
//!
//! For the library alone, turn off the default features, and add those that you need.
//!
//! | Feature | What it adds |
//! |---|---|
//! | `threads` | Work on several cores |
//! | `disk` | Spilling and checkpoints |
//! | `raster` | Pictures as PNG and GIF |
//! | `cli` | All of these, and the executable. It is the default |
//!
//! What this crate offers keeps working in every later release. The wording of messages may change.

#![forbid(unsafe_code)]
#![warn(missing_debug_implementations)]

mod analysis;
mod budget;
mod certificate;
mod error;
mod limit;
mod model;
mod notation;
mod picture;
mod problem;
mod progress;
mod questions;
mod reader;
mod verdict;
mod winning_table;

pub use analysis::Analysis;
pub use budget::Budget;
pub use certificate::{Certificate, ProofKind};
pub use error::{Error, ErrorKind};
pub use limit::Limit;
pub use model::{Board, Goal, Hole, IllegalJump, Jump, Lattice, Position};
pub use notation::Notation;
pub use picture::{Paper, Picture};
pub use problem::Problem;
pub use progress::{Progress, Stage};
pub use questions::advice::Advice;
pub use questions::algebra::Algebra;
pub use questions::best::{AnyVacancy, Best, Objective, Score, Search};
pub use questions::census::{Census, Counting, Layer};
pub use questions::count::{CountOptions, Counts};
pub use questions::hint::{Hint, Outlook, Review};
pub use questions::lesson::{Lesson, Purge, Step};
pub use questions::prove::{NoProof, Proof};
pub use questions::puzzle::{Difficulty, Puzzle, PuzzleOptions};
pub use questions::sample::Sampling;
pub use questions::survey::Survey;
pub use reader::{Reader, Reading, Shape};
pub use verdict::{Reason, Solution, Verdict};
pub use winning_table::WinningTable;
