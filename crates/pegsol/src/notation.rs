//! The ways to write moves.

use std::fmt;
use std::str::FromStr;

use pegsol_notation::moves;
use pegsol_notation::text::quote;

use crate::error::Error;

/// A way to write moves. It is parsed from its name on the command line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
    /// The plan of a planning task. Only the [`Reading`](crate::Reading) of that task can write it.
    Pddl,
}

/// Each notation with its internal counterpart.
const COUNTERPARTS: [(Notation, moves::Notation); moves::Notation::ALL.len()] = [
    (Notation::Algebraic, moves::Notation::Algebraic),
    (Notation::Letters, moves::Notation::Letters),
    (Notation::Pairs, moves::Notation::Pairs),
    (Notation::Rowcol, moves::Notation::Rowcol),
    (Notation::Numbers, moves::Notation::Numbers),
    (Notation::NumbersFromZero, moves::Notation::NumbersFromZero),
    (Notation::Digits, moves::Notation::Digits),
    (Notation::Wolstenholme, moves::Notation::Wolstenholme),
    (Notation::RowcolFromOne, moves::Notation::RowcolFromOne),
    (Notation::Xy, moves::Notation::Xy),
    (Notation::XyFromOne, moves::Notation::XyFromOne),
    (Notation::Alphabet, moves::Notation::Alphabet),
    (Notation::Pddl, moves::Notation::Pddl),
];

impl Notation {
    pub(crate) fn to_internal(self) -> moves::Notation {
        let pair = COUNTERPARTS.iter().find(|(public, _)| *public == self);
        pair.expect("each notation has a counterpart").1
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        for (public, internal) in COUNTERPARTS {
            if internal.name().eq_ignore_ascii_case(name) {
                return Ok(public);
            }
        }
        let known = moves::Notation::ALL.map(moves::Notation::name).join(", ");
        let message = format!("there is no notation {}; there are {known}", quote(name));
        Err(Error::bad_input(message))
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_internal().fmt(f)
    }
}
