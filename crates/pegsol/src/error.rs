//! The library's error.

use std::fmt;

use crate::limit::Limit;

/// Why there is no answer. Its message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A text cannot be read, or the values that were given make no sense together.
    BadInput,
    /// A jump breaks the rules.
    IllegalJump,
    /// A certificate can be read, but does not prove what it claims.
    FalseProof,
    /// The budget ran out.
    Limit(Limit),
}

impl Error {
    /// What kind of thing went wrong.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        let message = message.to_string();
        Self { kind, message }
    }

    pub(crate) fn bad_input(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::BadInput, message)
    }

    pub(crate) fn of_input(error: pegsol_api::Error) -> Self {
        match error {
            pegsol_api::Error::IllegalJump { .. } => Self::new(ErrorKind::IllegalJump, error),
            _ => Self::bad_input(error),
        }
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Self::new(ErrorKind::Limit(limit), limit)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
