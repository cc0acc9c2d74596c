//! Reads one word, in a given notation, as the holes and directions that it spells.

use pegsol_rules::{Board, Cell};

use crate::error::Fault;
use crate::hole_names;
use crate::move_notation::Notation;
use crate::moves::directions::{self, Step};
use crate::moves::tokens::split_runs;

/// Fails unless the notation has a name for each hole and jump of the board.
pub(crate) fn require_suitable(notation: Notation, board: &Board) -> Result<(), Fault> {
    if !notation.suits(board) {
        return Err(Fault::UnfitNotation {
            notation: notation.name(),
        });
    }
    Ok(())
}

/// The holes that a peg visits, and then the directions in which it goes on.
#[derive(Default)]
pub(super) struct Spelt {
    pub holes: Vec<Cell>,
    pub directions: Vec<Step>,
}

/// Reads a word in Latin letters, such as `d2`, `d2xd4`, `d2R`, `ex` or `HILL`.
pub(super) fn read_word(word: &str, notation: Notation, board: &Board) -> Option<Spelt> {
    let holes = match notation {
        Notation::Algebraic => return read_algebraic(word),
        Notation::Wolstenholme => return read_wolstenholme(word),
        Notation::Letters => vec![hole_names::from_letter(word)?],
        Notation::Pairs if word.len() == 2 => read_letters(word, hole_names::from_letter)?,
        Notation::Alphabet if word.len() == 1 || is_capitals(word) => {
            read_letters(word, |letter| hole_names::from_alphabet(letter, board))?
        }
        _ => return None,
    };
    Some(Spelt {
        holes,
        ..Spelt::default()
    })
}

/// Whether some notation, on some board, may have this word in a move.
pub(super) fn may_be_name(word: &str) -> bool {
    word.contains(char::is_numeric)
        || word.len() == 1
        || is_capitals(word)
        || (word.len() == 2 && read_letters(word, hole_names::from_letter).is_some())
        || read_wolstenholme(word).is_some_and(|spelt| !spelt.directions.is_empty())
}

/// Whether a word may be the letters of one jump, as `DA` and `DBA` are.
fn is_capitals(word: &str) -> bool {
    word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_uppercase())
}

fn read_letters(word: &str, read: impl Fn(&str) -> Option<Cell>) -> Option<Vec<Cell>> {
    word.split_inclusive(|_| true).map(read).collect()
}

fn read_algebraic(word: &str) -> Option<Spelt> {
    let mut spelt = Spelt::default();
    for runs in split_runs(word).chunks(2) {
        let &[mut letters, digits] = runs else {
            spelt.directions = directions::of_initials(runs[0])?;
            break;
        };
        // An `x` joins two names, unless it is the only letter and so the name of a column.
        if !spelt.holes.is_empty() && letters.len() > 1 {
            letters = letters.strip_prefix(['x', 'X']).unwrap_or(letters);
        }
        spelt
            .holes
            .push(Cell::from_name(&format!("{letters}{digits}"))?);
    }
    (!spelt.holes.is_empty()).then_some(spelt)
}

/// Reads a syllable and then directions, such as `HILL`: from `HI`, jump left twice.
fn read_wolstenholme(word: &str) -> Option<Spelt> {
    let (syllable, initials) = word.split_at_checked(2)?;
    let mut spelt = Spelt::default();
    spelt.holes.push(hole_names::from_syllable(syllable)?);
    for initial in initials.chars() {
        let &(_, step) = hole_names::DIRECTIONS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&initial))?;
        spelt.directions.push(step);
    }
    Some(spelt)
}
