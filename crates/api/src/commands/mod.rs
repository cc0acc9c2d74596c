//! One file for each question, with the type of its answer.
//!
//! An answer derives `Serialize`, and that is the command's public JSON. A field may be added to
//! it, but none may be renamed or removed.

pub mod algebra;
pub mod census;
pub mod check;
pub mod convert;
pub mod count;
pub mod generate;
pub mod hint;
pub mod prove;
pub mod review;
pub mod show;
pub mod solve;
pub mod table;
pub mod teach;
pub mod verify;
pub mod view;
pub mod winning;
