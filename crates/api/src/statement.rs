//! A problem as a user states it: a text, and options that change its start and goal.

use pegsol_notation::moves::{self, Notation};
use pegsol_notation::{Hints, Note, read_holes, read_problem};
use pegsol_rules::{Cell, Goal, Jump, Lattice, Position, Problem};
use serde::{Deserialize, Serialize};

use crate::{Error, IllegalJump, prose};

/// The texts that state a problem. Each field but the first is the command line's option of the same name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[allow(missing_docs)]
pub struct Statement {
    /// A catalogue name, a diagram or a problem file.
    pub problem: String,
    pub vacate: Option<String>,
    pub pegs: Option<String>,
    pub after: Option<String>,
    pub finish: Option<String>,
    pub goal: Option<String>,
    pub reach: Option<String>,
    pub lattice: Option<Lattice>,
    pub moves: Option<String>,
    pub from: Option<Notation>,
}

/// A statement that has been read and checked.
#[derive(Clone, Debug)]
pub struct Stated {
    /// The problem, after the moves of `after`.
    pub problem: Problem,
    /// The title of its file.
    pub title: Option<String>,
    /// The jumps of `moves`, which may be illegal.
    pub moves: Vec<[Cell; 2]>,
    /// What was inferred.
    pub notes: Vec<Note>,
}

#[derive(Serialize)]
struct WithNotes<T> {
    #[serde(flatten)]
    answer: T,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<serde_json::Value>,
}

impl Stated {
    /// An answer about it, with what was inferred as `notes`.
    pub fn with_notes(&self, answer: impl Serialize) -> impl Serialize {
        WithNotes { answer, notes: self.notes.iter().map(prose::with_text).collect() }
    }

    /// The jumps of `moves`, for a command to which an illegal one is bad input.
    pub fn legal_moves(&self) -> Result<Vec<Jump>, Error> {
        play(&self.problem, &self.moves, "moves").map(|(jumps, _)| jumps)
    }
}

impl Statement {
    /// Reads it.
    pub fn read(&self) -> Result<Stated, Error> {
        one_of("start", &[("vacate", &self.vacate), ("pegs", &self.pegs)])?;
        one_of("goal", &[("finish", &self.finish), ("goal", &self.goal), ("reach", &self.reach)])?;
        let hints = Hints { lattice: self.lattice };
        let reading = read_problem(&self.problem, &hints)?;
        let (board, mut notes) = (reading.problem.board(), reading.notes);

        let (option, first_moves) = if self.after.is_some() { ("after", &self.after) } else { ("moves", &self.moves) };
        let header = moves::header(first_moves.as_deref().unwrap_or_default(), board).map_err(Error::within(option))?;
        let start = match (&self.vacate, &self.pegs) {
            (Some(holes), _) => Some(board.complement(read_holes(holes, board).map_err(Error::within("vacate"))?)),
            (_, Some(holes)) => Some(read_holes(holes, board).map_err(Error::within("pegs"))?),
            _ => header.map(|header| board.complement(header.vacancy.into())),
        };
        let mut problem = reading.problem.with_start(start.unwrap_or(reading.problem.start()));
        let goal = self.read_goal(&problem, &hints)?.or(header.map(|header| Goal::Exact(header.finish.into())));
        let usual_goal = if start.is_some() && !reading.states_goal { Goal::Any } else { problem.goal() };
        problem = problem.with_goal(goal.unwrap_or(usual_goal));

        let mut read_moves = |option, text: &Option<String>, start| {
            let Some(text) = text else { return Ok(Vec::new()) };
            let moves = moves::read(text, board, start, self.from).map_err(Error::within(option))?;
            notes.extend(moves.note);
            Ok::<_, Error>(moves.jumps)
        };
        let (_, position) = play(&problem, &read_moves("after", &self.after, problem.start())?, "after")?;
        let moves = read_moves("moves", &self.moves, position)?;
        Ok(Stated { problem: problem.with_start(position), title: reading.title, moves, notes })
    }

    fn read_goal(&self, problem: &Problem, hints: &Hints) -> Result<Option<Goal>, Error> {
        let board = problem.board();
        if let Some(holes) = &self.reach {
            return Ok(Some(Goal::Reach(read_holes(holes, board).map_err(Error::within("reach"))?)));
        }
        if let Some(diagram) = &self.goal {
            let end = read_problem(diagram, hints).map_err(Error::within("goal"))?.problem;
            let is_same_board = end.board().with_lattice(board.lattice()) == *board;
            return is_same_board.then_some(Some(Goal::Exact(end.start()))).ok_or(Error::OtherBoard);
        }
        let Some(finish) = &self.finish else { return Ok(None) };
        let complement = board.complement(problem.start());
        Ok(Some(match finish.trim().to_ascii_lowercase().as_str() {
            "any" => Goal::Any,
            "complement" => Goal::Exact(complement),
            "mirror" => Goal::Exact(board.half_turn().ok_or(Error::NoHalfTurn)?.position(complement)),
            _ => Goal::Exact(read_holes(finish, board).map_err(Error::within("finish"))?),
        }))
    }
}

fn one_of(what: &'static str, options: &[(&'static str, &Option<String>)]) -> Result<(), Error> {
    let mut given = options.iter().filter(|(_, text)| text.is_some()).map(|&(name, _)| name);
    given.next().zip(given.next()).map_or(Ok(()), |(first, second)| Err(Error::Conflict { first, second, what }))
}

fn play(problem: &Problem, ends: &[[Cell; 2]], option: &'static str) -> Result<(Vec<Jump>, Position), Error> {
    let replay = problem.board().replay(problem.start(), ends);
    match IllegalJump::of(&replay, ends) {
        Some(jump) => Err(Error::IllegalJump { option, jump }),
        None => Ok((replay.jumps, replay.position)),
    }
}
