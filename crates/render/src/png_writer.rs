//! Paints a sheet, and gives its pixels or encodes them as PNG.

use std::io::Write;

use png::{ColorType, Encoder, FilterType};

use crate::budget::Budget;
use crate::error::Error;
use crate::grid::Grid;
use crate::raster::{Canvas, Resolution};
use crate::sheet::Sheet;
use crate::{drawing, layout};

const PRINT_RESOLUTION: Resolution = Resolution {
    scale: 3.0,
    max_pixels: 12e6,
};

const FRAME_RESOLUTION: Resolution = Resolution {
    scale: 1.0,
    max_pixels: 1e6,
};

/// A painted sheet.
pub struct Image {
    /// The pixels in a row.
    pub width: usize,
    /// The rows.
    pub height: usize,
    /// Red, green and blue of each pixel, in reading order.
    pub rgb: Vec<u8>,
}

impl Sheet {
    /// The picture as PNG, fine enough to print.
    pub fn png(&self, budget: &mut dyn Budget) -> Result<Vec<u8>, Error> {
        encode(&self.paint(PRINT_RESOLUTION, budget)?, budget)
    }

    /// The picture's pixels, as many as a frame of a video needs.
    pub fn image(&self, budget: &mut dyn Budget) -> Result<Image, Error> {
        let canvas = self.paint(FRAME_RESOLUTION, budget)?;
        let without_alpha = canvas.pixels().iter().flat_map(|pixel| &pixel[..3]);
        Ok(Image {
            width: canvas.width(),
            height: canvas.height(),
            rgb: without_alpha.copied().collect(),
        })
    }

    fn paint(&self, resolution: Resolution, budget: &mut dyn Budget) -> Result<Canvas, Error> {
        let grid = Grid::new(&self.naming);
        let scene = layout::scene(self, &grid, budget)?;
        let board = drawing::empty_board(&grid);
        let mut canvas = Canvas::with_empty_boards(&scene, &board, resolution, budget)?;
        for panel in &scene.panels {
            for shape in &panel.shapes {
                budget.check()?;
                canvas.draw(shape, panel.corner);
            }
        }
        Ok(canvas)
    }
}

/// Encodes row by row, which can be stopped, and needs no second copy of the image.
fn encode(canvas: &Canvas, budget: &mut dyn Budget) -> Result<Vec<u8>, Error> {
    // The size of the file is not known in advance. A crowded sheet takes about this much.
    budget.reserve(canvas.pixels().len())?;
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(ColorType::Rgba);
    encoder.set_filter(FilterType::Up);
    let mut file = encoder.write_header().map_err(Error::encoding)?;
    let mut rows = file.stream_writer().map_err(Error::encoding)?;
    // Every pixel is opaque, so it does not matter that the canvas multiplies colours by alpha.
    for row in canvas.pixels().chunks(canvas.width()) {
        budget.check()?;
        rows.write_all(row.as_flattened())
            .map_err(Error::encoding)?;
    }
    rows.finish().map_err(Error::encoding)?;
    file.finish().map_err(Error::encoding)?;
    Ok(bytes)
}
