//! A problem that has been read, and all that needs only the rules.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;
use std::sync::Arc;

use numpy::{PyReadonlyArray2, PyReadwriteArray2};
use pegsol_api::{Conditions, ParsedProblem, ProblemSpec, text};
use pegsol_notation::moves::Notation;
use pegsol_notation::text::quote;
use pegsol_notation::{Shape, diagram, problem_file};
use pegsol_rules::{self as rules, Hole, JumpName, Lattice, Name, toggle_all};
use pyo3::prelude::*;

use crate::errors::{bad_input, by_name, of_input, with_keywords};
use crate::rows;

/// The arguments of `pegsol.Problem`, as texts.
#[derive(FromPyObject)]
struct Spec {
    text: String,
    vacate: Option<String>,
    pegs: Option<String>,
    after: Option<String>,
    finish: Option<String>,
    goal: Option<String>,
    reach: Option<String>,
    lattice: Option<String>,
    peg: Option<String>,
    off_board: Option<String>,
    shape: Option<String>,
    notation: Option<String>,
    marked: Option<String>,
    watch: Option<String>,
}

impl Spec {
    fn into_api(self) -> PyResult<ProblemSpec> {
        Ok(ProblemSpec {
            problem: self.text,
            vacate: self.vacate,
            pegs: self.pegs,
            after: self.after,
            finish: self.finish,
            goal: self.goal,
            reach: self.reach,
            lattice: by_name(
                "lattice",
                self.lattice.as_deref(),
                &Lattice::ALL,
                Lattice::name,
            )?,
            peg: self.peg,
            off_board: self.off_board,
            shape: by_name("shape", self.shape.as_deref(), &Shape::ALL, Shape::name)?,
            moves: None,
            from: notation_named(self.notation.as_deref())?,
            conditions: Some(Conditions {
                marked: self.marked,
                watch: self.watch,
            }),
        })
    }
}

fn notation_named(name: Option<&str>) -> PyResult<Option<Notation>> {
    by_name("notation", name, &Notation::ALL, Notation::name)
}

/// A problem, perhaps with the moves that a question is about.
#[pyclass(frozen, from_py_object, module = "pegsol._native")]
#[derive(Clone)]
pub struct Problem(pub Arc<ParsedProblem>);

impl Problem {
    pub fn new(parsed: impl Into<ParsedProblem>) -> Self {
        Self(Arc::new(parsed.into()))
    }

    pub fn rules(&self) -> &rules::Problem {
        &self.0.problem
    }

    pub fn board(&self) -> &rules::Board {
        self.rules().board()
    }

    /// The place of each jump among the board's.
    pub fn indices_of(&self, jumps: &[rules::Jump]) -> Vec<usize> {
        let index = |jump| self.board().jumps().partition_point(|other| other < jump);
        jumps.iter().map(index).collect()
    }

    /// The jumps of its moves, which must all be legal.
    pub fn game(&self) -> PyResult<Vec<rules::Jump>> {
        self.0.legal_moves().map_err(of_input)
    }

    fn with_start(&self, start: rules::Position) -> Self {
        Self::new(self.rules().with_start(start))
    }
}

#[pymethods]
impl Problem {
    #[staticmethod]
    fn read(py: Python<'_>, spec: Spec) -> PyResult<Self> {
        let spec = spec.into_api()?;
        py.detach(|| spec.read()).map(Self::new).map_err(of_input)
    }

    /// Each of the boards in a text. A fault in any of them is an error.
    #[staticmethod]
    fn read_each(py: Python<'_>, spec: Spec) -> PyResult<Vec<Self>> {
        let spec = spec.into_api()?;
        let mut problems = Vec::new();
        let mut fault = None;
        let mut add = |line, parsed: Result<ParsedProblem, _>| match parsed {
            Ok(parsed) => {
                problems.push(Self::new(parsed));
                ControlFlow::Continue(())
            }
            Err(error) => {
                fault = Some(format!("the board that begins on line {line}: {error}"));
                ControlFlow::Break(())
            }
        };
        py.detach(|| spec.read_each(&mut add)).map_err(of_input)?;
        fault.map_or(Ok(problems), |fault| Err(bad_input(fault)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        let (one, other) = (&self.0, &other.0);
        let has_same_marks = one.marked.len() == other.marked.len()
            && one.marked.iter().all(|peg| other.marked.contains(peg));
        one.problem == other.problem && has_same_marks && one.vacancies == other.vacancies
    }

    /// The board is left out, as it is slow to hash, and nearly always the same within one set.
    fn __hash__(&self) -> u64 {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        hasher.hash_one((self.rules().start(), self.rules().goal()))
    }

    fn notes(&self) -> Vec<String> {
        self.0.notes.iter().map(with_keywords).collect()
    }

    fn title(&self) -> Option<&str> {
        self.0.title.as_deref()
    }

    fn is_plain(&self) -> bool {
        self.0.is_plain()
    }

    fn is_won(&self) -> bool {
        self.rules().goal().is_met(self.rules().start())
    }

    fn lattice(&self) -> Option<&'static str> {
        self.board().lattice().map(Lattice::name)
    }

    fn goal(&self) -> String {
        problem_file::write_goal(self.rules())
    }

    fn goal_in_words(&self) -> String {
        text::goal(self.rules())
    }

    fn diagram(&self) -> String {
        diagram::write(self.board(), self.rules().start())
    }

    fn drawing(&self) -> String {
        text::draw_position(self.board(), self.rules().start())
    }

    /// The problem file, on one line.
    fn text(&self) -> String {
        problem_file::write_line(self.rules(), self.title())
    }

    fn holes(&self) -> Vec<String> {
        let names = self.board().names(self.board().full());
        names.iter().map(ToString::to_string).collect()
    }

    /// The column and row of each hole.
    fn coordinates(&self) -> Option<Vec<(i32, i32)>> {
        let cells = self.board().cells(self.board().full()).into_iter();
        let has_coordinates = self.board().has_coordinates();
        has_coordinates.then(|| cells.map(|cell| (cell.column, cell.row)).collect())
    }

    /// The holes of each jump, as from, over and to.
    fn jumps(&self) -> Vec<[usize; 3]> {
        let jumps = self.board().jumps().iter();
        jumps.map(|jump| jump.holes().map(Hole::index)).collect()
    }

    /// The start, as the row of an array.
    fn row(&self) -> Vec<u8> {
        rows::of_position(self.board(), self.rules().start()).collect()
    }

    /// The same board and goal, from the start in such a row.
    fn with_row(&self, row: &[u8]) -> Self {
        self.with_start(rows::to_position(row) & self.board().full())
    }

    fn legal_jumps(&self) -> Vec<usize> {
        let (jumps, start) = (self.board().jumps(), self.rules().start());
        let is_legal = |&index: &usize| jumps[index].is_legal(&start);
        (0..jumps.len()).filter(is_legal).collect()
    }

    /// Marks the legal jumps of each position.
    fn mark_legal_jumps(
        &self,
        py: Python<'_>,
        positions: PyReadonlyArray2<'_, u8>,
        mut masks: PyReadwriteArray2<'_, u8>,
    ) -> PyResult<()> {
        let (positions, masks) = (positions.as_slice()?, masks.as_slice_mut()?);
        let jumps = self.board().jumps();
        py.detach(|| {
            rows::for_each_mask(self.board(), positions, masks, |row, mask| {
                for (mark, &jump) in mask.iter_mut().zip(jumps) {
                    *mark = rows::is_legal(jump, row).into();
                }
            });
        });
        Ok(())
    }

    /// The problem after one jump of the board, if that is legal.
    fn after_jump(&self, index: usize) -> Option<Self> {
        let (jump, start) = (self.board().jumps().get(index)?, self.rules().start());
        jump.is_legal(&start)
            .then(|| self.with_start(jump.toggle(start)))
    }

    /// The same problem, with the moves of a text.
    fn with_moves(&self, text: &str, notation: Option<&str>) -> PyResult<Self> {
        let parsed = self.0.with_moves(text, notation_named(notation)?);
        parsed.map(Self::new).map_err(of_input)
    }

    /// The same problem, with some jumps as its moves. Each has its start, its end and perhaps the
    /// hole between them.
    fn with_jumps(&self, jumps: Vec<(String, String, Option<String>)>) -> PyResult<Self> {
        let name = |text: String| {
            Name::new(&text).ok_or_else(|| bad_input(format!("{} is no hole", quote(&text))))
        };
        let mut parsed = ParsedProblem::clone(&self.0);
        for (from, to, over) in jumps {
            let over = over.map(name).transpose()?;
            parsed
                .moves
                .push(JumpName::new(name(from)?, name(to)?, over));
        }
        Ok(Self::new(parsed))
    }

    /// The indices of the jumps of its moves.
    fn played_jumps(&self) -> PyResult<Vec<usize>> {
        Ok(self.indices_of(&self.game()?))
    }

    /// The problem that its moves leave.
    fn after_moves(&self) -> PyResult<Self> {
        let end = toggle_all(self.rules().start(), &self.game()?);
        Ok(self.with_start(end))
    }

    fn write_moves(&self, notation: &str) -> PyResult<String> {
        let notation = notation_named(Some(notation))?.unwrap_or_default();
        self.0
            .write_moves(&self.game()?, notation)
            .map_err(of_input)
    }

    fn reversed(&self) -> Option<Self> {
        self.rules().reversed().map(Self::new)
    }
}

/// The names of the catalogue's problems.
#[pyfunction]
pub fn catalogue() -> Vec<&'static str> {
    rules::catalogue::examples().collect()
}

/// The text of a file.
#[pyfunction]
pub fn decode(bytes: &[u8]) -> PyResult<String> {
    pegsol_notation::text::decode(bytes).map_err(bad_input)
}
