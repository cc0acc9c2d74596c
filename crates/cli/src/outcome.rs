//! How a command ends: with a status, or with a failure that says why there is no answer.

use std::fmt::Display;
use std::io;

use pegsol_api::{Stop, Verdict};
use serde_json::{Value, json};

pub type Outcome = Result<Status, Failure>;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Yes = 0,
    No = 1,
    BadInput = 2,
    Undecided = 3,
}

impl Status {
    pub const fn of_verdict(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Solved(_) => Self::Yes,
            Verdict::Impossible(_) => Self::No,
            Verdict::Unknown(_) => Self::Undecided,
        }
    }

    pub const fn yes_if(condition: bool) -> Self {
        if condition { Self::Yes } else { Self::No }
    }

    /// The status of a task that is done unless a limit has cut it short.
    pub const fn yes_unless(stop: Option<Stop>) -> Self {
        match stop {
            None => Self::Yes,
            Some(_) => Self::Undecided,
        }
    }
}

impl From<Status> for u8 {
    fn from(status: Status) -> Self {
        status as Self
    }
}

/// Why a command gave no answer.
#[derive(Debug)]
pub enum Failure {
    BadInput(String),
    /// An illegal jump or a false certificate stands in the way. That is a "no", and not bad input.
    Invalid {
        message: String,
        json: Value,
    },
    /// The answer could not be written.
    Output(io::Error),
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::BadInput(message.to_string())
    }
}

impl From<pegsol_api::Error> for Failure {
    fn from(error: pegsol_api::Error) -> Self {
        match error {
            // The jumps of `--moves` are the question, while those of `--after` are part of the
            // problem.
            pegsol_api::Error::IllegalJump {
                option: "moves",
                jump,
            } => Self::Invalid {
                json: json!(jump),
                message: jump.text,
            },
            _ => Self::new(error),
        }
    }
}

impl From<pegsol_notation::Error> for Failure {
    fn from(error: pegsol_notation::Error) -> Self {
        Self::new(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
