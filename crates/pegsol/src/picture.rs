//! Pictures of problems, games, proofs and puzzles.

use pegsol_api::pictures::{self, Exercise, Format, NoPicture, Sheet};

use crate::budget::Budget;
use crate::certificate::Certificate;
use crate::error::Error;
use crate::limit::Limit;
use crate::model::Jump;
use crate::problem::Problem;
use crate::questions::puzzle::Puzzle;

/// A sheet of captioned boards, to be written as SVG, PNG or GIF.
///
/// ```
/// use pegsol::{Budget, Picture};
///
/// let picture = Picture::of_problem(&"english-cross".parse()?).title("The cross");
/// assert!(picture.to_svg(&Budget::new())?.contains("<title>The cross</title>"));
/// # Ok::<(), pegsol::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture(Sheet);

impl Picture {
    /// The start, with the goal.
    pub fn of_problem(problem: &Problem) -> Self {
        Self(pictures::game(&problem.rules, &[], None))
    }

    /// A board for each move of a game, and one for its end.
    ///
    /// # Errors
    ///
    /// Fails if a jump is illegal.
    pub fn of_game(problem: &Problem, jumps: &[Jump]) -> Result<Self, Error> {
        let jumps = problem.check_game(jumps)?;
        Ok(Self(pictures::game(&problem.rules, &jumps, None)))
    }

    /// The start, with the colouring or the weights of its proof.
    pub fn of_certificate(certificate: &Certificate) -> Self {
        let problem = &certificate.problem().rules;
        Self(pictures::proof(problem, &certificate.proof, None))
    }

    /// A worksheet of some puzzles, and the sheet of their answers.
    ///
    /// # Errors
    ///
    /// Fails if there are no puzzles, or if they differ in their boards or goals.
    pub fn of_puzzles(puzzles: &[Puzzle]) -> Result<(Self, Self), Error> {
        let exercise = |puzzle: &Puzzle| Exercise {
            problem: puzzle.problem().rules.clone(),
            solution: puzzle.solution().iter().map(|jump| jump.holes).collect(),
            seed: puzzle.seed(),
        };
        match pictures::worksheet(&Vec::from_iter(puzzles.iter().map(exercise))) {
            Some(sheets) => Ok((Self(sheets.questions), Self(sheets.answers))),
            None => Err(Error::bad_input(
                "a worksheet needs some puzzles with one board and one goal",
            )),
        }
    }

    /// Puts these words above the boards.
    #[must_use]
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.0.title = Some(title.into());
        self
    }

    /// The picture as SVG.
    ///
    /// # Errors
    ///
    /// Fails if its boards have more than 200,000 holes in all, or if the budget runs out.
    pub fn to_svg(&self, budget: &Budget) -> Result<String, Error> {
        let bytes = self.draw(Format::Svg, budget)?;
        Ok(String::from_utf8(bytes).expect("SVG is text"))
    }

    /// The picture as PNG, fine enough to print.
    ///
    /// # Errors
    ///
    /// Fails as [`Picture::to_svg`] does.
    #[cfg(feature = "raster")]
    pub fn to_png(&self, budget: &Budget) -> Result<Vec<u8>, Error> {
        self.draw(Format::Png, budget)
    }

    /// An animation of its boards, as GIF.
    ///
    /// # Errors
    ///
    /// Fails as [`Picture::to_svg`] does.
    #[cfg(feature = "raster")]
    pub fn to_gif(&self, budget: &Budget) -> Result<Vec<u8>, Error> {
        self.draw(Format::Gif, budget)
    }

    fn draw(&self, format: Format, budget: &Budget) -> Result<Vec<u8>, Error> {
        pictures::draw(&self.0, format, &budget.start().budget).map_err(|error| match error {
            NoPicture::Stopped(stop) => Limit::of_stop(stop).into(),
            NoPicture::Refused(error) => Error::bad_input(error),
        })
    }
}
