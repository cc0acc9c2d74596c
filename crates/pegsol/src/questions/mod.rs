//! One file for each question: its methods of `Analysis`, its options and its answer.

pub mod advice;
pub mod algebra;
pub mod best;
pub mod census;
pub mod count;
pub mod hint;
pub mod lesson;
pub mod prove;
pub mod puzzle;
pub mod sample;
mod solve;
pub mod survey;
