//! Why work ended early.

use pegsol_engine as engine;
use serde::{Serialize, Serializer};

/// The part of a budget that ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Its time.
    Time,
    /// Its memory.
    Memory,
    /// Its flag was set.
    Cancelled,
    /// A file failed.
    Disk,
}

/// The limit that cut an answer short, as that answer reports it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "StopFields")
)]
pub struct Stop {
    /// The limit.
    pub limit: Limit,
}

impl Stop {
    /// The limit's name in JSON.
    pub const fn name(self) -> &'static str {
        match self.limit {
            Limit::Time => "time",
            Limit::Memory => "memory",
            Limit::Cancelled => "cancelled",
            Limit::Disk => "disk",
        }
    }

    /// What happened, in English.
    pub const fn text(self) -> &'static str {
        match self.limit {
            Limit::Time => "the time limit was reached",
            Limit::Memory => "the memory limit was reached",
            Limit::Cancelled => "the work was interrupted",
            Limit::Disk => "a file could not be written or read",
        }
    }
}

/// The JSON of a [`Stop`].
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct StopFields {
    #[cfg_attr(feature = "schema", schemars(with = "engine::Limit"))]
    limit: &'static str,
    text: &'static str,
}

impl Serialize for Stop {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (limit, text) = (self.name(), self.text());
        StopFields { limit, text }.serialize(serializer)
    }
}

impl From<engine::Limit> for Stop {
    fn from(limit: engine::Limit) -> Self {
        let limit = match limit {
            engine::Limit::Time => Limit::Time,
            engine::Limit::Memory => Limit::Memory,
            engine::Limit::Cancelled => Limit::Cancelled,
            engine::Limit::Disk => Limit::Disk,
        };
        Self { limit }
    }
}
