//! Pieces of English sentences.

use std::fmt::Display;

use pegsol_notation::Naming;
use pegsol_rules::{Goal, Illegal, Jump, JumpName, Name, Problem, move_count};

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A count with its noun: `1 jump`, `1,200 jumps`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// `a, b and c`, with `conjunction` before the last. A long list is cut short.
pub fn list(items: &[impl Display], conjunction: &str) -> String {
    const MAX_NAMED: usize = 16;
    let mut names: Vec<String> = items.iter().map(ToString::to_string).collect();
    // To write "1 more" would save nothing.
    if names.len() > MAX_NAMED + 1 {
        names.truncate(MAX_NAMED);
        names.push(format!("{} more", items.len() - MAX_NAMED));
    }
    match names.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

/// What a problem asks for: `one peg, on d4`.
pub fn goal(problem: &Problem) -> String {
    named_goal(problem.goal(), &Naming::usual(problem.board()))
}

/// The same, in any notation.
pub fn named_goal(goal: Goal, naming: &Naming) -> String {
    let names = naming.holes(goal.holes());
    let holes = list(&names, "and");
    match (goal, names.len()) {
        (Goal::Any, _) => "one peg, anywhere".into(),
        (Goal::Exact(_), 0) => "no pegs".into(),
        (Goal::Exact(_), 1) => format!("one peg, on {holes}"),
        (Goal::Exact(_), _) => format!("pegs on {holes} alone"),
        (Goal::Reach(_), 0) => "any position".into(),
        (Goal::Reach(_), 1) => format!("a peg on {holes}, whatever else is left"),
        (Goal::Reach(_), _) => format!("pegs on {holes}, whatever else is left"),
    }
}

/// Both counts, because people mix them up: `31 jumps (18 moves)`.
pub fn game_length(jumps: &[Jump]) -> String {
    let moves = count(move_count(jumps), "move");
    format!("{} ({moves})", count(jumps.len(), "jump"))
}

/// Some holes, of which any will do: `d1, a4 or d7`.
pub fn any_of(holes: &[Name], naming: &Naming) -> String {
    let names: Vec<String> = holes.iter().map(|&hole| naming.rename(hole)).collect();
    list(&names, "or")
}

/// Some jumps, with spaces between them.
pub fn jump_list(jumps: &[JumpName], naming: &Naming) -> String {
    let names: Vec<String> = jumps.iter().map(|&jump| naming.rename_jump(jump)).collect();
    names.join(" ")
}

/// Why a jump cannot be played.
pub fn illegal(illegal: Illegal, naming: &Naming) -> String {
    let sentence = illegal.to_string();
    let (Illegal::NoPeg(hole) | Illegal::NothingToTake(hole) | Illegal::Occupied(hole)) = illegal
    else {
        return sentence;
    };
    sentence.replacen(&hole.to_string(), &naming.rename(hole), 1)
}

/// Makes a message that may hold a user's text fit to print. Control characters become spaces, and
/// the middle of a long message is left out.
pub fn shortened(message: &str) -> String {
    const MAX_LENGTH: usize = 200;
    const HEAD: usize = 80;
    const TAIL: usize = 100;
    let printable = message.replace(char::is_control, " ");
    let mut characters: Vec<char> = printable.chars().collect();
    if characters.len() > MAX_LENGTH {
        characters.splice(HEAD..characters.len() - TAIL, ['…']);
    }
    characters.into_iter().collect()
}
