//! Plays jumps that are given by their names, and says why one cannot be played.

use crate::board::Board;
use crate::jump::Jump;
use crate::name::{JumpName, Name};
use crate::position::{Hole, Position};

/// Why a jump cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "rule", content = "hole", rename_all = "snake_case")]
pub enum Illegal {
    /// The jump starts on, passes over or lands on this, which is no hole.
    #[error("{0} is off the board")]
    OffBoard(Name),
    /// No line has these holes.
    #[error("a peg jumps over one neighbour, in a straight line")]
    NotInLine,
    /// There is no peg here to move.
    #[error("there is no peg on {0} to move")]
    NoPeg(Name),
    /// There is no peg here to take.
    #[error("there is no peg on {0} to jump over")]
    NothingToTake(Name),
    /// The jump would land on this peg.
    #[error("{0} is not empty")]
    Occupied(Name),
    /// Several legal jumps have its ends.
    #[error("it does not say which peg is taken")]
    Ambiguous,
}

/// The result of playing a list of jumps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The jumps before the first illegal one.
    pub jumps: Vec<Jump>,
    /// The position after them.
    pub position: Position,
    /// Why the next jump is illegal. It is `None` if the whole list was played.
    pub illegal: Option<Illegal>,
}

impl Board {
    /// Plays jumps up to the first that is illegal.
    pub fn replay(&self, start: Position, names: &[JumpName]) -> Replay {
        let mut replay = Replay {
            jumps: Vec::new(),
            position: start,
            illegal: None,
        };
        for &name in names {
            match self.legal_jump(&replay.position, name) {
                Ok(jump) => {
                    replay.position = jump.toggle(replay.position);
                    replay.jumps.push(jump);
                }
                Err(illegal) => {
                    replay.illegal = Some(illegal);
                    break;
                }
            }
        }
        replay
    }

    /// The jump of this name, if it can be played in `position`.
    pub fn legal_jump(&self, position: &Position, name: JumpName) -> Result<Jump, Illegal> {
        let named = self.jumps_named(name)?;
        let mut taking = named.iter().filter(|jump| position.contains(jump.over));
        let jump = *taking.next().unwrap_or(&named[0]);
        if !position.contains(jump.from) {
            return Err(Illegal::NoPeg(name.from));
        }
        if !position.contains(jump.over) {
            return Err(Illegal::NothingToTake(self.name(jump.over)));
        }
        if position.contains(jump.to) {
            return Err(Illegal::Occupied(name.to));
        }
        match taking.next() {
            Some(_) => Err(Illegal::Ambiguous),
            None => Ok(jump),
        }
    }

    /// The jumps of the board that a name may mean, of which there is at least one.
    pub fn jumps_named(&self, name: JumpName) -> Result<Vec<Jump>, Illegal> {
        let hole = |name| self.hole_named(name).ok_or(Illegal::OffBoard(name));
        let from = hole(name.from)?;
        let to = hole(name.to)?;
        let over = name.over.map(hole).transpose()?;
        let mut jumps = self.jumps_from(from).to_vec();
        jumps.retain(|jump| jump.to == to && over.is_none_or(|over| over == jump.over));
        if jumps.is_empty() {
            return Err(self
                .gap_between(from, to)
                .map_or(Illegal::NotInLine, Illegal::OffBoard));
        }
        Ok(jumps)
    }

    /// The cell that would make a line with two holes of a lattice, if it were a hole.
    fn gap_between(&self, from: Hole, to: Hole) -> Option<Name> {
        let from = self.cell(from);
        let step = self
            .lattice()?
            .steps()
            .find(|&step| from.step(step, 2) == self.cell(to))?;
        let gap = from.step(step, 1);
        self.hole(gap).is_none().then(|| gap.into())
    }
}
