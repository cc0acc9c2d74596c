//! The `pegsol` command: arguments, text for people, the terminal game and the local server.
//!
//! A command reads its arguments, asks the crate `api`, and writes the answer as JSON or as text. A
//! module imports only from those below it in this table.
//!
//! | Module | Its job |
//! |---|---|
//! | `run` | From the process's arguments to its exit status |
//! | `commands` | One file for each command: its options, and its text for people |
//! | `server`, `tui` | The local server of the web page, and the terminal game |
//! | `invocation` | What every command is given: its output, and its budget |
//! | `cluster`, `disk` | The other ranks and the folders of a long run |
//! | `args` | The options that several commands share |
//! | `output` | Colour, columns, drawings, the progress bar and files |
//! | `input` | Files and standard input |
//! | `outcome` | Exit statuses and failures |
//! | `clock`, `machine`, `signals` | What the operating system provides |
//!
//! This crate is internal to `pegsol` and may change in any release.

#![forbid(unsafe_code)]

mod args;
mod clock;
mod cluster;
mod commands;
mod disk;
mod input;
mod invocation;
mod machine;
mod outcome;
mod output;
mod run;
mod server;
mod signals;
mod tui;

// The Python package takes its limits just as the command does.
pub use args::{LimitArgs, backend_from_environment, duration, size};
pub use cluster::Cluster;
pub use run::{main, run_command};
