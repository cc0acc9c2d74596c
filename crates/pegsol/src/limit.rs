//! Why work ended early.

use std::fmt;

use pegsol_api::Stop;

/// The part of a [`Budget`](crate::Budget) that ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// Its time.
    Time,
    /// Its memory.
    Memory,
    /// Its flag was set.
    Cancelled,
    /// One of its folders could not be used.
    /// [`Analysis::disk_error`](crate::Analysis::disk_error) says why.
    Disk,
}

impl Limit {
    pub(crate) const fn new(limit: pegsol_api::Limit) -> Self {
        match limit {
            pegsol_api::Limit::Time => Self::Time,
            pegsol_api::Limit::Memory => Self::Memory,
            pegsol_api::Limit::Cancelled => Self::Cancelled,
            pegsol_api::Limit::Disk => Self::Disk,
        }
    }

    pub(crate) const fn of_stop(stop: Stop) -> Self {
        Self::new(stop.limit)
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = match self {
            Self::Time => pegsol_api::Limit::Time,
            Self::Memory => pegsol_api::Limit::Memory,
            Self::Cancelled => pegsol_api::Limit::Cancelled,
            Self::Disk => pegsol_api::Limit::Disk,
        };
        f.write_str(Stop { limit }.text())
    }
}

impl std::error::Error for Limit {}
