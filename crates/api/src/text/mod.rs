//! English: the phrases that answers share, and proofs set out for people.

mod cause;
mod class_figures;
mod drawing;
mod explain;
mod figure;
mod marks;
mod phrases;

pub use cause::Cause;
pub use drawing::{argument, draw_position};
pub use explain::{START, cases_introduction, explain};
pub use figure::{Facts, Figure};
pub use marks::{CATALYST_LEGEND, JUMP_LEGEND, PURGE_LEGEND, StepMark};
pub use phrases::{
    any_of, count, game_length, goal, grouped, illegal, jump_list, list, named_goal, shortened,
};
