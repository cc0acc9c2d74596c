//! English: the phrases that answers share, and proofs set out for people.

mod class_figures;
mod drawing;
mod explain;
mod figure;
mod phrases;

pub use drawing::{argument, draw_position};
pub use explain::explain;
pub use figure::{Facts, Figure};
pub use phrases::{count, game_length, goal, grouped, jump_list, list, shortened};
