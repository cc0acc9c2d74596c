//! The names by which users know holes and jumps.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::cell::Cell;

/// The most bytes in the name of a hole.
pub const MAX_NAME_BYTES: usize = 24;

/// The name of a hole, on the board or not: letters and digits, such as `d4`, `v0` or `top`.
///
/// Names such as `d4` sort in reading order. All others follow them, the shortest first. So `v9`
/// comes before `v10`, and `9` before `10`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "String")
)]
pub struct Name(Spelling);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Spelling {
    Cell(Cell),
    Word {
        len: u8,
        bytes: [u8; MAX_NAME_BYTES],
    },
}

impl Name {
    /// The name that is spelt so, unless it is too long or has other signs than letters and digits.
    pub fn new(text: &str) -> Option<Self> {
        if !(1..=MAX_NAME_BYTES).contains(&text.len()) || !text.chars().all(char::is_alphanumeric) {
            return None;
        }
        if let Some(cell) = Cell::from_name(text)
            && cell.to_string() == text
        {
            return Some(cell.into());
        }
        let mut bytes = [0; MAX_NAME_BYTES];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Some(Self(Spelling::Word {
            len: text.len() as u8,
            bytes,
        }))
    }

    /// The cell that it would name on a lattice, where case does not matter.
    #[inline]
    pub fn cell(self) -> Option<Cell> {
        match self.0 {
            Spelling::Cell(cell) => Some(cell),
            Spelling::Word { .. } => Cell::from_name(&self.to_string()),
        }
    }
}

impl From<Cell> for Name {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(Spelling::Cell(cell))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Spelling::Cell(cell) => cell.fmt(f),
            Spelling::Word { len, bytes } => {
                f.write_str(&String::from_utf8_lossy(&bytes[..usize::from(*len)]))
            }
        }
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::new(&text).ok_or_else(|| de::Error::custom("expected the name of a hole, such as d4"))
    }
}

/// A jump by the names of its holes. It may be no jump of the board.
///
/// It is displayed as `d2-d4` or `v2-(v1)-v0`. In JSON it is `[from, to]` or `[from, to, over]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "Vec<Name>")
)]
#[serde(try_from = "Vec<Name>")]
pub struct JumpName {
    /// Where the peg stands.
    pub from: Name,
    /// Where it lands.
    pub to: Name,
    /// The peg that is taken. A lattice has no need of it.
    pub over: Option<Name>,
    /// Whether `over` is displayed, because the ends may not be enough.
    pub shows_over: bool,
}

impl JumpName {
    /// The jump as a user has written it.
    #[inline]
    pub const fn new(from: Name, to: Name, over: Option<Name>) -> Self {
        Self {
            from,
            to,
            over,
            shows_over: over.is_some(),
        }
    }

    /// Writes all that follows its first hole, which is how a move goes on: `-d4` or `-(v1)-v0`.
    pub fn write_landing(&self, out: &mut impl fmt::Write) -> fmt::Result {
        match self.over {
            Some(over) if self.shows_over => write!(out, "-({over})-{}", self.to),
            _ => write!(out, "-{}", self.to),
        }
    }
}

impl From<[Cell; 2]> for JumpName {
    #[inline]
    fn from([from, to]: [Cell; 2]) -> Self {
        Self::new(from.into(), to.into(), None)
    }
}

impl TryFrom<Vec<Name>> for JumpName {
    type Error = &'static str;

    fn try_from(names: Vec<Name>) -> Result<Self, Self::Error> {
        match names[..] {
            [from, to] => Ok(Self::new(from, to, None)),
            [from, to, over] => Ok(Self::new(from, to, Some(over))),
            _ => Err("expected a jump, as two or three holes"),
        }
    }
}

impl fmt::Display for JumpName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.from.fmt(f)?;
        self.write_landing(f)
    }
}

impl Serialize for JumpName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq([self.from, self.to].into_iter().chain(self.over))
    }
}
