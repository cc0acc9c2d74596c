//! Writes a list of jumps as moves, in any notation that suits the board.

use pegsol_rules::{Board, Cell, Goal, Hole, Jump, Problem};

use crate::error::Error;
use crate::hole_names::{self, DIRECTIONS};
use crate::move_notation::Notation;
use crate::moves::spelling::require_suitable;

/// The whole list of some jumps that are played from the start of `problem`.
pub fn write(problem: &Problem, jumps: &[Jump], notation: Notation) -> Result<String, Error> {
    let moves = write_each(problem.board(), jumps, notation)?;
    Ok(match notation {
        Notation::Pairs => pairs_header(problem).unwrap_or_default() + &moves.join(","),
        Notation::Rowcol => format!("[{}]", moves.join(", ")),
        _ => moves.join(" "),
    })
}

/// The text of each move.
pub fn write_each(board: &Board, jumps: &[Jump], notation: Notation) -> Result<Vec<String>, Error> {
    require_suitable(notation, board)?;
    let moves = pegsol_rules::moves(jumps);
    Ok(moves
        .map(|jumps| write_move(board, jumps, notation))
        .collect())
}

/// The text of one move, which is one or more jumps.
pub(crate) fn write_move(board: &Board, jumps: &[Jump], notation: Notation) -> String {
    let name = |hole| hole_name(board, hole, notation);
    let each_jump = |link: &str| -> Vec<String> {
        jumps
            .iter()
            .map(|jump| name(jump.from) + link + &name(jump.to))
            .collect()
    };
    match notation {
        Notation::Algebraic => {
            let mut text = name(jumps[0].from);
            for &jump in jumps {
                board
                    .jump_name(jump)
                    .write_landing(&mut text)
                    .expect("a string takes any text");
            }
            text
        }
        Notation::Pairs => each_jump("").join(","),
        Notation::Rowcol => each_jump("-").join(", "),
        Notation::Xy => each_jump("-").join(" "),
        Notation::Wolstenholme => {
            let directions: String = jumps
                .iter()
                .filter_map(|&jump| direction(board, jump))
                .collect();
            name(jumps[0].from) + &directions
        }
        _ => {
            let mut names = vec![name(jumps[0].from)];
            names.extend(jumps.iter().map(|jump| name(jump.to)));
            names.join("-")
        }
    }
}

pub(crate) fn hole_name(board: &Board, hole: Hole, notation: Notation) -> String {
    let cell = board.cell(hole);
    let Cell { row, column } = cell;
    match notation {
        Notation::Algebraic | Notation::Pddl => board.name(hole).to_string(),
        Notation::Letters | Notation::Pairs => hole_names::letter(cell)
            .map(String::from)
            .unwrap_or_default(),
        Notation::Rowcol => format!("{row}:{column}"),
        Notation::RowcolFromOne => format!("({},{})", row + 1, column + 1),
        Notation::Xy => format!("{column},{row}"),
        Notation::XyFromOne => format!("({},{})", column + 1, row + 1),
        Notation::Alphabet => hole_names::alphabet_letter(hole).into(),
        Notation::Numbers => (hole.index() + 1).to_string(),
        Notation::NumbersFromZero => hole.index().to_string(),
        Notation::Digits => format!("{}{}", column + 1, row + 1),
        Notation::Wolstenholme => hole_names::syllable(cell),
    }
}

/// Wolstenholme's letter for the direction of a jump.
fn direction(board: &Board, jump: Jump) -> Option<char> {
    let from = board.cell(jump.from);
    let to = board.cell(jump.to);
    let &(letter, _) = DIRECTIONS
        .iter()
        .find(|&&(_, step)| from.step(step, 2) == to)?;
    Some(letter)
}

/// The `start:finish=` before a list of pairs, if the problem has one vacancy and one finish.
fn pairs_header(problem: &Problem) -> Option<String> {
    let board = problem.board();
    let Goal::Exact(finish) = problem.goal() else {
        return None;
    };
    let vacancies = board.cells(board.complement(problem.start()));
    let (&[vacancy], &[finish]) = (&vacancies[..], &board.cells(finish)[..]) else {
        return None;
    };
    let vacancy = hole_names::letter(vacancy)?;
    let finish = hole_names::letter(finish)?;
    Some(format!("{vacancy}:{finish}="))
}
