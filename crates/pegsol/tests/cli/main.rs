//! Tests the real executable from end to end, as a user or a script would run it.
//!
//! `run`, `answers` and `known` are helpers. Each other module tests one area of the product.

#![cfg(feature = "cli")]

mod answers;
mod known;
mod run;

mod bad_input;
mod checkpoints;
mod coaching;
mod counting;
mod formats;
mod kernels;
mod limits;
mod man_pages;
mod networks;
mod objectives;
mod output_files;
mod paper;
mod pddl;
mod proving;
mod published;
mod puzzles;
mod records;
mod scale;
mod serving;
mod several;
mod solving;
mod stating;
mod wording;
