//! A solution in steps that can be remembered.

use pegsol_api::{Package, TeachAnswer};

use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::error::Error;
use crate::model::{Board, Jump, Position};
use crate::problem::Problem;
use crate::verdict::Verdict;

/// A solution that is made of purges, as far as it can be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// The solution, or why there is none.
    pub verdict: Verdict,
    /// The steps of that solution.
    pub steps: Vec<Step>,
}

/// A purge, or some plain jumps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// Which purge it is, if it is one.
    pub purge: Option<Purge>,
    /// Its jumps.
    pub jumps: Vec<Jump>,
    /// The pegs that are gone after it.
    pub removes: Position,
    /// The holes that a purge uses and leaves as they were.
    pub catalyst: Position,
}

/// A few jumps that remove a package of pegs and change nothing else. It goes by the package's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Purge {
    /// The ends of a line of four.
    Two,
    /// Three in a line.
    Three,
    /// Two lines of three that meet, without the hole where they do.
    Four,
    /// Two by three.
    Block,
    /// Arms of three and four that share their corner.
    L,
    /// A triangle of three or of six, on the triangular lattice.
    Triangle,
    /// Six in another shape.
    Six,
}

impl Analysis {
    /// Finds a solution that is easy to remember.
    pub fn teach(&mut self, problem: &Problem, budget: &Budget) -> Lesson {
        let board = problem.board();
        let answer = self.session.teach(&problem.rules, None, &budget.start());
        let verdict = answer.verdict.as_ref().expect("no game was given");
        Lesson {
            verdict: Verdict::new(board, verdict),
            steps: steps(board, &answer),
        }
    }

    /// Splits a game into purges and plain jumps. The game need not win.
    ///
    /// # Errors
    ///
    /// Fails if a jump is illegal.
    pub fn steps_of(&mut self, problem: &Problem, game: &[Jump]) -> Result<Vec<Step>, Error> {
        let jumps = problem.check_game(game)?;
        let context = Default::default();
        let answer = self.session.teach(&problem.rules, Some(&jumps), &context);
        Ok(steps(problem.board(), &answer))
    }
}

fn steps(board: &Board, answer: &TeachAnswer) -> Vec<Step> {
    let mut steps = Vec::new();
    for step in answer.steps.iter().map(|described| &described.step) {
        steps.push(Step {
            purge: step.package.map(purge_of),
            jumps: board.wrap_jumps(&step.jumps),
            removes: Position(step.removes),
            catalyst: Position(step.catalyst),
        });
    }
    steps
}

const fn purge_of(package: Package) -> Purge {
    match package {
        Package::Two => Purge::Two,
        Package::Three => Purge::Three,
        Package::Four => Purge::Four,
        Package::Block => Purge::Block,
        Package::L => Purge::L,
        Package::Triangle => Purge::Triangle,
        Package::Six => Purge::Six,
    }
}
