//! The ways in which drawing a picture can fail.

/// The most holes that the panels of one picture may have in all.
pub const MAX_HOLES: usize = 200_000;

/// Why there is no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It has too many holes in all.
    #[error("the picture would have more than {MAX_HOLES} holes in all; draw fewer moves")]
    TooLarge,
    /// The built-in font, which a PDF must use, lacks a character.
    #[error("the font of a PDF has no {0:?}; change the title, or draw it as SVG")]
    NoGlyph(char),
    /// Its budget ran out.
    #[error("the picture was not finished")]
    Stopped,
    /// An encoder failed.
    #[error("the picture could not be encoded: {0}")]
    Encoding(String),
}

#[cfg(feature = "raster")]
impl Error {
    pub(crate) fn encoding(cause: impl std::fmt::Display) -> Self {
        Self::Encoding(cause.to_string())
    }
}
