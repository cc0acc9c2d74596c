//! Paints the frames of an animation, but of each only what differs from the last.
//!
//! A frame is a list of shapes on a fixed background. A pixel can change only under a shape that
//! has come or gone, and in a game those are a few pegs among hundreds.

use crate::area::Area;
use crate::budget::Budget;
use crate::error::Error;
use crate::raster::{Canvas, Pixel};
use crate::scene::{Point, Shape};

pub struct Stage {
    background: Vec<Pixel>,
    /// It shows the frame only within the area that was last repainted. Shapes are painted whole,
    /// because their edges would differ if they were cut off, and so they spill out of that area.
    canvas: Canvas,
    /// The point from which shapes are measured.
    corner: Point,
    shapes: Vec<Shape>,
}

impl Stage {
    /// A stage with no shapes, whose background is what `canvas` shows.
    pub fn new(canvas: Canvas, corner: Point, budget: &mut dyn Budget) -> Result<Self, Error> {
        budget.reserve(size_of_val(canvas.pixels()))?;
        Ok(Self {
            background: canvas.pixels().to_vec(),
            canvas,
            corner,
            shapes: Vec::new(),
        })
    }

    /// Goes on to the next frame, and gives the areas outside which it looks like the last.
    pub fn show(&mut self, shapes: Vec<Shape>) -> Vec<Area> {
        let mut areas: Vec<Area> = Vec::new();
        for shape in differences(&self.shapes, &shapes) {
            let area = self.canvas.area_of(shape, self.corner);
            match areas.iter_mut().find(|known| known.overlaps(&area)) {
                Some(known) => known.include(&area),
                None => areas.push(area),
            }
        }
        self.shapes = shapes;
        areas
    }

    /// Paints the frame within an area. It gives all pixels, of which only those are right.
    pub fn repaint(&mut self, area: &Area) -> &[Pixel] {
        for y in area.rows.clone() {
            let span = area.span(y, self.canvas.width());
            self.canvas.pixels_mut()[span.clone()].copy_from_slice(&self.background[span]);
        }
        for shape in &self.shapes {
            if self.canvas.area_of(shape, self.corner).overlaps(area) {
                self.canvas.draw(shape, self.corner);
            }
        }
        self.canvas.pixels()
    }
}

/// The shapes that have come or gone. All others are in both lists, and in the same order.
fn differences<'a>(mut old: &'a [Shape], new: &'a [Shape]) -> Vec<&'a Shape> {
    let mut differences = Vec::new();
    for shape in new {
        match old.iter().position(|known| known == shape) {
            Some(index) => {
                differences.extend(&old[..index]);
                old = &old[index + 1..];
            }
            None => differences.push(shape),
        }
    }
    differences.extend(old);
    differences
}

#[cfg(test)]
mod tests {
    use pegsol_notation::Naming;
    use pegsol_rules::{Position, catalogue};

    use super::*;
    use crate::budget::Unlimited;
    use crate::grid::Grid;
    use crate::raster::Resolution;
    use crate::sheet::{Panel, Sheet};
    use crate::{drawing, flow, layout};

    #[test]
    fn repainting_what_has_changed_gives_the_same_pixels_as_painting_all() {
        let problem = catalogue::problem("triangle:5").unwrap();
        let board = problem.board();
        let panel = |pegs: Position, jumps| Panel {
            caption: vec![format!("{} pegs, jÅ", pegs.len())],
            pegs,
            jumps,
            ringed: problem.start() - pegs,
            ..Panel::default()
        };
        let mut pegs = problem.start();
        let mut panels = Vec::new();
        while let Some(jump) = board.legal_jumps(pegs).next() {
            panels.extend([panel(pegs, vec![jump]), panel(pegs, Vec::new())]);
            pegs = jump.toggle(pegs);
        }
        assert!(panels.len() > 10);

        let naming = Naming::usual(board);
        let grid = Grid::new(&naming);
        let sheet = Sheet::of_panels(&naming, None, panels[..1].to_vec());
        let scene = layout::scene(&sheet, &grid, &mut Unlimited).unwrap();
        let corner = scene.panels[0].corner;
        let resolution = Resolution {
            scale: 0.7,
            max_pixels: 1e6,
        };
        let empty = Canvas::with_empty_boards(
            &scene,
            &drawing::empty_board(&grid),
            resolution,
            &mut Unlimited,
        )
        .unwrap();
        let mut stage = Stage::new(empty.clone(), corner, &mut Unlimited).unwrap();
        let mut shown = empty.pixels().to_vec();
        for panel in &panels {
            let shapes = flow::captioned(&grid, panel);
            let mut expected = empty.clone();
            for shape in &shapes {
                expected.draw(shape, corner);
            }
            for area in stage.show(shapes) {
                let pixels = stage.repaint(&area);
                for y in area.rows.clone() {
                    let span = area.span(y, empty.width());
                    shown[span.clone()].copy_from_slice(&pixels[span]);
                }
            }
            assert!(shown == expected.pixels(), "{panel:?}");
        }
    }
}
