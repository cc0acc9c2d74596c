//! The marks that show what is about to be played. Every drawing of a move or a purge uses these, and
//! shows the position before it.

use pegsol_coach::Step;
use pegsol_rules::{Hole, Jump, Position};

/// What the marks of jumps mean.
pub const JUMP_LEGEND: &str =
    "* is a peg that jumps, x a peg that is removed, and + where a peg lands.";
/// What a purge is.
pub const PURGE_LEGEND: &str =
    "A purge is a few jumps that remove a package of pegs, and leave all else as it was.";
/// What the marks of its catalyst mean.
pub const CATALYST_LEGEND: &str = "A purge borrows a peg (C) and an empty hole (c), which are called its catalyst, and gives them back.";

/// The part that a hole plays in what comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepMark {
    /// Its peg jumps.
    Jumper,
    /// Its peg is removed.
    Removed,
    /// It is empty, and a peg lands on it.
    Landing,
    /// Its peg is part of a catalyst.
    CatalystPeg,
    /// It is empty, and part of a catalyst.
    CatalystHole,
}

impl StepMark {
    /// The mark of a hole before some legal jumps. It goes by the first of them that touches the hole.
    pub fn before_jumps(jumps: &[Jump], hole: Hole) -> Option<Self> {
        let jump = jumps.iter().find(|jump| jump.holes().contains(&hole))?;
        Some(if hole == jump.from {
            Self::Jumper
        } else if hole == jump.over {
            Self::Removed
        } else {
            Self::Landing
        })
    }

    /// The mark of a hole before a step of a lesson, which is played from `pegs`.
    pub fn before_step(step: &Step, pegs: Position, hole: Hole) -> Option<Self> {
        if step.package.is_none() {
            Self::before_jumps(&step.jumps, hole)
        } else if step.removes.contains(hole) {
            Some(Self::Removed)
        } else if !step.catalyst.contains(hole) {
            None
        } else if pegs.contains(hole) {
            Some(Self::CatalystPeg)
        } else {
            Some(Self::CatalystHole)
        }
    }

    /// Its character.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Jumper => "*",
            Self::Removed => "x",
            Self::Landing => "+",
            Self::CatalystPeg => "C",
            Self::CatalystHole => "c",
        }
    }
}
