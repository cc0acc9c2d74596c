//! A row as it is stored.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::packed::PackedRow;
use crate::bitboard::Unit;
use crate::simd::Backend;

/// How the rows of a level are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// The blocks, side by side. Any bit can be looked up at once.
    #[default]
    Plain,
    /// As `packed.rs` describes. That saves room, and takes a little time.
    Packed,
}

/// The units in which a row is stored. A row with no position has none.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub units: &'a [Unit],
    pub format: Format,
}

impl<'a> Row<'a> {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.units.is_empty()
    }

    /// Its blocks, side by side. They are `len` units, unless it has no position.
    #[inline]
    pub fn to_plain(self, len: usize, backend: Backend) -> Cow<'a, [Unit]> {
        if self.format == Format::Plain || self.is_empty() {
            return Cow::Borrowed(self.units);
        }
        let mut row = vec![Unit::ZERO; len];
        PackedRow::new(self.units).unpack(&mut row, backend);
        Cow::Owned(row)
    }
}
