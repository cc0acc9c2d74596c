//! Pictures.

use std::sync::Arc;

use numpy::{IntoPyArray, PyArray3, PyArrayMethods};
use pegsol_api::pictures::{self, Exercise, Format, NoPicture, Unlimited};
use pyo3::prelude::*;

use crate::errors::{bad_input, of_stop};
use crate::problem::Problem;
use crate::questions::read_checked;
use crate::work::Limits;

#[pyclass(frozen, module = "pegsol._native")]
pub struct Sheet(Arc<pictures::Sheet>);

#[pymethods]
impl Sheet {
    /// The start of a problem, or its moves.
    #[staticmethod]
    fn of_game(problem: Problem, title: Option<String>) -> PyResult<Self> {
        let sheet = pictures::game(problem.rules(), &problem.game()?, title);
        Ok(Self(sheet.into()))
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
        Ok(Self(pictures::proof(&problem, &proof, title).into()))
    }

    /// A worksheet and its answers. Each problem has its solution as its moves, and comes with its
    /// seed.
    #[staticmethod]
    fn of_puzzles(puzzles: Vec<(Problem, u64)>) -> PyResult<(Self, Self)> {
        let mut exercises = Vec::new();
        for (problem, seed) in puzzles {
            exercises.push(Exercise {
                solution: problem.game()?,
                problem: problem.rules().clone(),
                seed,
            });
        }
        let sheets = pictures::worksheet(&exercises).ok_or_else(|| {
            bad_input("a worksheet needs some puzzles with one board and one goal")
        })?;
        Ok((Self(sheets.questions.into()), Self(sheets.answers.into())))
    }

    /// The bytes of a file whose name has this ending.
    fn draw(&self, py: Python<'_>, ending: &str, limits: Limits) -> PyResult<Vec<u8>> {
        let format = Format::from_ending(ending)
            .ok_or_else(|| bad_input("the name of a picture must end in .svg, .png or .gif"))?;
        let sheet = self.0.clone();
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
        let image = py
            .detach(|| self.0.image(&mut Unlimited))
            .map_err(bad_input)?;
        let shape = [image.height, image.width, 3];
        image.rgb.into_pyarray(py).reshape(shape)
    }
}
