//! The real executable, end to end.

#![cfg(feature = "cli")]

mod bad_input;
mod counting;
mod limits;
mod proving;
mod records;
mod run;
mod solving;
mod stating;
