//! The colours that pictures are drawn in.

use std::fmt;

/// The red, green and blue of an opaque colour. It is displayed as in CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

/// The background, and empty holes.
pub const PAPER: Colour = Colour([0xff, 0xff, 0xff]);
/// The face of the board.
pub const WOOD: Colour = Colour([0xf3, 0xe7, 0xcf]);
/// The outlines of the board and its holes.
pub const EDGE: Colour = Colour([0xab, 0x92, 0x66]);
/// Pegs and text.
pub const INK: Colour = Colour([0x22, 0x36, 0x4f]);
/// The peg that moves, its arrows, and rings.
pub const ACCENT: Colour = Colour([0xcf, 0x4a, 0x26]);
/// The names of rows, columns and empty holes, and lines to write on.
pub const PENCIL: Colour = Colour([0x5a, 0x55, 0x4c]);

// The tints of marks, which are dark enough to pass for pegs in grey.
pub const WARM: Colour = Colour([0x8f, 0x2f, 0x14]);
pub const COOL: Colour = Colour([0x1c, 0x4a, 0x8a]);
pub const GREEN: Colour = Colour([0x1f, 0x5c, 0x2e]);

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
