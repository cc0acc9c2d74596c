//! What can be asked of pegsol and what it answers, with their JSON. The terminal and the library both go through it.
//!
//! This crate is internal to `pegsol` and may change in any release. Its JSON is public, and may only grow.

#![forbid(unsafe_code)]

mod algebra;
mod census;
mod certificate;
mod convert;
mod count;
mod error;
mod explain;
mod generate;
mod hint;
pub mod pictures;
pub mod prose;
mod prove;
mod request;
mod show;
mod solve;
mod statement;
mod table;
mod teach;
mod verify;
mod view;

pub use algebra::{Algebra, algebra};
pub use census::{CensusAnswer, census};
pub use certificate::{Certificate, Checked, MAX_CERTIFICATE_BYTES, check};
pub use convert::{Converted, convert};
pub use count::{Counted, count, list_solutions};
pub use error::Error;
pub use explain::{Facts, Figure, explain};
pub use generate::{Generated, MAX_PUZZLES, generate};
pub use hint::{Choice, Hinted, Judgement, Reviewed};
pub use prove::{Proved, Times, Unproved};
pub use request::Request;
pub use show::{Shown, show};
pub use solve::{Analysis, Argument, Optimality, Reason, Solution, Stop, Verdict};
pub use statement::{Stated, Statement};
pub use table::{Entry, Table};
pub use teach::{Kind, Lesson, LessonStep};
pub use verify::{IllegalJump, Verified, verify};
pub use view::{Place, View};
