//! Whether a problem can be solved, with a solution or a reason.

use std::fmt;

use crate::limit::Limit;
use crate::model::{Board, Jump, Position};

/// Whether a problem can be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can. The rules have replayed the solution.
    Solved(Solution),
    /// It cannot, by a proof or an exhaustive search.
    Impossible(Reason),
    /// The budget ran out first.
    Unknown(Limit),
}

impl Verdict {
    pub(crate) fn new(board: &Board, verdict: &pegsol_api::Verdict) -> Self {
        match verdict {
            pegsol_api::Verdict::Solved(solution) => Self::Solved(Solution::new(board, solution)),
            pegsol_api::Verdict::Impossible(reason) => Self::Impossible(Reason::new(board, reason)),
            &pegsol_api::Verdict::Unknown(limit) => Self::Unknown(Limit::new(limit)),
        }
    }

    /// The solution, if there is one.
    pub const fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            _ => None,
        }
    }
}

/// Jumps that reach the goal. It is displayed as its moves: `d2-d4 f3-d3-b3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    jumps: Vec<Jump>,
    lower_bound: Option<usize>,
}

impl Solution {
    pub(crate) fn new(board: &Board, solution: &pegsol_api::Solution) -> Self {
        Self {
            jumps: board.wrap_jumps(solution.jumps()),
            lower_bound: solution.lower_bound(),
        }
    }

    /// Its jumps, in order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// Its moves. A move is one or more jumps in a row by the same peg.
    pub fn moves(&self) -> impl Iterator<Item = &[Jump]> {
        let is_same_peg = |earlier: &Jump, later: &Jump| earlier.landing() == later.origin();
        self.jumps.chunk_by(is_same_peg)
    }

    /// Its number of moves.
    pub fn move_count(&self) -> usize {
        self.moves().count()
    }

    /// If the fewest moves were asked for: no solution has fewer than this. One with as few is
    /// proved shortest.
    pub fn lower_bound(&self) -> Option<usize> {
        self.lower_bound
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, jumps) in self.moves().enumerate() {
            let space = if index == 0 { "" } else { " " };
            write!(f, "{space}{}", jumps[0].name.from)?;
            for jump in jumps {
                jump.name.write_landing(f)?;
            }
        }
        Ok(())
    }
}

/// Why a problem is impossible. It is displayed in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reason {
    kind: &'static str,
    text: String,
    /// The box keeps a verdict small.
    allowed: Box<Allowed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Allowed {
    finishes: Position,
    starts: Position,
}

impl Reason {
    pub(crate) fn new(board: &Board, reason: &pegsol_api::Reason) -> Self {
        Self {
            kind: reason.kind(),
            text: reason.to_string(),
            allowed: Box::new(Allowed {
                finishes: board.holes_named(reason.finishes()),
                starts: board.holes_named(reason.starts()),
            }),
        }
    }

    /// The kind of argument, as in the command line's JSON: `"class"`, `"pagoda"`, `"integer"` or
    /// `"search"`.
    pub const fn kind(&self) -> &'static str {
        self.kind
    }

    /// The holes, other than the goal's, on which the class allows a last peg. They may be
    /// impossible for another reason: [`Analysis::advise`](crate::Analysis::advise) tries them.
    pub fn finishes(&self) -> Position {
        self.allowed.finishes
    }

    /// If the start has one vacancy, the others from which the class allows the goal. They may be
    /// impossible for another reason: [`Analysis::advise`](crate::Analysis::advise) tries them.
    pub fn starts(&self) -> Position {
        self.allowed.starts
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
