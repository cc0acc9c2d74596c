//! The limits on a board, and the reasons why there may be none.

use crate::position::MAX_HOLES;

/// The most columns, and the most rows, that a board may cover. It bounds the size of a drawing.
pub const MAX_SPAN: usize = 1024;

/// The most lines of three that a board may have.
pub const MAX_LINES: usize = 100_000;

/// Why some cells or lines make no board. Its message says what the variant means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum BoardError {
    #[error("a board needs at least one hole")]
    NoHoles,
    #[error("a board has at most {MAX_HOLES} holes")]
    TooManyHoles,
    #[error("a board covers at most {MAX_SPAN} columns and {MAX_SPAN} rows")]
    TooWide,
    #[error("a board has at most {MAX_LINES} lines of three")]
    TooManyLines,
    #[error("a line or an edge cannot have the same hole twice")]
    RepeatedHole,
    #[error("two holes cannot have the same coordinates")]
    SharedCell,
}
