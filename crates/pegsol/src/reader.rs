//! Reads problems as people paste and save them, and says what had to be guessed.

use std::ops::ControlFlow;

use pegsol_api::{ParsedProblem, ProblemSpec};
use pegsol_notation::text::decode;

use crate::error::Error;
use crate::model::{Jump, Lattice};
use crate::notation::Notation;
use crate::problem::Problem;

/// Reads problems, with the options that settle what would otherwise be guessed.
///
/// ```
/// use pegsol::Reader;
///
/// let reading = Reader::new().peg("X").moves("1-3").read("X X _ X")?;
/// assert_eq!(reading.problem().diagram(), "oo.o");
/// assert_eq!(reading.moves()[0].to_string(), "a1-c1");
/// # Ok::<(), pegsol::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader(ProblemSpec);

/// How the rows of a pasted diagram make a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// The rows are taken as they stand.
    Drawn,
    /// The rows are centred, because their indentation was lost.
    Centred,
    /// The corners are off the board, though they have the mark of an empty hole.
    Cut,
    /// A gap within a row is an empty hole.
    Filled,
}

impl Reader {
    /// A reader with no options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts the board on this lattice.
    #[must_use]
    pub fn lattice(mut self, lattice: Lattice) -> Self {
        self.0.lattice = Some(lattice.to_rules());
        self
    }

    /// Takes this mark for a peg.
    #[must_use]
    pub fn peg(mut self, mark: &str) -> Self {
        self.0.peg = Some(mark.into());
        self
    }

    /// Takes this mark for a cell that is off the board.
    #[must_use]
    pub fn off_board(mut self, mark: &str) -> Self {
        self.0.off_board = Some(mark.into());
        self
    }

    /// Lays the rows out in this way.
    #[must_use]
    pub fn shape(mut self, shape: Shape) -> Self {
        self.0.shape = Some(match shape {
            Shape::Drawn => pegsol_notation::Shape::Drawn,
            Shape::Centred => pegsol_notation::Shape::Centred,
            Shape::Cut => pegsol_notation::Shape::Cut,
            Shape::Filled => pegsol_notation::Shape::Filled,
        });
        self
    }

    /// Takes the goal from a diagram of the same board.
    #[must_use]
    pub fn goal(mut self, diagram: &str) -> Self {
        self.0.goal = Some(diagram.into());
        self
    }

    /// Reads a game too. If its text has a header with a start and a goal, the problem gets those.
    #[must_use]
    pub fn moves(mut self, text: &str) -> Self {
        self.0.moves = Some(text.into());
        self
    }

    /// Reads that game in this notation, and in no other.
    #[must_use]
    pub fn notation(mut self, notation: Notation) -> Self {
        self.0.from = Some(notation.to_internal());
        self
    }

    /// Reads one problem, in any form that the command reads.
    ///
    /// # Errors
    ///
    /// Fails if a text cannot be read or is ambiguous, or if a jump is illegal.
    pub fn read(&self, text: &str) -> Result<Reading, Error> {
        Reading::new(self.spec_of(text).read())
    }

    /// The same, for the contents of a file: UTF-8, or UTF-16 with its mark.
    ///
    /// # Errors
    ///
    /// Fails as [`Reader::read`] does, and if the bytes are no text.
    pub fn read_bytes(&self, bytes: &[u8]) -> Result<Reading, Error> {
        self.read(&decode(bytes).map_err(Error::bad_input)?)
    }

    /// Reads a text that holds several boards.
    ///
    /// # Errors
    ///
    /// Fails if the text as a whole cannot be read. A fault in one board is in that board's place.
    pub fn read_each(&self, text: &str) -> Result<Vec<Result<Reading, Error>>, Error> {
        let mut readings = Vec::new();
        let outcome = self.spec_of(text).read_each(&mut |_, parsed| {
            readings.push(Reading::new(parsed));
            ControlFlow::Continue(())
        });
        outcome.map_err(Error::of_input)?;
        Ok(readings)
    }

    fn spec_of(&self, text: &str) -> ProblemSpec {
        ProblemSpec {
            problem: text.into(),
            ..self.0.clone()
        }
    }
}

/// A problem, with all else that its texts have said.
#[derive(Clone, Debug)]
pub struct Reading {
    problem: Problem,
    moves: Vec<Jump>,
    notes: Vec<String>,
    parsed: ParsedProblem,
}

impl Reading {
    fn new(parsed: Result<ParsedProblem, pegsol_api::Error>) -> Result<Self, Error> {
        let parsed = parsed.map_err(Error::of_input)?;
        let problem = Problem::from_rules(parsed.problem.clone());
        let moves = parsed.legal_moves().map_err(Error::of_input)?;
        Ok(Self {
            moves: problem.board().wrap_jumps(&moves),
            notes: parsed.notes.iter().map(ToString::to_string).collect(),
            problem,
            parsed,
        })
    }

    /// The problem.
    pub const fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The title of its file.
    pub fn title(&self) -> Option<&str> {
        self.parsed.title.as_deref()
    }

    /// The game of [`Reader::moves`]. Its jumps are legal.
    pub fn moves(&self) -> &[Jump] {
        &self.moves
    }

    /// What had to be guessed, in English. Show these to whoever gave the text.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The text of a game. If a planning task was read, it can be that task's plan.
    ///
    /// # Errors
    ///
    /// Fails as [`Problem::write_moves`] does.
    pub fn write_moves(&self, jumps: &[Jump], notation: Notation) -> Result<String, Error> {
        let jumps = self.problem.check_game(jumps)?;
        let text = self.parsed.write_moves(&jumps, notation.to_internal());
        text.map_err(Error::of_input)
    }
}
