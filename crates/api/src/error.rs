//! Bad input. Each error is a code with data, so that the page can translate it.

use pegsol_rules::{Illegal, JumpName, MAX_LISTED_SYMMETRIES, Name, Replay};
use serde::Serialize;

/// Why a request cannot be answered. Its message says what the variant and its fields mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "InputError"))]
#[serde(tag = "code", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Error {
    #[error("--{first} and --{second} both set the {what}; give one of them")]
    Conflict {
        first: &'static str,
        second: &'static str,
        what: &'static str,
    },
    #[error("--{option}: {}", jump.text)]
    IllegalJump {
        option: &'static str,
        jump: IllegalJump,
    },
    #[error("--goal: this diagram has other holes than the board; draw the same board")]
    OtherBoard,
    #[error("--finish mirror: half a turn does not keep this board; name the holes instead")]
    NoHalfTurn,
    #[error(
        "--symmetry: this board has too many symmetries to count by; the most is {MAX_LISTED_SYMMETRIES}"
    )]
    TooManySymmetries,
    #[error("--vacate any is for solve and table; name the empty holes, such as d4")]
    AnyVacancy,
    #[error("--vacate any: every peg is marked, so no hole can be vacated")]
    NoVacancy,
    #[error(
        "--{option}: {text} is not one peg; write its hole, such as a4, or a4:g4 if it must end on g4"
    )]
    NotOnePeg { option: &'static str, text: String },
    #[error("--{option}: there is no peg on {hole} at the start")]
    NoPegToMark { option: &'static str, hole: Name },
    #[error("the peg on {hole} is marked twice")]
    MarkedTwice { hole: Name },
    #[error("two marked pegs cannot both end on {hole}")]
    SharedFinish { hole: Name },
    #[error("pegs cannot be marked in a search for the fewest or the most pegs")]
    MarkedWithoutGoal,
    #[error("a worksheet needs some puzzles with one board and one goal")]
    MixedPuzzles,
    #[error("this request cannot be answered: {cause}")]
    BadRequest { cause: String },
    #[error("a certificate has at most {} MiB", max_bytes >> 20)]
    CertificateTooLong {
        #[serde(skip)]
        max_bytes: usize,
    },
    #[error("this is not a whole certificate: {cause}")]
    NotCertificate { cause: String },
    #[error("{}{error}", option_prefix(*option))]
    #[serde(untagged)]
    Text {
        #[serde(skip_serializing_if = "Option::is_none")]
        option: Option<&'static str>,
        #[serde(flatten)]
        error: pegsol_notation::Error,
    },
}

fn option_prefix(option: Option<&str>) -> String {
    match option {
        Some(name) => format!("--{name}: "),
        None => String::new(),
    }
}

impl Error {
    /// The function for `map_err` that says in which option's text a fault lies.
    pub(crate) fn within(option: &'static str) -> impl Fn(pegsol_notation::Error) -> Self {
        move |error| Self::Text {
            option: Some(option),
            error,
        }
    }
}

impl From<pegsol_notation::Error> for Error {
    fn from(error: pegsol_notation::Error) -> Self {
        Self::Text {
            option: None,
            error,
        }
    }
}

/// The first jump of a list that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct IllegalJump {
    /// Its number, from 1.
    pub jump: usize,
    /// The rule that it breaks.
    #[serde(flatten)]
    pub illegal: Illegal,
    /// The same in English.
    pub text: String,
}

impl IllegalJump {
    /// The jump at which the replay of `jumps` stopped, if it did.
    pub(crate) fn find(replay: &Replay, jumps: &[JumpName]) -> Option<Self> {
        let illegal = replay.illegal?;
        let jump = jumps[replay.jumps.len()];
        let number = replay.jumps.len() + 1;
        Some(Self {
            jump: number,
            illegal,
            text: format!("jump {number}, {jump}, is illegal: {illegal}"),
        })
    }
}
