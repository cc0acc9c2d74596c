//! The notations in which moves are written, and the boards that each can describe.

use std::fmt;

use pegsol_rules::{Board, Cell};
use serde::{Deserialize, Serialize};

use crate::hole_names;

/// A way to write moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Notation {
    /// `d2-d4 f3-d3-b3`: the column's letter and the row's number, or a network's own names.
    #[default]
    Algebraic,
    /// `e-x l-j-h`: a letter for each hole of the English or European board.
    Letters,
    /// `x:x=ex,lj,jh`: two such letters for each jump, after the vacancy and the finish.
    Pairs,
    /// `[1:3-3:3, 2:5-2:3]`: the row and the column, from 0.
    Rowcol,
    /// `5-17`: holes in reading order, from 1.
    Numbers,
    /// `4-16`: holes in reading order, from 0.
    NumbersFromZero,
    /// `42-44`: the column, then the row.
    Digits,
    /// `FED HILL`: two letters for the hole, then one for the direction of each jump.
    Wolstenholme,
    /// `(2,4)-(4,4)`: the row and the column, from 1.
    RowcolFromOne,
    /// `3,1-3,3`: the column and the row, from 0, as in Simon Tatham's Pegs.
    Xy,
    /// `(4,2)-(4,4)`: the column and the row, from 1.
    XyFromOne,
    /// `D-A`: the holes of a small triangle in reading order.
    Alphabet,
    /// `(jump pos-1-3 pos-2-3 pos-3-3)`: the plan of a [`Task`](crate::Task), which reads and
    /// writes it.
    Pddl,
}

impl Notation {
    /// Every notation. If a text is legal in two, the earlier is taken.
    pub const ALL: [Self; 13] = [
        Self::Algebraic,
        Self::Letters,
        Self::Pairs,
        Self::Rowcol,
        Self::Numbers,
        Self::NumbersFromZero,
        Self::Digits,
        Self::Wolstenholme,
        Self::RowcolFromOne,
        Self::Xy,
        Self::XyFromOne,
        Self::Alphabet,
        Self::Pddl,
    ];

    /// The name used in options.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Algebraic => "algebraic",
            Self::Letters => "letters",
            Self::Pairs => "pairs",
            Self::Rowcol => "rowcol",
            Self::Numbers => "numbers",
            Self::NumbersFromZero => "numbers-from-zero",
            Self::Digits => "digits",
            Self::Wolstenholme => "wolstenholme",
            Self::RowcolFromOne => "rowcol-from-one",
            Self::Xy => "xy",
            Self::XyFromOne => "xy-from-one",
            Self::Alphabet => "alphabet",
            Self::Pddl => "pddl",
        }
    }

    /// Whether the notation has a name for each hole and jump of a board.
    pub fn suits(self, board: &Board) -> bool {
        if board.lattice().is_none() {
            return self == Self::Algebraic;
        }
        match self {
            Self::Letters | Self::Pairs => hole_names::has_letters(board),
            Self::Digits => hole_names::has_digits(board),
            Self::Wolstenholme => hole_names::has_syllables(board),
            Self::Alphabet => hole_names::has_alphabet(board),
            // The names in a plan come from its task, which a board alone does not have.
            Self::Pddl => false,
            Self::Algebraic
            | Self::Rowcol
            | Self::Numbers
            | Self::NumbersFromZero
            | Self::RowcolFromOne
            | Self::Xy
            | Self::XyFromOne => true,
        }
    }

    /// How it names a hole by two numbers, if it does.
    pub(crate) const fn coordinates(self) -> Option<Coordinates> {
        let (first, base) = match self {
            Self::Rowcol => (Axis::Row, 0),
            Self::RowcolFromOne => (Axis::Row, 1),
            Self::Xy => (Axis::Column, 0),
            Self::XyFromOne => (Axis::Column, 1),
            _ => return None,
        };
        Some(Coordinates { first, base })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

/// A way to name a hole by two numbers.
#[derive(Clone, Copy)]
pub(crate) struct Coordinates {
    pub first: Axis,
    /// The number of the top row, and of the left column.
    pub base: i32,
}

impl Coordinates {
    pub const fn cell(self, first: i32, second: i32) -> Cell {
        match self.first {
            Axis::Row => Cell::new(second - self.base, first - self.base),
            Axis::Column => Cell::new(first - self.base, second - self.base),
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
