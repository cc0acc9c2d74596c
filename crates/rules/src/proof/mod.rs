//! Proofs that a problem is impossible, and their checker.

mod check;
mod weight;

use std::collections::BTreeMap;

pub use check::{Flaw, MAX_DEPTH, check, most_nodes};
use serde::{Deserialize, Serialize};
pub use weight::{MAX_DIGITS, Weight};

use crate::Cell;

/// A number for each hole. A hole that is left out has 0.
pub type Weights = BTreeMap<Cell, Weight>;

/// An argument that no play reaches the goal. It may be false: only [`check`] tells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Proof {
    /// Parities that no jump changes, in which the start differs from each winning position.
    Class {
        /// Ways to colour the holes A, B and C so that each line has all three. A with B, and B with C, are sets.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        colourings: Vec<[Vec<Cell>; 3]>,
        /// Sets of holes that each line meets an even number of times.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        sets: Vec<Vec<Cell>>,
    },
    /// Weights whose sum over the pegs no jump raises, under which the start is lighter than each winning position.
    Pagoda {
        /// The weights.
        weights: Weights,
    },
    /// Cases on how often each jump is played, none of which can turn the start into a winning position.
    Integer {
        /// The tree of cases: each split, then all of its first branch, then all of its second.
        nodes: Vec<Node>,
    },
    /// For a goal of one peg anywhere: a proof for each finish that the class allows.
    Cases {
        /// The finishes, with their proofs.
        cases: Vec<Case>,
    },
}

/// A node of an integer proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Node {
    /// First the games that play a jump at most so often, then those that play it more often.
    Split {
        /// Where the jump starts and lands.
        jump: [Cell; 2],
        /// How often.
        at_most: u16,
    },
    /// Weights under which the jumps of this case lose more than the start can spare.
    Weights(Weights),
}

/// A proof that the last peg is not on one hole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    /// The hole.
    pub finish: Cell,
    /// The proof.
    pub proof: Proof,
}

impl Proof {
    /// The name of its kind.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Class { .. } => "class",
            Self::Pagoda { .. } => "pagoda",
            Self::Integer { .. } => "integer",
            Self::Cases { .. } => "cases",
        }
    }

    /// The nodes of its integer proofs.
    pub fn nodes(&self) -> usize {
        match self {
            Self::Integer { nodes } => nodes.len(),
            Self::Cases { cases } => cases.iter().map(|case| case.proof.nodes()).sum(),
            _ => 0,
        }
    }
}
