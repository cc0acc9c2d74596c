//! Readers for the values of options.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pegsol_notation::moves::Notation;

/// Reads one of `all` by its name. This lets the libraries' enums be options without depending on
/// clap.
pub fn named<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let names = all.iter().map(|&value| name(value));
    PossibleValuesParser::new(names).try_map(move |given: String| {
        let is_given = |&value: &T| name(value).eq_ignore_ascii_case(&given);
        all.iter().copied().find(is_given).ok_or("no such name")
    })
}

pub fn notation() -> impl TypedValueParser<Value = Notation> {
    named(&Notation::ALL, Notation::name)
}

/// Reads a time with its unit, or a bare number of seconds.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    if let Ok(seconds) = text.parse()
        && let Ok(duration) = Duration::try_from_secs_f64(seconds)
    {
        return Ok(duration);
    }
    humantime::parse_duration(text).map_err(|_| "write a time such as 500ms, 30s, 10m or 2h")
}

/// Reads a number of pegs, or the least and the most of a range.
pub fn peg_range(text: &str) -> Result<[usize; 2], &'static str> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) => Ok([least, most]),
        _ => Err("write a number of pegs, or a range such as 4-12"),
    }
}

/// Reads a number of bytes with its unit.
pub fn size(text: &str) -> Result<u64, &'static str> {
    parse_size::parse_size(text).map_err(|_| "write a size such as 512MiB or 2GB")
}
