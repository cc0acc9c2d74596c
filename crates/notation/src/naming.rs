//! The names of a board's holes and jumps in one notation, for sentences and for drawings.

use pegsol_rules::{Board, Cell, Hole, Jump, JumpName, Lattice, Name, Position};

use crate::error::Error;
use crate::moves::{self, Notation};

/// A board, with a notation that suits it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Naming {
    board: Board,
    notation: Notation,
}

impl Naming {
    /// Fails if the notation has no names for this board.
    pub fn new(board: &Board, notation: Notation) -> Result<Self, Error> {
        moves::require_suitable(notation, board)?;
        Ok(Self {
            board: board.clone(),
            notation,
        })
    }

    /// The algebraic names, which every board has.
    pub fn usual(board: &Board) -> Self {
        Self {
            board: board.clone(),
            notation: Notation::Algebraic,
        }
    }

    /// The board.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The notation.
    pub const fn notation(&self) -> Notation {
        self.notation
    }

    /// The name of a hole.
    pub fn hole(&self, hole: Hole) -> String {
        moves::hole_name(&self.board, hole, self.notation)
    }

    /// The names of some holes, in reading order.
    pub fn holes(&self, holes: Position) -> Vec<String> {
        holes.iter().map(|hole| self.hole(hole)).collect()
    }

    /// The name of a hole that is given by its usual one. A place off the board keeps that.
    pub fn rename(&self, name: Name) -> String {
        match self.board.hole_named(name) {
            Some(hole) => self.hole(hole),
            None => name.to_string(),
        }
    }

    /// The text of one jump.
    pub fn jump(&self, jump: Jump) -> String {
        self.one_move(&[jump])
    }

    /// The text of a jump that is given by its usual name. It need not be a jump of the board.
    pub fn rename_jump(&self, name: JumpName) -> String {
        if self.notation == Notation::Algebraic {
            return name.to_string();
        }
        let ends = [name.from, name.to].map(|end| self.board.hole_named(end));
        if let [Some(from), Some(to)] = ends
            && let Some(&jump) = self
                .board
                .jumps_from(from)
                .iter()
                .find(|jump| jump.to == to)
        {
            return self.jump(jump);
        }
        format!("{}-{}", self.rename(name.from), self.rename(name.to))
    }

    /// The text of a move, which is one or more jumps by one peg.
    pub fn one_move(&self, jumps: &[Jump]) -> String {
        moves::write_move(&self.board, jumps, self.notation)
    }

    /// The names of the columns and of the rows, if a drawing can have them along its sides.
    ///
    /// That takes a notation of coordinates. And as the columns of a triangular lattice slant, each
    /// must end in the bottom row, or its name would stand among the pegs.
    pub fn axes(&self) -> Option<Axes> {
        let board = &self.board;
        let reaches_bottom = |column| board.hole(Cell::new(column, board.height() - 1)).is_some();
        if board.lattice()? == Lattice::Triangular && !(0..board.width()).all(reaches_bottom) {
            return None;
        }
        let first_number = match self.notation {
            Notation::Algebraic
            | Notation::Digits
            | Notation::RowcolFromOne
            | Notation::XyFromOne => 1,
            Notation::Rowcol | Notation::Xy => 0,
            _ => return None,
        };
        let number = |index: i32| (index + first_number).to_string();
        let column = |index| match self.notation {
            Notation::Algebraic => Cell::column_name(index),
            _ => number(index),
        };
        Some(Axes {
            columns: (0..board.width()).map(column).collect(),
            rows: (0..board.height()).map(number).collect(),
        })
    }

    /// For each row that has holes, its last hole, and a label with the names of its first and its
    /// last: `(b2–f2)`.
    pub fn row_ranges(&self) -> Vec<(Hole, String)> {
        let board = &self.board;
        let holes: Vec<Hole> = board.holes().collect();
        let mut ranges = Vec::new();
        for row in holes.chunk_by(|&a, &b| board.cell(a).row == board.cell(b).row) {
            ranges.push(match *row {
                [first, .., last] => (last, format!("({}–{})", self.hole(first), self.hole(last))),
                _ => (row[0], format!("({})", self.hole(row[0]))),
            });
        }
        ranges
    }
}

/// The names along the sides of a drawing.
#[derive(Clone, Debug)]
pub struct Axes {
    /// The name of each column, from the left.
    pub columns: Vec<String>,
    /// The name of each row, from the top.
    pub rows: Vec<String>,
}
