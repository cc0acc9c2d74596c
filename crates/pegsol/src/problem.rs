//! Problems, and the ways to make one from another.

use std::fmt;
use std::str::FromStr;

use pegsol_api::{ParsedProblem, ProblemSpec};
use pegsol_notation::{diagram, moves, problem_file};
use pegsol_rules::{self as rules, catalogue};

use crate::error::{Error, ErrorKind};
use crate::model::{Board, Goal, Jump, Lattice, Position};
use crate::notation::Notation;

/// A board, a start and a goal.
///
/// It is parsed from a catalogue name, a diagram or a problem file, and displayed as a problem file
/// on one line. To learn what had to be guessed about a pasted board, use a
/// [`Reader`](crate::Reader).
///
/// ```
/// use pegsol::Problem;
///
/// let problem = "triangle:4".parse::<Problem>()?.vacate("a2")?.finish("b2")?;
/// assert_eq!(problem.diagram(), "o###/.o##/ooo#/oooo");
/// assert_eq!(problem.to_string().parse::<Problem>()?, problem);
/// # Ok::<(), pegsol::Error>(())
/// ```
///
/// The methods that take a text fail if it cannot be read, with a message that says where.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Problem {
    board: Board,
    pub(crate) rules: rules::Problem,
}

impl Problem {
    /// The problem of playing from `start` to `goal` on `board`.
    ///
    /// # Errors
    ///
    /// Fails if the start or the goal has a hole that the board lacks.
    pub fn new(board: Board, start: Position, goal: Goal) -> Result<Self, Error> {
        let goal = goal.to_rules();
        if !board.full().0.contains_all(start.0 | goal.holes()) {
            let message = "the start or the goal has a hole of another board";
            return Err(Error::bad_input(message));
        }
        let rules = rules::Problem::new(board.rules().clone(), start.0, goal);
        Ok(Self { board, rules })
    }

    /// The names of the catalogue's problems, with one example of each family such as `triangle:N`.
    pub fn catalogue() -> impl Iterator<Item = &'static str> {
        catalogue::examples()
    }

    /// The board.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The pegs at the start.
    #[inline]
    pub const fn start(&self) -> Position {
        Position(self.rules.start())
    }

    /// The goal.
    #[inline]
    pub const fn goal(&self) -> Goal {
        Goal::new(self.rules.goal())
    }

    /// The same board and goal, from another start.
    ///
    /// # Errors
    ///
    /// Fails if the start has a hole that the board lacks.
    pub fn with_start(&self, start: Position) -> Result<Self, Error> {
        Self::new(self.board.clone(), start, self.goal())
    }

    /// The same board and start, with another goal.
    ///
    /// # Errors
    ///
    /// Fails if the goal has a hole that the board lacks.
    pub fn with_goal(&self, goal: Goal) -> Result<Self, Error> {
        Self::new(self.board.clone(), self.start(), goal)
    }

    /// The problem from the goal's complement to the start's, if the goal is one position.
    ///
    /// The jumps that solve one of the two solve the other in reverse order.
    pub fn reversed(&self) -> Option<Self> {
        Some(self.on_same_board(self.rules.reversed()?))
    }

    /// The same goal, from a start that is full but for `holes`, such as `"c3,e5"`.
    pub fn vacate(&self, holes: &str) -> Result<Self, Error> {
        self.change(|spec| spec.vacate = Some(holes.into()))
    }

    /// The same goal, from a start with pegs on `holes` alone.
    pub fn pegs(&self, holes: &str) -> Result<Self, Error> {
        self.change(|spec| spec.pegs = Some(holes.into()))
    }

    /// The problem that is left after `moves`, in any notation. An illegal jump is an error.
    pub fn after(&self, moves: &str) -> Result<Self, Error> {
        self.change(|spec| spec.after = Some(moves.into()))
    }

    /// The same start, to end with pegs on exactly some holes; or `"any"`, `"complement"` or
    /// `"mirror"`.
    pub fn finish(&self, finish: &str) -> Result<Self, Error> {
        self.change(|spec| spec.finish = Some(finish.into()))
    }

    /// The same start, to end with pegs on `holes`, whatever else is left.
    pub fn reach(&self, holes: &str) -> Result<Self, Error> {
        self.change(|spec| spec.reach = Some(holes.into()))
    }

    /// The same holes and pegs on the lattice `"square"`, `"diagonal"` or `"triangular"`.
    pub fn lattice(&self, name: &str) -> Result<Self, Error> {
        let lattice: Lattice = name.parse()?;
        self.change(|spec| spec.lattice = Some(lattice.to_rules()))
    }

    /// The start: `o` is a peg, `.` an empty hole, `#` is off the board, and `/` ends a row.
    ///
    /// A board that is given by its lines has no rows. For it, this lists the holes that have pegs.
    pub fn diagram(&self) -> String {
        diagram::write(self.rules.board(), self.rules.start())
    }

    /// Whether the start meets the goal.
    pub fn is_won(&self) -> bool {
        self.goal().is_met_by(self.start())
    }

    /// The jumps of a game from the start, in any notation in which they are legal.
    ///
    /// ```
    /// use pegsol::{Notation, Problem};
    ///
    /// let problem: Problem = "triangle:5".parse()?;
    /// let jumps = problem.read_moves("4-1 6-4")?;
    /// assert_eq!(problem.write_moves(&jumps, Notation::Algebraic)?, "a3-a1 c3-a3");
    /// assert_eq!(problem.replay(&jumps)?.len(), 12);
    /// # Ok::<(), pegsol::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the text cannot be read, or names the first jump that is illegal.
    pub fn read_moves(&self, text: &str) -> Result<Vec<Jump>, Error> {
        let parsed = self.to_parsed().with_moves(text, None);
        let jumps = parsed.and_then(|parsed| parsed.legal_moves());
        Ok(self.board.wrap_jumps(&jumps.map_err(Error::of_input)?))
    }

    /// The text of a game from the start.
    ///
    /// # Errors
    ///
    /// Fails if a jump is illegal, or if the notation has no names for this board's holes.
    pub fn write_moves(&self, jumps: &[Jump], notation: Notation) -> Result<String, Error> {
        let jumps = self.check_game(jumps)?;
        moves::write(&self.rules, &jumps, notation.to_internal()).map_err(Error::bad_input)
    }

    /// The position after a game from the start.
    ///
    /// # Errors
    ///
    /// Names the first jump that is illegal, and says why.
    pub fn replay(&self, jumps: &[Jump]) -> Result<Position, Error> {
        let jumps = self.check_game(jumps)?;
        let end = pegsol_rules::toggle_all(self.rules.start(), &jumps);
        Ok(Position(end))
    }

    pub(crate) fn from_rules(rules: rules::Problem) -> Self {
        let board = Board::new(rules.board().clone());
        Self { board, rules }
    }

    /// A problem that has this one's board, and so can share its tables of names.
    pub(crate) fn on_same_board(&self, rules: rules::Problem) -> Self {
        let board = self.board.clone();
        Self { board, rules }
    }

    pub(crate) fn to_parsed(&self) -> ParsedProblem {
        self.rules.clone().into()
    }

    /// The rules' form of a game. Its jumps go by their names, so one from another board can do no
    /// harm.
    pub(crate) fn check_game(&self, jumps: &[Jump]) -> Result<Vec<rules::Jump>, Error> {
        let mut parsed = self.to_parsed();
        parsed.moves = jumps.iter().map(|jump| jump.name).collect();
        let answer = pegsol_api::verify(&parsed);
        match answer.error {
            Some(illegal) => Err(Error::new(ErrorKind::IllegalJump, illegal.text)),
            None => Ok(answer.replay.jumps),
        }
    }

    /// Reads this problem again with one option set, just as the command line would.
    fn change(&self, set_option: impl FnOnce(&mut ProblemSpec)) -> Result<Self, Error> {
        let mut spec = ProblemSpec::new(self.to_string());
        set_option(&mut spec);
        Self::read(&spec)
    }

    fn read(spec: &ProblemSpec) -> Result<Self, Error> {
        let parsed = spec.read().map_err(Error::of_input)?;
        Ok(Self::from_rules(parsed.problem))
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(&ProblemSpec::new(text))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&problem_file::write_line(&self.rules, None))
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Problem").field(&self.to_string()).finish()
    }
}
