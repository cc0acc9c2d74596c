//! Shows a game as a GIF, in which each peg slides along its jump.

use pegsol_rules::Jump;

use crate::area::Area;
use crate::budget::Budget;
use crate::colour::ACCENT;
use crate::error::Error;
use crate::gif_writer::GifWriter;
use crate::grid::Grid;
use crate::raster::{Canvas, Resolution};
use crate::scene::{Point, Shape};
use crate::sheet::{Panel, Sheet};
use crate::stage::Stage;
use crate::{drawing, flow, layout};

const SCREEN_RESOLUTION: Resolution = Resolution {
    scale: 1.25,
    max_pixels: 1e6,
};
/// The frames of one jump. A long game has fewer, to stay within about [`MAX_FRAMES`] in all.
const FRAMES_PER_JUMP: usize = 7;
const MAX_FRAMES: usize = 600;

// How long a frame is shown, in hundredths of a second.
const DELAY_IN_JUMP: u16 = 4;
const DELAY_BEFORE_MOVE: u16 = 55;
const DELAY_AT_REST: u16 = 200;

/// Plays the jumps of each of a sheet's panels in turn.
pub fn gif(sheet: &Sheet, budget: &mut dyn Budget) -> Result<Vec<u8>, Error> {
    let mut animation = Animation::new(sheet, budget)?;
    for panel in sheet.panels() {
        animation.add_panel(panel)?;
    }
    animation.writer.finish()
}

struct Animation<'a> {
    grid: Grid<'a>,
    /// Its background has the title and the empty board.
    stage: Stage,
    budget: &'a mut dyn Budget,
    frames_per_jump: usize,
    writer: GifWriter,
}

impl<'a> Animation<'a> {
    fn new(sheet: &'a Sheet, budget: &'a mut dyn Budget) -> Result<Self, Error> {
        let grid = Grid::new(&sheet.naming);
        let caption_lines = sheet
            .panels()
            .map(|panel| flow::caption_lines(&grid, panel).len());
        let blank_panel = Panel {
            caption: vec![String::new(); caption_lines.max().unwrap_or(0)],
            ..Panel::default()
        };
        let blank_sheet = Sheet::of_panels(&sheet.naming, sheet.title.clone(), vec![blank_panel]);
        let scene = layout::scene(&blank_sheet, &grid, budget)?;
        let board = drawing::empty_board(&grid);
        let background = Canvas::with_empty_boards(&scene, &board, SCREEN_RESOLUTION, budget)?;
        let mut writer = GifWriter::new(background.width(), background.height(), budget)?;
        let whole = Area {
            columns: 0..background.width(),
            rows: 0..background.height(),
        };
        writer.update(&whole, background.pixels());

        let jump_count: usize = sheet.panels().map(|panel| panel.jumps.len()).sum();
        Ok(Self {
            grid,
            stage: Stage::new(background, scene.panels[0].corner, budget)?,
            budget,
            frames_per_jump: (MAX_FRAMES / jump_count.max(1)).clamp(1, FRAMES_PER_JUMP),
            writer,
        })
    }

    /// Shows a panel with its arrows, and then plays its jumps without them.
    fn add_panel(&mut self, panel: &Panel) -> Result<(), Error> {
        let pause = if panel.jumps.is_empty() {
            DELAY_AT_REST
        } else {
            DELAY_BEFORE_MOVE
        };
        self.add_frame(flow::captioned(&self.grid, panel), pause)?;
        let mut playing = Panel {
            jumps: Vec::new(),
            ..panel.clone()
        };
        for &jump in &panel.jumps {
            self.play(jump, &mut playing)?;
        }
        Ok(())
    }

    /// Adds the frames of a jump, and leaves `panel` with the pegs after it.
    fn play(&mut self, jump: Jump, panel: &mut Panel) -> Result<(), Error> {
        let frames = self.frames_per_jump;
        let delay = DELAY_IN_JUMP * (FRAMES_PER_JUMP / frames) as u16;
        let lifted = panel.pegs - jump.from.into();
        let landed = jump.toggle(panel.pegs);
        for frame in 1..=frames {
            panel.pegs = if frame == frames { landed } else { lifted };
            let mut shapes = flow::captioned(&self.grid, panel);
            shapes.push(self.moving_peg(jump, frame as f64 / frames as f64));
            self.add_frame(shapes, delay)?;
        }
        Ok(())
    }

    /// The peg at a `time` from 0 to 1 in its jump. It starts and stops gently.
    fn moving_peg(&self, jump: Jump, time: f64) -> Shape {
        let from = self.grid.centre(jump.from);
        let to = self.grid.centre(jump.to);
        let smoothstep = time * time * (3.0 - 2.0 * time);
        let centre = Point {
            x: from.x + smoothstep * (to.x - from.x),
            y: from.y + smoothstep * (to.y - from.y),
        };
        drawing::peg(centre, ACCENT)
    }

    fn add_frame(&mut self, shapes: Vec<Shape>, delay: u16) -> Result<(), Error> {
        for area in self.stage.show(shapes) {
            self.budget.check()?;
            self.writer.update(&area, self.stage.repaint(&area));
        }
        self.writer.add_frame(delay, self.budget)
    }
}
