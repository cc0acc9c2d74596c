//! The conditions that `solve` and `table` may set on a game, besides its goal: marked pegs.

use pegsol_notation::read_holes;
use pegsol_notation::text::quote;
use pegsol_rules::{Board, Hole, MarkedPeg, Position};

use crate::error::Error;

/// The texts of the command line's options of the same names.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Conditions {
    /// The pegs that are never taken, each perhaps with a colon and the hole on which it must end.
    pub marked: Option<String>,
    /// One more such peg, which stands still until the last move, and makes it.
    pub watch: Option<String>,
}

impl Conditions {
    /// The marked pegs, which must be among `pegs`.
    pub(super) fn read(&self, board: &Board, pegs: Position) -> Result<Vec<MarkedPeg>, Error> {
        let mut marked = Vec::new();
        if let Some(text) = &self.marked {
            for item in split_list(text) {
                add(read_peg(item, "marked", board, pegs)?, &mut marked, board)?;
            }
            if marked.is_empty() {
                return Err(Error::NotOnePeg {
                    option: "marked",
                    text: quote(text),
                });
            }
        }
        if let Some(text) = &self.watch {
            let mut peg = read_peg(text, "watch", board, pegs)?;
            peg.is_on_watch = true;
            // The peg on the watch may have been given its finish among the marked pegs.
            if peg.finish.is_none()
                && let Some(index) = marked.iter().position(|other| other.start == peg.start)
            {
                peg.finish = marked.remove(index).finish;
            }
            add(peg, &mut marked, board)?;
        }
        Ok(marked)
    }
}

/// The items between commas and blanks. Those within brackets, as in `(3, 3)`, part nothing.
fn split_list(text: &str) -> Vec<&str> {
    let mut is_in_brackets = false;
    let parts_items = |character: char| {
        match character {
            '(' => is_in_brackets = true,
            ')' => is_in_brackets = false,
            _ => {}
        }
        !is_in_brackets && (character == ',' || character.is_whitespace())
    };
    text.split(parts_items)
        .filter(|item| !item.is_empty())
        .collect()
}

/// Reads `a4`, or `a4:g4`.
fn read_peg(
    text: &str,
    option: &'static str,
    board: &Board,
    pegs: Position,
) -> Result<MarkedPeg, Error> {
    let read_hole = |name: &str| {
        let holes = read_holes(name, board)
            .map_err(Error::within(option))?
            .holes;
        match Vec::from_iter(holes.iter())[..] {
            [hole] => Ok::<Hole, Error>(hole),
            _ => Err(Error::NotOnePeg {
                option,
                text: quote(text),
            }),
        }
    };
    let (start, finish) = match text.split_once(':') {
        Some((start, finish)) => (read_hole(start)?, Some(read_hole(finish)?)),
        None => (read_hole(text)?, None),
    };
    if !pegs.contains(start) {
        return Err(Error::NoPegToMark {
            option,
            hole: board.name(start),
        });
    }
    Ok(MarkedPeg {
        start,
        finish,
        is_on_watch: false,
    })
}

fn add(peg: MarkedPeg, marked: &mut Vec<MarkedPeg>, board: &Board) -> Result<(), Error> {
    for other in marked.iter() {
        if other.start == peg.start {
            return Err(Error::MarkedTwice {
                hole: board.name(peg.start),
            });
        }
        if let Some(finish) = peg.finish
            && other.finish == peg.finish
        {
            return Err(Error::SharedFinish {
                hole: board.name(finish),
            });
        }
    }
    marked.push(peg);
    Ok(())
}
