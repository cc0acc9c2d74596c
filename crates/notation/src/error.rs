//! What can be wrong with a text, and where in the text it is.
//!
//! A fault is a code with data, so that the page can translate it and programs can match on it.

use std::fmt;

use pegsol_rules::{BoardError, MAX_NAME_BYTES, Name};
use serde::Serialize;

use crate::limits::MAX_BYTES;
use crate::note::Alternative;

/// A place in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "TextPlace"))]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character within that line.
    pub column: usize,
}

impl Place {
    /// The first character of a text.
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// Where `part`, a slice of `text`, begins.
    pub(crate) fn of(part: &str, text: &str) -> Self {
        // A slice knows its address, so the readers need not carry offsets along.
        let offset = (part.as_ptr() as usize).saturating_sub(text.as_ptr() as usize);
        let before = text.get(..offset).unwrap_or_default();
        Self::START.after(before)
    }

    /// Where `text` ends, if it begins here.
    pub(crate) fn after(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            Some((_, last_line)) => Self {
                line: self.line + text.matches('\n').count(),
                column: last_line.chars().count() + 1,
            },
            None => Self {
                line: self.line,
                column: self.column + text.chars().count(),
            },
        }
    }
}

/// A fault, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "TextError"))]
pub struct Error {
    /// What is wrong.
    #[serde(flatten)]
    pub fault: Fault,
    /// Where the fault is. It is `None` for a fault of the text as a whole.
    #[serde(flatten)]
    pub place: Option<Place>,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.fault.fmt(f)
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { fault, place: None }
    }
}

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        Fault::BadBoard { error }.into()
    }
}

/// A cause of bad input. Its message says what the variant and its fields mean.
///
/// A field that holds a user's words has been through [`quote`].
///
/// [`quote`]: crate::text::quote
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Fault {
    #[error("the text is longer than {} MiB, the most that is read", MAX_BYTES >> 20)]
    TooLong,
    #[error("this is not text; save it as UTF-8")]
    NotText,
    #[error("there is no board here; name one, such as 'english', or draw one, such as 'oo.o'")]
    Empty,
    #[error("{error}")]
    BadBoard { error: BoardError },
    #[error("no board or file {name}; {}", suggestion(*nearest))]
    UnknownName {
        name: String,
        nearest: Option<&'static str>,
    },
    #[error("{name} has no size that can be read; write it in whole numbers, as {form}")]
    BadSize { name: String, form: &'static str },
    #[error(
        "{mark} is not a mark of a diagram; use 'o' for a peg, '.' for an empty hole and \
         '#' off the board"
    )]
    BadMark { mark: String },
    #[error("this file has version {version}, which this pegsol cannot read; a newer one may")]
    BadVersion { version: String },
    #[error(
        "{field} is not a field of a problem file; use title, lattice or goal, and in version 2 also holes, lines, edges, coordinates, vacant or pegs"
    )]
    UnknownField { field: String },
    #[error("{field} is given twice")]
    RepeatedField { field: String },
    #[error("a problem file has either {} or {}, and not both", fields[0], fields[1])]
    BothFields { fields: [&'static str; 2] },
    #[error("this board has neither lines nor edges; give them as in 'lines: a b c, b c d'")]
    NoLines,
    #[error(
        "{word} cannot be the name of a hole; use at most {MAX_NAME_BYTES} letters and digits, and not any, none, reach, complement or mirror"
    )]
    BadName { word: String },
    #[error("{words} is not {holes} different holes; put a comma after each line or edge")]
    BadLink { words: String, holes: usize },
    #[error("the board has no hole {word}")]
    UnknownHole { word: String },
    #[error(
        "{words} is not the one place of a hole; write its name and two numbers, as in 'a 0 1'"
    )]
    BadPlace { words: String },
    #[error("{hole} has no coordinates; give them for every hole, or for none")]
    NoPlace { hole: Name },
    #[error("this board is given by its lines, and so can have no lattice")]
    NoLattice,
    #[error("this is not a graph in graph6: {why}")]
    BadGraph { why: &'static str },
    #[error("{from}-{to} can take one of several pegs; name it, as in {from}-(HOLE)-{to}")]
    UnclearJump { from: Name, to: Name },
    #[error("no lattice {name}; use square, diagonal or triangular")]
    UnknownLattice { name: String },
    #[error(
        "{mark} is a fourth kind of mark; a board has one each for a peg, an empty hole and \
         off the board"
    )]
    TooManyMarks { mark: String },
    #[error("the board has no mark {mark}")]
    NoSuchMark { mark: String },
    #[error("{words} stands among the rows of the board; give one board alone")]
    WordsInBoard { words: String },
    #[error(
        "row {row} has {cells} cells where {expected} were expected, as if it were cut short; complete it, or give --shape drawn"
    )]
    ShortRow {
        row: usize,
        cells: usize,
        expected: usize,
    },
    #[error(
        "row {row} has {cells} cells where {expected} were expected; take out the surplus, or give --shape drawn"
    )]
    LongRow {
        row: usize,
        cells: usize,
        expected: usize,
    },
    #[error(
        "row {row} does not line up with the others; fill the corners with '#', or give --shape drawn"
    )]
    Misaligned { row: usize },
    #[error(
        "row {row} is several rows whose line breaks were lost; put them back, or give --shape drawn"
    )]
    JoinedRows { row: usize },
    #[error(
        "beside row {row}, a part of the board '{board}' is missing, as if the paste were cut off; complete it, or give --shape drawn"
    )]
    MissingRows { row: usize, board: String },
    #[error(
        "row {row} has holes that do not touch the rest of the board; give one whole board, or --shape drawn"
    )]
    Disconnected { row: usize },
    #[error(
        "row {row} has a stray {mark}, which is neither the peg nor the empty hole; correct it, or give --off-board {mark}"
    )]
    StrayMark { row: usize, mark: String },
    #[error(
        "row {row} is indented with a tab, whose width cannot be told; use spaces, or give --shape drawn for tabs of 4"
    )]
    UnclearTabs { row: usize },
    #[error(
        "the board can be read in two ways; say which is meant\n  {}\n  {}",
        readings[0],
        readings[1]
    )]
    TwoReadings { readings: Box<[Alternative; 2]> },
    #[error("this bracket or quote has no partner; the text may be cut off")]
    Unclosed,
    #[error("brackets are nested too deeply here to be a board")]
    TooDeep,
    #[error("there are more than {max} separate lists in brackets; give the boards as one list")]
    TooManyStatements { max: usize },
    #[error(
        "the text holds {boards} boards, of which the second begins here; give --each to answer for all, or label two of them Start and Goal"
    )]
    #[serde(rename = "two_boards")]
    SeveralBoards { boards: usize },
    #[error(
        "this line says {stated}, which is neither the number of boards that follow ({boards}) nor that of their rows ({rows}); the text may be cut off"
    )]
    WrongCount {
        stated: usize,
        boards: usize,
        rows: usize,
    },
    #[error("this goal is drawn on another board than its start")]
    GoalOnOtherBoard,
    #[error("{mark} is not a cell of a game ID, which has P, H and O")]
    BadGameId { mark: String },
    #[error(
        "Pegs draws this board by lot, so only its cells tell what it is; copy the ID under 'Specific', not the random seed"
    )]
    RandomGame,
    #[error("Pegs has no cross of this size; its sides are 5, 7 or 9, and not both 5")]
    NoSuchCross,
    #[error("a game of {width}x{height} cannot have {cells} cells; copy the whole ID")]
    WrongSize {
        width: usize,
        height: usize,
        cells: usize,
    },
    #[error("this saved game cannot be read: {what}")]
    BadSavedGame { what: &'static str },
    #[error("this planning task cannot be read: {why}")]
    BadTask { why: String },
    #[error("this plan does not fit its domain: {why}")]
    BadPlan { why: &'static str },
    #[error(
        "{word} names no hole; write a column and a row, such as d4, or a number from 1 to {holes}"
    )]
    BadHole { word: String, holes: usize },
    #[error("{cell} is off the board; 'pegsol show' draws the holes with their names")]
    OffBoard { cell: Name },
    #[error(
        "({row},{column}) is off the board; a pair is a row and a column from 0, and 'pegsol show' draws the holes with their names"
    )]
    PairOffBoard { row: i32, column: i32 },
    #[error(
        "{number} is given twice, and a bare number counts holes in reading order; for a row and a column, write a name such as d4, or a pair from 0 such as (3,3)"
    )]
    RepeatedNumber { number: i32 },
    #[error(
        "{number} may be {counted}, in reading order, or {placed}, as a column and a row; write the one that is meant"
    )]
    TwoHoles {
        number: i32,
        counted: Name,
        placed: Name,
    },
    #[error("there are no moves here; write the holes that a peg visits, such as d2-d4")]
    NoMoves,
    #[error("another game begins here; give one game at a time")]
    SeveralGames,
    #[error("no move of one peg leads to diagram {diagram} from the position before it")]
    NoMoveFits { diagram: usize },
    #[error("diagram {diagram} is drawn on another board than the problem")]
    DiagramOnOtherBoard { diagram: usize },
    #[error(
        "{word} is not a move on this board{}; write the holes that a peg visits, such as d2-d4",
        in_notation(*notation)
    )]
    BadMove {
        word: String,
        notation: Option<&'static str>,
    },
    #[error("the {notation} notation has no names for this board's holes or jumps; use algebraic")]
    UnfitNotation { notation: &'static str },
}

fn suggestion(nearest: Option<&str>) -> String {
    match nearest {
        Some(name) => format!("did you mean '{name}'?"),
        None => "'pegsol boards' lists the names".into(),
    }
}

fn in_notation(notation: Option<&str>) -> String {
    match notation {
        Some(name) => format!(" in the {name} notation"),
        None => String::new(),
    }
}

impl Fault {
    /// The fault of a row that has more cells than were expected, or fewer.
    pub(crate) fn of_row_length(row: usize, cells: usize, expected: usize) -> Self {
        if cells < expected {
            Self::ShortRow {
                row,
                cells,
                expected,
            }
        } else {
            Self::LongRow {
                row,
                cells,
                expected,
            }
        }
    }

    /// Places the fault at `part`, which is a slice of `text`.
    pub(crate) fn at(self, part: &str, text: &str) -> Error {
        Error {
            fault: self,
            place: Some(Place::of(part, text)),
        }
    }
}
