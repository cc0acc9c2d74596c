//! A problem as a user states it: one text, and options that change its start and its goal.
//!
//! The start and the goal each come from the first of these that gives one:
//!
//! 1. an option, such as `vacate` or `finish`;
//! 2. the header of a list of moves, which some notations have;
//! 3. the problem's own text.
//!
//! The moves of `after` are then played, and those of `moves` are read from the position that they
//! leave.

use std::ops::ControlFlow;

use pegsol_notation::moves::{self, Notation};
use pegsol_notation::{
    Game, Hints, Note, Reading, Shape, read_each, read_goal, read_holes, read_problem,
};
use pegsol_rules::{Goal, Jump, JumpName, Lattice, MarkedPeg, Position, Problem};
use serde::Deserialize;

use super::conditions::Conditions;
use super::parsed::{ParsedProblem, read_option_moves, replay_legal};
use crate::error::Error;

/// The texts that state a problem. Each field but the first is the command line's option of the
/// same name.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct ProblemSpec {
    /// A catalogue name, a diagram or a problem file.
    pub problem: String,
    /// The holes that are empty at the start.
    pub vacate: Option<String>,
    /// The holes that have pegs at the start.
    pub pegs: Option<String>,
    /// Moves that are played first.
    pub after: Option<String>,
    /// The holes that have pegs at the end; or `any`, `complement` or `mirror`.
    pub finish: Option<String>,
    /// A diagram of the end.
    pub goal: Option<String>,
    /// The holes that must get pegs, whatever else is left.
    pub reach: Option<String>,
    /// The directions of jumps.
    pub lattice: Option<Lattice>,
    /// The mark of a peg in a pasted board.
    pub peg: Option<String>,
    /// The mark for off the board in a pasted board.
    pub off_board: Option<String>,
    /// How the rows of a pasted board are laid out.
    pub shape: Option<Shape>,
    /// The moves that the question is about.
    pub moves: Option<String>,
    /// The notation of `after` and `moves`.
    pub from: Option<Notation>,
    /// The marked pegs, if the question is one that can have any. Only then may `vacate` be `any`.
    #[serde(skip)]
    pub conditions: Option<Conditions>,
}

impl ProblemSpec {
    /// A problem's text, with no options.
    pub fn new(problem: impl Into<String>) -> Self {
        Self {
            problem: problem.into(),
            ..Self::default()
        }
    }

    /// Reads and checks all the texts.
    pub fn read(&self) -> Result<ParsedProblem, Error> {
        self.check_conflicts()?;
        self.apply_options(read_problem(&self.problem, &self.hints())?)
    }

    /// Reads a text of several problems, and applies the options to each. Shows `visit` each of them
    /// with the line on which it begins, until it breaks.
    pub fn read_each(
        &self,
        visit: &mut dyn FnMut(usize, Result<ParsedProblem, Error>) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.check_conflicts()?;
        read_each(&self.problem, &self.hints(), &mut |case| {
            let reading = case.reading.map_err(Error::from);
            visit(
                case.line,
                reading.and_then(|reading| self.apply_options(reading)),
            )
        })?;
        Ok(())
    }

    fn apply_options(&self, mut reading: Reading) -> Result<ParsedProblem, Error> {
        self.change_start_and_goal(&mut reading)?;

        let after = self.read_moves("after", self.after.as_deref(), &mut reading)?;
        let replay = replay_legal(&reading.problem, &after, "after")?;
        let game_with_after = self
            .after
            .is_some()
            .then(|| game_with(&reading, &replay.jumps));
        reading.problem = reading.problem.with_start(replay.position);
        let moves = self.read_moves("moves", self.moves.as_deref(), &mut reading)?;

        let mut problem = reading.problem;
        let mut marked = Vec::new();
        if let Some(conditions) = &self.conditions {
            marked = conditions.read(problem.board(), problem.start())?;
        }
        let mut vacancies = None;
        if self.has_any_vacancy() {
            let problems = self.problem_of_each_vacancy(&problem, &marked)?;
            problem = problems.first().ok_or(Error::NoVacancy)?.clone();
            vacancies = Some(problems);
        }
        let game = reading.game.filter(|game| leads_to(game, &problem));
        Ok(ParsedProblem {
            problem,
            title: reading.title,
            moves,
            notes: reading.notes,
            task: reading.task,
            game,
            game_with_after,
            states_goal: reading.states_goal,
            marked,
            vacancies,
        })
    }

    fn has_any_vacancy(&self) -> bool {
        self.vacate
            .as_ref()
            .is_some_and(|holes| holes.trim().eq_ignore_ascii_case("any"))
    }

    /// Takes each peg in turn, but for the marked ones, from a problem that starts with a full board.
    fn problem_of_each_vacancy(
        &self,
        full: &Problem,
        marked: &[MarkedPeg],
    ) -> Result<Vec<Problem>, Error> {
        let mut problems = Vec::new();
        for hole in full.board().holes() {
            if marked.iter().any(|peg| peg.start == hole) {
                continue;
            }
            let mut problem = full.with_start(full.start() - hole.into());
            // A complement is another goal for each vacancy.
            if let Some(finish) = &self.finish {
                problem = problem.with_goal(read_finish(finish, &mut problem.clone().into())?);
            }
            problems.push(problem);
        }
        Ok(problems)
    }

    fn check_conflicts(&self) -> Result<(), Error> {
        at_most_one("start", &[("vacate", &self.vacate), ("pegs", &self.pegs)])?;
        if self.has_any_vacancy() {
            if self.conditions.is_none() {
                return Err(Error::AnyVacancy);
            }
            at_most_one(
                "start",
                &[("vacate any", &self.vacate), ("after", &self.after)],
            )?;
        }
        let goal_options = [
            ("finish", &self.finish),
            ("goal", &self.goal),
            ("reach", &self.reach),
        ];
        at_most_one("goal", &goal_options)
    }

    fn hints(&self) -> Hints {
        Hints {
            lattice: self.lattice,
            peg: self.peg.clone(),
            off_board: self.off_board.clone(),
            shape: self.shape,
        }
    }

    /// Applies the options, and the header of the moves that are played first.
    fn change_start_and_goal(&self, reading: &mut Reading) -> Result<(), Error> {
        let board = reading.problem.board();
        let header = match (&self.after, &self.moves) {
            (Some(text), _) => moves::header(text, board).map_err(Error::within("after"))?,
            (None, Some(text)) => moves::header(text, board).map_err(Error::within("moves"))?,
            (None, None) => None,
        };

        let header_start = header.map(|header| board.complement(header.vacancy.into()));
        if let Some(start) = self.read_start(reading)?.or(header_start) {
            reading.problem = reading.problem.with_start(start);
            reading
                .notes
                .retain(|note| !matches!(note, Note::NoStart { .. }));
            // A board's usual goal belongs to its usual start.
            if !reading.states_goal {
                reading.problem = reading.problem.with_goal(Goal::Any);
            }
        }

        let header_goal = header.map(|header| Goal::Exact(header.finish.into()));
        if let Some(goal) = self.read_goal(reading)?.or(header_goal) {
            reading.problem = reading.problem.with_goal(goal);
            reading.states_goal = true;
        }
        Ok(())
    }

    fn read_start(&self, reading: &mut Reading) -> Result<Option<Position>, Error> {
        if self.has_any_vacancy() {
            Ok(Some(reading.problem.board().full()))
        } else if let Some(holes) = &self.vacate {
            let vacant = read_option_holes("vacate", holes, reading)?;
            Ok(Some(reading.problem.board().complement(vacant)))
        } else if let Some(holes) = &self.pegs {
            Ok(Some(read_option_holes("pegs", holes, reading)?))
        } else {
            Ok(None)
        }
    }

    fn read_goal(&self, reading: &mut Reading) -> Result<Option<Goal>, Error> {
        if let Some(holes) = &self.reach {
            let pegs = read_option_holes("reach", holes, reading)?;
            Ok(Some(Goal::Reach(pegs)))
        } else if let Some(diagram) = &self.goal {
            let pegs = self.read_goal_diagram(diagram, reading)?;
            Ok(Some(Goal::Exact(pegs)))
        } else if let Some(finish) = &self.finish {
            Ok(Some(read_finish(finish, reading)?))
        } else {
            Ok(None)
        }
    }

    fn read_goal_diagram(&self, diagram: &str, reading: &mut Reading) -> Result<Position, Error> {
        let end = read_goal(diagram, reading, &self.hints()).map_err(Error::within("goal"))?;

        // The lattice is the start's, whatever the goal's diagram suggests.
        let board = reading.problem.board();
        if !end.problem.board().has_cells_of(board) {
            return Err(Error::OtherBoard);
        }
        for note in end.notes {
            if !matches!(note, Note::Lattice { .. }) {
                reading.notes.push(note);
            }
        }
        Ok(end.problem.start())
    }

    fn read_moves(
        &self,
        option: &'static str,
        text: Option<&str>,
        reading: &mut Reading,
    ) -> Result<Vec<JumpName>, Error> {
        let Some(text) = text else {
            return Ok(Vec::new());
        };
        read_option_moves(option, text, reading, &self.hints(), self.from)
    }
}

fn leads_to(game: &Game, problem: &Problem) -> bool {
    game.problem.with_start(game.position()) == *problem
}

/// The saved game that has led to a problem, or else a new one, after some more jumps.
fn game_with(reading: &Reading, jumps: &[Jump]) -> Game {
    let mut game = match &reading.game {
        Some(saved) if leads_to(saved, &reading.problem) => saved.clone(),
        _ => Game::new(reading.problem.clone(), reading.title.clone()),
    };
    for &jump in jumps {
        game.play(jump);
    }
    game
}

/// Reads the holes of an option, and notes which they are if others may have been meant.
fn read_option_holes(
    option: &'static str,
    text: &str,
    reading: &mut Reading,
) -> Result<Position, Error> {
    let found = read_holes(text, reading.problem.board()).map_err(Error::within(option))?;
    reading.notes.extend(found.note);
    Ok(found.holes)
}

fn read_finish(finish: &str, reading: &mut Reading) -> Result<Goal, Error> {
    let board = reading.problem.board();
    let vacant = board.complement(reading.problem.start());
    let pegs = match finish.trim().to_ascii_lowercase().as_str() {
        "any" => return Ok(Goal::Any),
        "complement" => vacant,
        "mirror" => board.half_turn().ok_or(Error::NoHalfTurn)?.position(vacant),
        _ => read_option_holes("finish", finish, reading)?,
    };
    Ok(Goal::Exact(pegs))
}

/// Fails if two of the options that set the start, or the goal, are given.
fn at_most_one(
    what: &'static str,
    options: &[(&'static str, &Option<String>)],
) -> Result<(), Error> {
    let mut given = Vec::new();
    for &(name, text) in options {
        if text.is_some() {
            given.push(name);
        }
    }
    match given[..] {
        [first, second, ..] => Err(Error::Conflict {
            first,
            second,
            what,
        }),
        _ => Ok(()),
    }
}
