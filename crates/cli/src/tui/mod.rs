//! The game in the terminal.
//!
//! ```text
//! terminal ─▶ input ─▶ Action ─▶ state ─▶ screen ─▶ Frame ─▶ terminal
//!                                 │ ▲
//!                        Question ▼ │ Answer
//!                                judge
//! ```
//!
//! `event_loop` turns this wheel. Only `terminal` touches the real terminal, so that tests can play
//! whole games without one.

mod action;
mod advice;
mod board_view;
mod event_loop;
mod frame;
mod geometry;
mod input;
mod judge;
mod labels;
mod save_file;
mod screen;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod typing;

pub use event_loop::run;
