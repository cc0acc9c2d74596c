//! The two ways in which work can stop early.
//!
//! A [`Limit`] is the caller's, and the caller is told of it. The end of a slice of work is the
//! engine's own business: it only means that another method should have a turn. They are different
//! types so that the end of a slice can never be reported as "the time limit was reached".

use serde::{Deserialize, Serialize};

/// Why a computation stopped before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    /// Its time was up.
    Time,
    /// It needed more memory than it may use.
    Memory,
    /// Its caller stopped it.
    Cancelled,
    /// A file that it spills to, or its checkpoint, could not be written or read.
    Disk,
}

/// Why a method that takes turns with others stopped before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    /// One of the caller's limits was reached.
    Limit(Limit),
    /// The method has used up the slice of work that it was given.
    SliceEnded,
}

impl Interrupt {
    /// A lack of memory, after which a method that needs less may still succeed.
    pub const MEMORY: Self = Self::Limit(Limit::Memory);

    /// The limit that stopped work which was given no slice.
    ///
    /// Only the engine can put a slice into a budget, so a budget from its caller never has one.
    pub fn into_limit(self) -> Limit {
        match self {
            Self::Limit(limit) => limit,
            Self::SliceEnded => unreachable!("work without a slice cannot reach the end of one"),
        }
    }
}

impl From<Limit> for Interrupt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// Turns the end of a slice into `None`, for the function that handed out the slice.
pub fn unless_slice_ended<T>(result: Result<T, Interrupt>) -> Result<Option<T>, Limit> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Interrupt::SliceEnded) => Ok(None),
        Err(Interrupt::Limit(limit)) => Err(limit),
    }
}

/// Turns a lack of memory into `None`, for a caller that has another method to try.
pub fn unless_out_of_memory<T>(
    result: Result<T, impl Into<Interrupt>>,
) -> Result<Option<T>, Interrupt> {
    match result.map_err(Into::into) {
        Ok(value) => Ok(Some(value)),
        Err(Interrupt::MEMORY) => Ok(None),
        Err(interrupt) => Err(interrupt),
    }
}

/// The same, for work that has no slice.
pub fn unless_short_of_memory<T>(result: Result<T, Limit>) -> Result<Option<T>, Limit> {
    unless_out_of_memory(result).map_err(Interrupt::into_limit)
}
