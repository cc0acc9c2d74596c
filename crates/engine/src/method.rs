//! The questions that the engine can be asked, and the trait of the methods that answer them.
//!
//! | Question | Beams | Proofs | Breadth-first search | Sweep |
//! |---|---|---|---|---|
//! | [`Decide`] | if it can be solved | if it cannot | yes | yes |
//! | [`CountPositions`] | | | yes | yes |
//! | [`ListPositions`] | | | yes | yes |
//! | [`FindWinning`] | | | yes | yes |
//!
//! Two more methods only decide: `clearing` if a large board can be cleared, and `row` on one row.
//!
//! A method knows nothing of the others. The planner decides which of them runs, and when.

use std::ops::{ControlFlow, RangeInclusive};

use pegsol_rules::{Position, Problem, Symmetry};
use serde::{Deserialize, Serialize};

use crate::answer::{Counting, Decision, Layer};
use crate::context::Context;
use crate::runtime::{Budget, Interrupt, Limit};

/// A way to answer questions of type `Q`.
pub trait Method<Q: Question> {
    /// Works on a question until it has the answer, or is interrupted.
    ///
    /// It must reserve its memory from the context's budget, count its work there, and check the
    /// budget often. Its answer must not depend on the number of threads.
    fn answer(&mut self, question: &mut Q, context: &Context) -> Result<Q::Answer, Interrupt>;
}

/// Something that is asked about a problem.
pub trait Question {
    type Answer;

    fn problem(&self) -> &Problem;

    fn kind(&self) -> QuestionKind;

    /// The symmetries that do not change the answer, the identity first.
    fn symmetries(&self) -> Vec<Symmetry> {
        self.kind().symmetries(self.problem())
    }
}

/// A question without its problem, as plain data that can be sent to other ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuestionKind {
    Decide,
    /// Counting or listing positions.
    Census(Counting),
    FindWinning,
}

impl QuestionKind {
    /// Panics if the question needs them all, and [`Counting::symmetries`] has none to give.
    pub fn symmetries(self, problem: &Problem) -> Vec<Symmetry> {
        match self {
            Self::Census(counting) => counting
                .symmetries(problem)
                .expect("the caller has checked"),
            Self::Decide | Self::FindWinning => problem.symmetries(),
        }
    }

    /// Whether the symmetries are part of the question, so that a method must use them all.
    pub fn needs_all_symmetries(self) -> bool {
        matches!(self, Self::Census(Counting { symmetry: true, .. }))
    }
}

/// Can the problem be solved? A method that cannot tell in this turn answers `None`.
pub struct Decide<'a> {
    pub problem: &'a Problem,
}

impl Question for Decide<'_> {
    type Answer = Option<Decision>;

    fn problem(&self) -> &Problem {
        self.problem
    }

    fn kind(&self) -> QuestionKind {
        QuestionKind::Decide
    }
}

/// How many positions are there after each number of jumps?
pub struct CountPositions<'a> {
    pub problem: &'a Problem,
    pub counting: Counting,
    /// The first layers, as far as an interrupted method has finished them.
    pub finished: Vec<Layer>,
}

impl<'a> CountPositions<'a> {
    pub fn new(problem: &'a Problem, counting: Counting) -> Self {
        Self {
            problem,
            counting,
            finished: Vec::new(),
        }
    }

    /// Keeps the layers of a method that was interrupted, unless another one got further.
    pub fn keep_partial(&mut self, layers: Vec<Layer>) {
        if layers.len() > self.finished.len() {
            self.finished = layers;
        }
    }
}

impl Question for CountPositions<'_> {
    type Answer = Vec<Layer>;

    fn problem(&self) -> &Problem {
        self.problem
    }

    fn kind(&self) -> QuestionKind {
        QuestionKind::Census(self.counting)
    }
}

/// Is shown positions one by one, until it breaks.
pub type Visit<'a> = &'a mut dyn FnMut(Position) -> ControlFlow<()>;

/// Which are the positions after so many jumps? The answer is shown to `visit`.
pub struct ListPositions<'a, 'v> {
    pub problem: &'a Problem,
    pub counting: Counting,
    /// At most the number of pegs at the start.
    pub jumps: usize,
    pub visit: Visit<'v>,
}

impl Question for ListPositions<'_, '_> {
    type Answer = ();

    fn problem(&self) -> &Problem {
        self.problem
    }

    fn kind(&self) -> QuestionKind {
        QuestionKind::Census(self.counting)
    }
}

/// Which positions lie on a solution: can arise from the start, and can reach the goal?
pub struct FindWinning<'a> {
    pub problem: &'a Problem,
}

impl Question for FindWinning<'_> {
    type Answer = Box<dyn PositionSet>;

    fn problem(&self) -> &Problem {
        self.problem
    }

    fn kind(&self) -> QuestionKind {
        QuestionKind::FindWinning
    }
}

/// A set of positions of one class, in whatever form its method has made it.
pub trait PositionSet: Send + Sync {
    /// Whether the set holds the position with these words, which must have the set's class.
    ///
    /// If the set was made with a disk to spill to, call [`PositionSet::fetch`] first.
    fn contains_words(&self, words: &[u64]) -> bool;

    /// The number of solutions and the chance that random play finds one, if the set has a quick
    /// way of its own to count them. It must be the set of the positions that lie on a solution.
    fn count_solutions(
        &self,
        _problem: &Problem,
        _context: &Context,
    ) -> Result<Option<(u128, f64)>, Limit> {
        Ok(None)
    }

    /// Brings the positions with so many pegs into memory, and gives the set in which to look for
    /// them. With `None` they are in memory already, and this set serves.
    fn fetch(
        &self,
        _pegs: RangeInclusive<usize>,
        _budget: &Budget,
    ) -> Result<Option<Box<dyn PositionSet + '_>>, Limit> {
        Ok(None)
    }
}
