//! Why a problem is impossible.

use std::fmt;

use pegsol_engine::{ProofKind, Refutation};
use pegsol_notation::Naming;
use pegsol_rules::proof::Proof;
use pegsol_rules::{Goal, MarkedPeg, Name, Position, Problem};

use super::advice::Advice;
use crate::text::{self, Cause};

/// Why a problem is impossible. It is displayed in English.
#[derive(Clone, Debug)]
pub struct Reason {
    kind: ProofKind,
    /// The proof, if it is a pagoda function or one for each finish.
    pub(crate) pagoda: Option<Proof>,
    /// The size of an integer proof. The proof itself is long, and `prove` gives it.
    pub(crate) nodes: Option<usize>,
    problem: Box<Problem>,
    /// Whether it speaks for every single vacancy, of which `problem` is the first.
    covers_all_vacancies: bool,
    has_marked_pegs: bool,
    finishes: Vec<Name>,
    starts: Vec<Name>,
    advice: Option<Box<Advice>>,
}

impl Reason {
    /// The kind of argument, as in the command line's JSON: `"class"`, `"pagoda"`, `"integer"` or
    /// `"search"`.
    pub const fn kind(&self) -> &'static str {
        self.kind.name()
    }

    /// The holes, other than the goal's, on which the class allows a last peg.
    pub fn finishes(&self) -> &[Name] {
        &self.finishes
    }

    /// If the start has one vacancy, the others from which the class allows the goal.
    pub fn starts(&self) -> &[Name] {
        &self.starts
    }

    /// What can be done instead, if that has been looked for.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_deref()
    }

    /// Adds what can be done instead.
    pub fn set_advice(&mut self, advice: Advice) {
        self.advice = Some(Box::new(advice));
    }

    /// What anyone can see to be in the way, if anything is.
    pub fn cause(&self) -> Option<Cause> {
        Cause::of(&self.problem).filter(|_| !self.covers_all_vacancies)
    }

    /// The argument alone.
    pub(crate) fn new(problem: &Problem, refutation: &Refutation) -> Self {
        let (kind, pagoda, nodes) = match refutation {
            Refutation::Class => (ProofKind::Class, None, None),
            Refutation::Proof(ProofKind::Integer, proof) => {
                (ProofKind::Integer, None, Some(proof.nodes()))
            }
            Refutation::Proof(_, proof) => (ProofKind::Pagoda, Some(proof.clone()), None),
            Refutation::Search => (ProofKind::Search, None, None),
        };
        Self {
            kind,
            pagoda,
            nodes,
            problem: Box::new(problem.clone()),
            covers_all_vacancies: false,
            has_marked_pegs: false,
            finishes: Vec::new(),
            starts: Vec::new(),
            advice: None,
        }
    }

    /// The argument that covers one problem with marked pegs, or those of every single vacancy.
    pub(crate) fn for_all(
        problems: &[Problem],
        marked: &[MarkedPeg],
        refutation: &Refutation,
    ) -> Self {
        let has_marked_pegs = !marked.is_empty();
        match problems {
            [problem] if !has_marked_pegs || *refutation != Refutation::Search => {
                Self::with_alternatives(problem, refutation)
            }
            _ => Self {
                covers_all_vacancies: problems.len() > 1,
                has_marked_pegs,
                ..Self::new(&problems[0], refutation)
            },
        }
    }

    /// The argument, with the other finishes and starts that the class allows.
    pub(crate) fn with_alternatives(problem: &Problem, refutation: &Refutation) -> Self {
        Self {
            finishes: problem.board().names(other_finishes(problem)),
            starts: problem.board().names(other_vacancies(problem)),
            ..Self::new(problem, refutation)
        }
    }

    /// What cannot be done, or the plain cause.
    pub fn headline(&self, naming: &Naming) -> String {
        if let Some(cause) = self.cause() {
            return cause.describe(&self.problem, naming);
        }
        let game = if self.has_marked_pegs {
            "game that the marked pegs allow"
        } else {
            "game"
        };
        if self.covers_all_vacancies {
            return format!("Whichever hole is empty at the start, no {game} reaches the goal.");
        }
        let goal = text::named_goal(self.problem.goal(), naming);
        format!("No {game} from this position reaches the goal: {goal}.")
    }

    /// What rules the goal out, as the subject of a sentence.
    pub const fn argument(&self) -> &'static str {
        match self.kind {
            ProofKind::Class => "A colouring of the holes",
            ProofKind::Pagoda => "A sum over the pegs that no jump can raise",
            ProofKind::Integer => "A count of how often each jump would have to be played",
            ProofKind::Search => "A search of every way to play",
        }
    }

    /// All of it in one paragraph.
    pub fn describe(&self, naming: &Naming) -> String {
        let mut sentences = Vec::new();
        if self.cause().is_some() || self.covers_all_vacancies || self.has_marked_pegs {
            sentences.push(self.headline(naming));
        } else {
            let goal = text::named_goal(self.problem.goal(), naming);
            sentences.push(format!("{} rules out the goal: {goal}.", self.argument()));
            // These may be impossible too, so they are told as part of the argument, and not as advice.
            if self.kind == ProofKind::Class && self.advice.is_none() && !self.finishes.is_empty() {
                let holes = text::any_of(&self.finishes, naming);
                sentences.push(format!("It rules out all but a last peg on {holes}."));
            }
        }
        sentences.extend(
            self.advice
                .iter()
                .flat_map(|advice| advice.sentences(naming)),
        );
        sentences.join(" ")
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(&Naming::usual(self.problem.board())))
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
