//! What can be asked of pegsol, and what it answers.
//!
//! Every front end goes through this crate: the command, the local server, the web page, and
//! the libraries for Rust and Python. None of them calls the engine itself.
//!
//! ```text
//!   ProblemSpec ── read ──▶ ParsedProblem ── a command ──▶ an answer ──▶ JSON or English
//! ```
//!
//! ```
//! use pegsol_api::runtime::Context;
//! use pegsol_api::{ProblemSpec, Session, Verdict};
//!
//! let parsed = ProblemSpec::new("oo.o").read()?;
//! let verdict = Session::default().solve(&parsed.problem, &Context::default());
//! assert!(matches!(verdict, Verdict::Solved(_)));
//! # Ok::<(), pegsol_api::Error>(())
//! ```
//!
//! A module imports only from those below it in this table.
//!
//! | Module | Its job |
//! |---|---|
//! | `schema` | The JSON Schema of the page's requests and replies, from which it gets its types |
//! | `request` | The web page's way in: one JSON request for every command |
//! | `folders`, `long_run` | The disk of a long run, and the questions that can use it |
//! | [`pictures`] | What goes on a sheet: a position, a game, a lesson, a proof or some puzzles |
//! | `commands` | One file for each question, with the type of its answer |
//! | `session` | The tables that are kept between questions |
//! | [`json`] | The JSON of verdicts, errors and notes |
//! | `answer` | The [`Verdict`] and its parts |
//! | `input` | Problems and certificates, as users give them |
//! | [`text`] | English: phrases, and proofs set out for people |
//! | `error`, [`runtime`] | Bad input, and the budget and storage that a command is given |
//!
//! This crate is internal to `pegsol` and may change in any release. Its JSON is public, and may
//! only grow.

#![forbid(unsafe_code)]

mod answer;
mod commands;
mod error;
#[cfg(feature = "disk")]
mod folders;
mod input;
pub mod json;
mod long_run;
pub mod pictures;
mod request;
pub mod runtime;
#[cfg(feature = "schema")]
pub mod schema;
mod session;
pub mod text;

pub use answer::{
    Advice, Best, FewestPegs, Judgement, Limit, Reason, Score, Solution, Stop, Verdict,
};
pub use commands::algebra::{AlgebraAnswer, algebra};
pub use commands::census::{CensusAnswer, census, check_census, list_positions};
pub use commands::check::{CheckAnswer, check};
pub use commands::convert::{ConvertAnswer, convert};
pub use commands::count::{CountAnswer, Counts, Finish, count, list_solutions};
pub use commands::generate::{GeneratedPuzzle, MAX_PUZZLES, PuzzleKind, count_distinct, generate};
pub use commands::hint::{Choice, HintAnswer};
pub use commands::prove::{JumpTimes, NoProof, ProveAnswer};
pub use commands::review::ReviewAnswer;
pub use commands::show::{ShowAnswer, show};
pub use commands::solve::SolveAnswer;
pub use commands::table::{TableAnswer, TableEntry, TableQuestion};
pub use commands::teach::{LessonStep, StepKind, TeachAnswer};
pub use commands::verify::{VerifyAnswer, verify};
pub use commands::winning::{WinningTable, sample};
pub use error::{Error, IllegalJump};
#[cfg(feature = "disk")]
pub use folders::{DiskError, Folders};
pub use input::{Certificate, Conditions, MAX_CERTIFICATE_BYTES, ParsedProblem, ProblemSpec};
pub use long_run::LongRun;
pub use pegsol_coach::puzzle::{Difficulty, NoPuzzle, Rating};
pub use pegsol_coach::{Package, Step};
pub use pegsol_engine::{Counting, Layer, Objective, ProofKind, Sampling};
pub use request::Request;
pub use session::Session;
