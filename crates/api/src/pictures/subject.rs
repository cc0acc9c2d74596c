//! What a library's picture shows. Its sheet is made last, once its title and its notation are known.

use pegsol_coach::split_into_steps;
use pegsol_notation::Naming;
use pegsol_notation::moves::Notation;
use pegsol_render::Sheet;
use pegsol_rules::proof::Proof;
use pegsol_rules::{Board, Jump, Problem};

use super::worksheet::{Exercises, worksheet};
use super::{certificate, game, lesson};
use crate::error::Error;

/// What a picture shows.
#[derive(Clone, Debug)]
pub enum Subject {
    /// A start, or each move of some legal jumps.
    Game(Problem, Vec<Jump>),
    /// The purges and plain jumps of a game.
    Lesson(Problem, Vec<Jump>),
    /// A proof that has been checked.
    Proof(Problem, Proof),
    /// Puzzles.
    Questions(Exercises),
    /// Their answers.
    Answers(Exercises),
    /// Both.
    Booklet(Exercises),
}

impl Subject {
    /// Its sheet. It fails if the notation does not suit the board.
    pub fn sheet(&self, notation: Notation, title: Option<String>) -> Result<Sheet, Error> {
        let naming = &Naming::new(self.board(), notation)?;
        Ok(match self {
            Self::Game(problem, jumps) => game::game(problem, jumps, naming, title),
            Self::Lesson(problem, jumps) => {
                let steps = split_into_steps(problem.board(), problem.start(), jumps);
                lesson::lesson(problem, &steps, naming, title)
            }
            Self::Proof(problem, proof) => certificate::proof(problem, proof, naming, title),
            Self::Questions(puzzles) => worksheet(puzzles, naming, title).questions,
            Self::Answers(puzzles) => {
                let mut answers = worksheet(puzzles, naming, None).answers;
                answers.title = title.or(answers.title);
                answers
            }
            Self::Booklet(puzzles) => worksheet(puzzles, naming, title).into_booklet(),
        })
    }

    fn board(&self) -> &Board {
        match self {
            Self::Game(problem, _) | Self::Lesson(problem, _) | Self::Proof(problem, _) => {
                problem.board()
            }
            Self::Questions(puzzles) | Self::Answers(puzzles) | Self::Booklet(puzzles) => {
                puzzles.first().problem.board()
            }
        }
    }
}
