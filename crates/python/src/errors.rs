//! The package's exceptions, which Python defines, and the wording of their messages.

use std::fmt::Display;

use pegsol_api::{Error, Stop};
use pegsol_notation::text::quote;
use pyo3::{PyErr, PyResult, import_exception};

import_exception!(pegsol._errors, InputError);
import_exception!(pegsol._errors, IllegalJumpError);
import_exception!(pegsol._errors, FalseProofError);
import_exception!(pegsol._errors, LimitError);
import_exception!(pegsol._errors, DiskError);

/// The command's options that a message may name. Python has a keyword for each.
const OPTIONS: [&str; 16] = [
    "after",
    "count",
    "finish",
    "goal",
    "lattice",
    "marked",
    "moves",
    "off-board",
    "peg",
    "pegs",
    "reach",
    "shape",
    "size",
    "symmetry",
    "vacate",
    "watch",
];

/// A message of the command, with keywords in place of its flags.
pub fn with_keywords(message: impl Display) -> String {
    let mut message = message.to_string().replace("--from", "notation");
    for option in OPTIONS {
        message = message.replace(&format!("--{option}"), &option.replace('-', "_"));
    }
    message
}

pub fn bad_input(message: impl Display) -> PyErr {
    InputError::new_err(with_keywords(message))
}

pub fn of_input(error: Error) -> PyErr {
    match error {
        Error::IllegalJump { jump, .. } => IllegalJumpError::new_err(jump.text),
        _ => bad_input(error),
    }
}

pub fn of_stop(stop: Stop) -> PyErr {
    LimitError::new_err((stop.text(), stop.name()))
}

/// The one of `all` that a keyword's value names.
pub fn by_name<T: Copy>(
    keyword: &str,
    given: Option<&str>,
    all: &[T],
    name: fn(T) -> &'static str,
) -> PyResult<Option<T>> {
    let Some(given) = given else {
        return Ok(None);
    };
    if let Some(&value) = all
        .iter()
        .find(|&&value| name(value).eq_ignore_ascii_case(given))
    {
        return Ok(Some(value));
    }
    let known = Vec::from_iter(all.iter().map(|&value| name(value))).join(", ");
    let message = format!("{keyword} cannot be {}; give one of {known}", quote(given));
    Err(InputError::new_err(message))
}
