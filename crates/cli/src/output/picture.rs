//! The file of a picture, whose ending names its format.

use std::path::PathBuf;

use pegsol_api::Stop;
use pegsol_api::pictures::{self, Format, NoPicture, Paper, Sheet};
use pegsol_api::runtime::Budget;

use super::files;
use crate::outcome::Failure;

#[derive(Clone)]
pub struct PictureFile {
    path: PathBuf,
    format: Format,
}

impl PictureFile {
    pub fn parse(argument: &str) -> Result<Self, &'static str> {
        let path = PathBuf::from(argument);
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let format =
            Format::from_ending(&ending).ok_or("the name must end in .svg, .png, .gif or .pdf")?;
        Ok(Self { path, format })
    }

    /// The same file, on this paper if it is a PDF.
    pub fn on_paper(mut self, paper: Paper) -> Self {
        if self.has_pages() {
            self.format = Format::Pdf(paper);
        }
        self
    }

    pub const fn has_pages(&self) -> bool {
        matches!(self.format, Format::Pdf(_))
    }

    /// Its path, as an answer gives it.
    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// The file beside it whose name has `-suffix` before the ending.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        let stem = self.path.file_stem().unwrap_or_default().display();
        let ending = self.path.extension().unwrap_or_default().display();
        Self {
            path: self
                .path
                .with_file_name(format!("{stem}-{suffix}.{ending}")),
            format: self.format,
        }
    }

    /// Fails if it cannot be written, or should not be.
    pub fn check(&self) -> Result<(), Failure> {
        files::check(&self.path)
    }

    /// Draws a sheet in it. If a limit is reached first, it gives that, and leaves the file alone.
    pub fn write(&self, sheet: &Sheet, budget: &Budget) -> Result<Option<Stop>, Failure> {
        match pictures::draw(sheet, self.format, budget) {
            Ok(bytes) => files::write(&self.path, &bytes).map(|()| None),
            Err(NoPicture::Stopped(stop)) => Ok(Some(stop)),
            Err(NoPicture::Refused(error)) => Err(Failure::new(error)),
        }
    }
}
