//! Why a problem is impossible, and what might work instead.

use std::fmt;

use pegsol_engine::{ProofKind, Refutation};
use pegsol_rules::proof::Proof;
use pegsol_rules::{Goal, MarkedPeg, Name, Position, Problem};

use crate::text;

/// Why a problem is impossible. It is displayed in English.
#[derive(Clone, Debug)]
pub struct Reason {
    kind: &'static str,
    /// The proof, if it is a pagoda function or one for each finish.
    pub(crate) pagoda: Option<Proof>,
    /// The size of an integer proof. The proof itself is long, and `prove` gives it.
    pub(crate) nodes: Option<usize>,
    finishes: Vec<Name>,
    starts: Vec<Name>,
    text: String,
}

impl Reason {
    /// The kind of argument, as in the command line's JSON: `"class"`, `"pagoda"`, `"integer"` or
    /// `"search"`.
    pub const fn kind(&self) -> &'static str {
        self.kind
    }

    /// The holes, other than the goal's, on which the class allows a last peg.
    pub fn finishes(&self) -> &[Name] {
        &self.finishes
    }

    /// If the start has one vacancy, the others from which the class allows the goal.
    pub fn starts(&self) -> &[Name] {
        &self.starts
    }

    /// The argument alone.
    pub(crate) fn new(problem: &Problem, refutation: &Refutation) -> Self {
        let saying = |kind, sentence: &str| Self {
            kind,
            pagoda: None,
            nodes: None,
            finishes: Vec::new(),
            starts: Vec::new(),
            text: format!("{sentence}: {}.", text::goal(problem)),
        };
        match refutation {
            Refutation::Class => saying(
                "class",
                "No jump changes a position's class, and the start's class rules out the goal",
            ),
            Refutation::Proof(ProofKind::Integer, proof) => Self {
                nodes: Some(proof.nodes()),
                ..saying(
                    "integer",
                    "No whole numbers of jumps, in any order, add up to the goal",
                )
            },
            Refutation::Proof(_, proof) => Self {
                pagoda: Some(proof.clone()),
                ..saying(
                    "pagoda",
                    "The holes can be weighed so that no jump gains weight, \
                     and the start is too light for the goal",
                )
            },
            Refutation::Search => saying(
                "search",
                "Every way to play was tried, and none reaches the goal",
            ),
        }
    }

    /// The argument that covers one problem with marked pegs, or those of every single vacancy.
    pub(crate) fn for_all(
        problems: &[Problem],
        marked: &[MarkedPeg],
        refutation: &Refutation,
    ) -> Self {
        let has_marked_pegs = !marked.is_empty();
        let text = match (problems, refutation) {
            ([problem], Refutation::Search) if has_marked_pegs => format!(
                "Every way to play that the marked pegs allow was tried, and none reaches the goal: {}.",
                text::goal(problem)
            ),
            ([problem], _) => return Self::with_advice(problem, refutation),
            (_, Refutation::Class) => "No jump changes a position's class, and the class of each start rules out the goal.".into(),
            _ if has_marked_pegs => "From no single vacancy does a game that the marked pegs allow reach the goal.".into(),
            _ => "From no single vacancy does a game reach the goal.".into(),
        };
        Self {
            text,
            ..Self::new(&problems[0], refutation)
        }
    }

    /// The argument, with the other finishes and starts that the class allows.
    pub(crate) fn with_advice(problem: &Problem, refutation: &Refutation) -> Self {
        let mut reason = Self::new(problem, refutation);
        reason.finishes = problem.board().names(other_finishes(problem));
        if !reason.finishes.is_empty() {
            let holes = text::list(&reason.finishes, "or");
            reason.text += &format!(" From this start, the class allows a last peg on {holes}.");
        }
        reason.starts = problem.board().names(other_vacancies(problem));
        if !reason.starts.is_empty() {
            let holes = text::list(&reason.starts, "or");
            reason.text += &format!(" The class allows this goal from a vacancy on {holes}.");
        }
        reason
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn other_finishes(problem: &Problem) -> Position {
    let Goal::Exact(goal) = problem.goal() else {
        return Position::EMPTY;
    };
    let allowed = Position::from_iter(problem.finishes());
    if goal.len() == 1 {
        allowed - goal
    } else {
        allowed
    }
}

fn other_vacancies(problem: &Problem) -> Position {
    let vacant = problem.board().complement(problem.start());
    if vacant.len() != 1 || matches!(problem.goal(), Goal::Reach(_)) {
        return Position::EMPTY;
    }
    Position::from_iter(problem.vacancies()) - vacant
}
