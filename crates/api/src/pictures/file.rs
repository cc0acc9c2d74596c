//! Draws a sheet in some format, within a budget.

use pegsol_engine::{Budget, Reservation};
#[cfg(feature = "raster")]
use pegsol_render::Paper;
use pegsol_render::Sheet;

use crate::answer::Stop;

/// The format of a picture's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The sheet, as vectors.
    Svg,
    /// The sheet, as pixels.
    #[cfg(feature = "raster")]
    Png,
    /// An animation of its panels.
    #[cfg(feature = "raster")]
    Gif,
    /// The sheet, on pages of this size.
    #[cfg(feature = "raster")]
    Pdf(Paper),
}

impl Format {
    /// The format of a file whose name has this ending, in either case. A PDF is on A4.
    pub fn from_ending(ending: &str) -> Option<Self> {
        match ending.to_ascii_lowercase().as_str() {
            "svg" => Some(Self::Svg),
            #[cfg(feature = "raster")]
            "png" => Some(Self::Png),
            #[cfg(feature = "raster")]
            "gif" => Some(Self::Gif),
            #[cfg(feature = "raster")]
            "pdf" => Some(Self::Pdf(Paper::A4)),
            _ => None,
        }
    }
}

/// Why there is no picture.
#[derive(Clone, Debug)]
pub enum NoPicture {
    /// The budget ran out.
    Stopped(Stop),
    /// It cannot be drawn.
    Refused(pegsol_render::Error),
}

/// The bytes of a picture's file.
pub fn draw(sheet: &Sheet, format: Format, budget: &Budget) -> Result<Vec<u8>, NoPicture> {
    let memory = budget.reserve(0);
    let mut meter = Meter {
        budget,
        memory: memory.map_err(|limit| NoPicture::Stopped(limit.into()))?,
        stop: None,
    };
    let bytes = match format {
        Format::Svg => sheet.svg(&mut meter).map(String::into_bytes),
        #[cfg(feature = "raster")]
        Format::Png => sheet.png(&mut meter),
        #[cfg(feature = "raster")]
        Format::Gif => pegsol_render::gif(sheet, &mut meter),
        #[cfg(feature = "raster")]
        Format::Pdf(paper) => sheet.pdf(paper, &mut meter),
    };
    match meter.stop {
        Some(stop) => Err(NoPicture::Stopped(stop)),
        None => bytes.map_err(NoPicture::Refused),
    }
}

/// Charges a picture to a budget, and remembers the limit that it reaches.
struct Meter<'a> {
    budget: &'a Budget,
    memory: Reservation,
    stop: Option<Stop>,
}

impl pegsol_render::Budget for Meter<'_> {
    fn allows(&mut self, bytes: usize) -> bool {
        let outcome = self.budget.check().and_then(|()| self.memory.grow(bytes));
        self.stop = outcome.err().map(Stop::from);
        self.stop.is_none()
    }
}
