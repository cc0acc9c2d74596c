//! Pictures of problems, games, lessons, proofs and puzzles.

use pegsol_api::pictures::{self, Exercise, Exercises, Format, NoPicture, Subject};

use crate::budget::Budget;
use crate::certificate::Certificate;
use crate::error::Error;
use crate::limit::Limit;
use crate::model::Jump;
use crate::notation::Notation;
use crate::problem::Problem;
use crate::questions::puzzle::Puzzle;

/// The size of a PDF's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    A4,
    /// 8½ by 11 inches.
    Letter,
}

/// A sheet of captioned boards, to be written as SVG, PNG, GIF or PDF.
///
/// ```
/// use pegsol::{Budget, Picture};
///
/// let picture = Picture::of_problem(&"english-cross".parse()?).title("The cross");
/// assert!(picture.to_svg(&Budget::new())?.contains("<title>The cross</title>"));
/// # Ok::<(), pegsol::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    subject: Subject,
    title: Option<String>,
    notation: Notation,
}

impl Picture {
    const fn new(subject: Subject) -> Self {
        Self {
            subject,
            title: None,
            notation: Notation::Algebraic,
        }
    }

    /// The start, with the goal.
    pub fn of_problem(problem: &Problem) -> Self {
        Self::new(Subject::Game(problem.rules.clone(), Vec::new()))
    }

    /// A board for each move of a game, and one for its end.
    ///
    /// # Errors
    ///
    /// Fails if a jump is illegal.
    pub fn of_game(problem: &Problem, jumps: &[Jump]) -> Result<Self, Error> {
        let jumps = problem.check_game(jumps)?;
        Ok(Self::new(Subject::Game(problem.rules.clone(), jumps)))
    }

    /// A board for each purge of a game, and for each run of plain jumps.
    ///
    /// # Errors
    ///
    /// Fails if a jump is illegal.
    pub fn of_lesson(problem: &Problem, jumps: &[Jump]) -> Result<Self, Error> {
        let jumps = problem.check_game(jumps)?;
        Ok(Self::new(Subject::Lesson(problem.rules.clone(), jumps)))
    }

    /// A page that explains a proof, with its colouring or its weights.
    pub fn of_certificate(certificate: &Certificate) -> Self {
        let problem = certificate.problem().rules.clone();
        Self::new(Subject::Proof(problem, certificate.proof.clone()))
    }

    /// A worksheet of some puzzles, and the sheet of their answers.
    ///
    /// # Errors
    ///
    /// Fails if there are no puzzles, or if they differ in their boards or goals.
    pub fn of_puzzles(puzzles: &[Puzzle]) -> Result<(Self, Self), Error> {
        let exercises = exercises(puzzles)?;
        let questions = Self::new(Subject::Questions(exercises.clone()));
        Ok((questions, Self::new(Subject::Answers(exercises))))
    }

    /// Both of those sheets in one. In a PDF, the answers have pages of their own.
    ///
    /// # Errors
    ///
    /// Fails as [`Picture::of_puzzles`] does.
    pub fn booklet(puzzles: &[Puzzle]) -> Result<Self, Error> {
        Ok(Self::new(Subject::Booklet(exercises(puzzles)?)))
    }

    /// Puts these words at the top.
    #[must_use]
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// Names the holes in this notation.
    #[must_use]
    pub const fn notation(mut self, notation: Notation) -> Self {
        self.notation = notation;
        self
    }

    /// The picture as SVG.
    ///
    /// # Errors
    ///
    /// Fails if its boards have more than 200,000 holes in all, if its notation does not suit them,
    /// or if the budget runs out.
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

    /// The picture as PDF, on as many pages as it takes.
    ///
    /// # Errors
    ///
    /// Fails as [`Picture::to_svg`] does, or if the built-in font lacks a character of the title.
    #[cfg(feature = "raster")]
    pub fn to_pdf(&self, paper: Paper, budget: &Budget) -> Result<Vec<u8>, Error> {
        let paper = match paper {
            Paper::A4 => pictures::Paper::A4,
            Paper::Letter => pictures::Paper::Letter,
        };
        self.draw(Format::Pdf(paper), budget)
    }

    fn draw(&self, format: Format, budget: &Budget) -> Result<Vec<u8>, Error> {
        let sheet = self
            .subject
            .sheet(self.notation.to_internal(), self.title.clone());
        pictures::draw(
            &sheet.map_err(Error::of_input)?,
            format,
            &budget.start().budget,
        )
        .map_err(|error| match error {
            NoPicture::Stopped(stop) => Limit::of_stop(stop).into(),
            NoPicture::Refused(error) => Error::bad_input(error),
        })
    }
}

fn exercises(puzzles: &[Puzzle]) -> Result<Exercises, Error> {
    let exercise = |puzzle: &Puzzle| Exercise {
        problem: puzzle.problem().rules.clone(),
        solution: puzzle.solution().iter().map(|jump| jump.holes).collect(),
        rating: puzzle.rating,
        seed: puzzle.seed(),
    };
    Exercises::new(puzzles.iter().map(exercise).collect()).map_err(Error::of_input)
}
