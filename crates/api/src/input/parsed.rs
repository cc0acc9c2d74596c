//! A problem that has been read, with all else that its texts said.

use pegsol_engine::Objective;
use pegsol_notation::moves::{self, Notation};
use pegsol_notation::{Game, Hints, Note, Reading, Task, read_moves};
use pegsol_rules::{Jump, JumpName, MarkedPeg, Problem, Replay};

use crate::error::{Error, IllegalJump};

/// A [`ProblemSpec`](crate::ProblemSpec) that has been read and checked.
#[derive(Clone, Debug)]
pub struct ParsedProblem {
    /// The problem, after the moves of `after`.
    pub problem: Problem,
    /// The title of its file.
    pub title: Option<String>,
    /// The jumps of `moves`, which may be illegal.
    pub moves: Vec<JumpName>,
    /// What had to be inferred.
    pub notes: Vec<Note>,
    /// The planning task that it came from.
    pub task: Option<Task>,
    /// The saved game that has led to the problem, unless an option has changed the problem.
    pub game: Option<Game>,
    /// If there are moves in `after`, the game that has led to the problem, with those at its end.
    pub game_with_after: Option<Game>,
    /// Whether its goal was given, and is not just the usual one.
    pub states_goal: bool,
    /// The pegs that must not be taken.
    pub marked: Vec<MarkedPeg>,
    /// If any single vacancy will do, the problem from each. The first of them is `problem`.
    pub vacancies: Option<Vec<Problem>>,
}

/// A problem whose goal is stated, and about which there is nothing more to say.
impl From<Problem> for ParsedProblem {
    fn from(problem: Problem) -> Self {
        Self {
            problem,
            title: None,
            moves: Vec::new(),
            notes: Vec::new(),
            task: None,
            game: None,
            game_with_after: None,
            states_goal: true,
            marked: Vec::new(),
            vacancies: None,
        }
    }
}

impl ParsedProblem {
    /// The same problem, with the moves of a text, and with the notes on reading those alone.
    pub fn with_moves(&self, text: &str, notation: Option<Notation>) -> Result<Self, Error> {
        let mut reading = Reading::from(self.problem.clone());
        reading.task.clone_from(&self.task);
        let moves = read_option_moves("moves", text, &mut reading, &Hints::default(), notation)?;
        Ok(Self {
            moves,
            notes: reading.notes,
            ..self.clone()
        })
    }

    /// The game that has led to the problem, if that is a saved one or has moves played first.
    pub fn game_so_far(&self) -> Option<&Game> {
        self.game_with_after.as_ref().or(self.game.as_ref())
    }

    /// The problem that is left after the jumps of `moves`, which must all be legal.
    pub fn after_moves(&self) -> Result<Problem, Error> {
        let replay = replay_legal(&self.problem, &self.moves, "moves")?;
        Ok(self.problem.with_start(replay.position))
    }

    /// The text of some jumps that are played from the start.
    pub fn write_moves(&self, jumps: &[Jump], notation: Notation) -> Result<String, Error> {
        self.write_moves_of(&self.problem, jumps, notation)
    }

    /// The same, for a problem with this board and another start or goal.
    pub fn write_moves_of(
        &self,
        problem: &Problem,
        jumps: &[Jump],
        notation: Notation,
    ) -> Result<String, Error> {
        match &self.task {
            Some(task) if notation == Notation::Pddl => Ok(task.write_plan(jumps)),
            _ => Ok(moves::write(problem, jumps, notation)?),
        }
    }

    /// Whether it has one start and no marked pegs.
    pub fn is_plain(&self) -> bool {
        self.marked.is_empty() && self.vacancies.is_none()
    }

    /// Fails if it has marked pegs, and the objective cannot heed them.
    pub fn check_objective(&self, objective: Objective) -> Result<(), Error> {
        if self.marked.is_empty() || objective.heeds_goal() {
            Ok(())
        } else {
            Err(Error::MarkedWithoutGoal)
        }
    }

    /// Whether it is a planning task that asks for the fewest moves.
    pub fn asks_for_fewest_moves(&self) -> bool {
        self.task.as_ref().is_some_and(Task::counts_moves)
    }

    /// The jumps of `moves`, which must all be legal.
    pub fn legal_moves(&self) -> Result<Vec<Jump>, Error> {
        Ok(replay_legal(&self.problem, &self.moves, "moves")?.jumps)
    }
}

/// Reads the moves of an option, which begin at the start of the problem as it now stands.
pub fn read_option_moves(
    option: &'static str,
    text: &str,
    reading: &mut Reading,
    hints: &Hints,
    notation: Option<Notation>,
) -> Result<Vec<JumpName>, Error> {
    if let Some(task) = &reading.task
        && let Some(plan) = task.read_plan(text, reading.problem.board())
    {
        return plan.map_err(Error::within(option));
    }
    let moves = read_moves(text, reading, hints, notation).map_err(Error::within(option))?;
    reading.notes.extend(moves.notes);
    Ok(moves.jumps)
}

/// Plays the jumps that an option gave. An illegal one is an error.
pub fn replay_legal(
    problem: &Problem,
    jumps: &[JumpName],
    option: &'static str,
) -> Result<Replay, Error> {
    let replay = problem.board().replay(problem.start(), jumps);
    match IllegalJump::find(&replay, jumps) {
        Some(jump) => Err(Error::IllegalJump { option, jump }),
        None => Ok(replay),
    }
}
