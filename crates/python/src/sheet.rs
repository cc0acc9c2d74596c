//! Pictures.

use std::sync::Arc;

use numpy::{IntoPyArray, PyArray3, PyArrayMethods};
use pegsol_api::Rating;
use pegsol_api::pictures::{
    self, Exercise, Exercises, Format, NoPicture, Paper, Subject, Unlimited,
};
use pegsol_notation::moves::Notation;
use pyo3::prelude::*;

use crate::errors::{bad_input, by_name, of_input, of_stop};
use crate::problem::Problem;
use crate::questions::read_checked;
use crate::work::Limits;

#[pyclass(frozen, module = "pegsol._native")]
pub struct Sheet {
    subject: Arc<Subject>,
    title: Option<String>,
    notation: Notation,
}

impl Sheet {
    fn new(subject: Subject, title: Option<String>) -> Self {
        Self {
            subject: subject.into(),
            title,
            notation: Notation::Algebraic,
        }
    }

    fn laid_out(&self) -> PyResult<pictures::Sheet> {
        self.subject
            .sheet(self.notation, self.title.clone())
            .map_err(of_input)
    }
}

#[pymethods]
impl Sheet {
    /// The start of a problem, or its moves.
    #[staticmethod]
    fn of_game(problem: Problem, title: Option<String>) -> PyResult<Self> {
        Ok(Self::new(
            Subject::Game(problem.rules().clone(), problem.game()?),
            title,
        ))
    }

    /// The steps of a problem's moves.
    #[staticmethod]
    fn of_lesson(problem: Problem, title: Option<String>) -> PyResult<Self> {
        Ok(Self::new(
            Subject::Lesson(problem.rules().clone(), problem.game()?),
            title,
        ))
    }

    /// A false proof is refused, because its picture would look as convincing as a true one's.
    #[staticmethod]
    fn of_certificate(
        py: Python<'_>,
        json: String,
        title: Option<String>,
        limits: Limits,
    ) -> PyResult<Self> {
        let (problem, proof) = limits.run(py, move |_| read_checked(json.as_bytes()))??;
        Ok(Self::new(Subject::Proof(problem, proof), title))
    }

    /// A worksheet, its answers, and the booklet of both. Each problem has its solution as its moves,
    /// and comes with its rating and its seed.
    #[staticmethod]
    fn of_puzzles(
        puzzles: Vec<(Problem, Option<f64>, u64)>,
        title: Option<String>,
    ) -> PyResult<(Self, Self, Self)> {
        let mut exercises = Vec::new();
        for (problem, rating, seed) in puzzles {
            exercises.push(Exercise {
                solution: problem.game()?,
                problem: problem.rules().clone(),
                rating: rating.map(Rating::from_value),
                seed,
            });
        }
        let exercises = Exercises::new(exercises).map_err(of_input)?;
        Ok((
            Self::new(Subject::Questions(exercises.clone()), title.clone()),
            Self::new(Subject::Answers(exercises.clone()), None),
            Self::new(Subject::Booklet(exercises), title),
        ))
    }

    /// The same sheet in another notation, which must suit the board.
    fn with_notation(&self, notation: &str) -> PyResult<Self> {
        let notation = by_name("notation", Some(notation), &Notation::ALL, Notation::name)?;
        let renamed = Self {
            subject: self.subject.clone(),
            title: self.title.clone(),
            notation: notation.unwrap_or_default(),
        };
        renamed.laid_out()?;
        Ok(renamed)
    }

    /// The bytes of a file whose name has this ending.
    fn draw(&self, py: Python<'_>, ending: &str, paper: &str, limits: Limits) -> PyResult<Vec<u8>> {
        let paper = by_name("paper", Some(paper), &Paper::ALL, Paper::name)?;
        let format = match Format::from_ending(ending) {
            Some(Format::Pdf(_)) => Format::Pdf(paper.unwrap_or_default()),
            Some(format) => format,
            None => {
                return Err(bad_input(
                    "the name of a picture must end in .svg, .png, .gif or .pdf",
                ));
            }
        };
        let sheet = self.laid_out()?;
        let drawn = limits.run(py, move |context| {
            pictures::draw(&sheet, format, &context.budget)
        })?;
        drawn.map_err(|error| match error {
            NoPicture::Stopped(stop) => of_stop(stop),
            NoPicture::Refused(error) => bad_input(error),
        })
    }

    /// Its pixels, by row, column and colour.
    fn pixels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let sheet = self.laid_out()?;
        let image = py
            .detach(|| sheet.image(&mut Unlimited))
            .map_err(bad_input)?;
        let shape = [image.height, image.width, 3];
        image.rgb.into_pyarray(py).reshape(shape)
    }
}
