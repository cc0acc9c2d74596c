//! Sets out a proof by class: colourings of the diagonals, and sets of holes of fixed parity.
//!
//! ```text
//!   A B C A      Any three holes in a line have all three colours. So a jump changes
//!   B C A B      the number of pegs on each colour by one, and the three counts change
//!   C A B C      between even and odd together.
//! ```
//!
//! When the goal is one peg anywhere, each figure rules out some holes for that peg, until none is
//! left.

use pegsol_rules::{Goal, Position, Problem};

use super::figure::{Facts, Figure, marks};
use super::phrases::count;

const COLOUR_NAMES: [&str; 3] = ["A", "B", "C"];

/// Makes the figures of one proof in turn.
pub struct ClassFigures<'a> {
    problem: &'a Problem,
    /// What its start is called.
    position: &'a str,
    /// The holes for a last peg that no figure has ruled out yet.
    finishes: Position,
}

impl<'a> ClassFigures<'a> {
    pub fn new(problem: &'a Problem, position: &'a str) -> Self {
        Self {
            problem,
            position,
            finishes: problem.board().full(),
        }
    }

    pub fn colouring(&mut self, colours: [Position; 3]) -> Figure {
        let counts = |pegs: Position| colours.map(|colour| (colour & pegs).len());
        let start = counts(self.problem.start());
        let odd_colour = odd_one_out(start);

        let other = if self.has_ruled_out_any() {
            "other "
        } else {
            ""
        };
        let before = format!(
            "Colour the {other}diagonals A, B and C in turn, \
             so that any three holes in a line have all three colours."
        );
        let invariant = match odd_colour {
            None => "they are always all even or all odd".into(),
            Some(colour) => format!(
                "{} is always odd when the other two are even, and even when they are odd",
                COLOUR_NAMES[colour]
            ),
        };
        let conclusion = match (self.problem.goal(), odd_colour) {
            (Goal::Any, None) => {
                self.finishes = Position::EMPTY;
                "One peg makes one count odd and two even. So one peg can never be left.".into()
            }
            (Goal::Any, Some(colour)) => {
                self.confine_last_peg(colours[colour], &format!("on {}", COLOUR_NAMES[colour]))
            }
            (goal, _) => format!(
                "But the goal has {}, so it can never be reached.",
                pegs_on_colours(counts(goal.holes()))
            ),
        };
        let after = format!(
            "Count the pegs: {} has {}. A jump takes a peg from two colours and gives one to the third, \
             so all three counts change between even and odd together: {invariant}. {conclusion}",
            self.position,
            pegs_on_colours(start)
        );

        let colour_name = |hole| match colours.iter().position(|colour| colour.contains(hole)) {
            Some(colour) => COLOUR_NAMES[colour],
            None => "",
        };
        Figure {
            finish: None,
            facts: Facts::Colouring { start },
            marks: marks(self.problem.board(), colour_name),
            before,
            after,
        }
    }

    pub fn parity(&mut self, set: Position) -> Figure {
        let board = self.problem.board();
        let start = (set & self.problem.start()).len();
        let is_odd = start % 2 == 1;
        let conclusion = match self.problem.goal() {
            Goal::Any if is_odd => self.confine_last_peg(set, "on a marked hole"),
            Goal::Any => self.confine_last_peg(board.complement(set), "off the marked holes"),
            goal => format!(
                "But the goal has {} there, so it can never be reached.",
                (set & goal.holes()).len()
            ),
        };
        let position = self.position;
        let parity = if is_odd { "odd" } else { "even" };
        Figure {
            finish: None,
            facts: Facts::Parity { start },
            marks: marks(board, |hole| if set.contains(hole) { "X" } else { "" }),
            before: "Any three holes in a line hold two of the holes marked X, or none.".into(),
            after: format!(
                "Count the pegs on them: {position} has {start}. A jump changes that by an even number, \
                 so it stays {parity}. {conclusion}"
            ),
        }
    }

    fn has_ruled_out_any(&self) -> bool {
        self.finishes != self.problem.board().full()
    }

    /// Rules out all holes but `allowed`, which `place` describes, and says what follows.
    fn confine_last_peg(&mut self, allowed: Position, place: &str) -> String {
        let follows_another = self.has_ruled_out_any();
        self.finishes = self.finishes & allowed;
        if !self.finishes.is_empty() {
            format!("So a last peg must stand {place}.")
        } else if follows_another {
            format!(
                "So a last peg must stand {place} too. \
                 No hole does both, so one peg can never be left."
            )
        } else {
            "So one peg can never be left.".into()
        }
    }
}

/// The colour whose count has another parity than the other two.
fn odd_one_out(counts: [usize; 3]) -> Option<usize> {
    match counts.map(|count| count % 2) {
        [1, 0, 0] | [0, 1, 1] => Some(0),
        [0, 1, 0] | [1, 0, 1] => Some(1),
        [0, 0, 1] | [1, 1, 0] => Some(2),
        _ => None,
    }
}

fn pegs_on_colours([a, b, c]: [usize; 3]) -> String {
    format!("{} on A, {b} on B and {c} on C", count(a, "peg"))
}
