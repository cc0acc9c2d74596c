//! The kinds of proof, as plain data. A certificate holds one in the JSON that is derived here.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::name::{JumpName, Name};
use crate::proof::position_list::PositionList;
use crate::proof::weight::Weight;

/// A number for each hole. A hole that is left out has 0.
pub type Weights = BTreeMap<Name, Weight>;

/// An argument that no play reaches the goal. It may be false until it has passed
/// [`check`](crate::proof::check()).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Proof {
    /// Parities that no jump changes, in which the start differs from each winning position.
    Class {
        /// Ways to colour the holes A, B and C so that each line has all three colours. Each stands
        /// for two sets: the holes of A and B, and those of B and C.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        colourings: Vec<[Vec<Name>; 3]>,
        /// Sets of holes that each line meets an even number of times.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        sets: Vec<Vec<Name>>,
    },
    /// Weights whose sum over the pegs no jump raises, and under which the start is lighter than
    /// each winning position.
    Pagoda {
        /// The weight of each hole.
        weights: Weights,
    },
    /// A division of all games by how often they play each jump, with weights for each part that
    /// show that none of its games wins.
    Integer {
        /// The tree in preorder: a split, then all of its first branch, then all of its second.
        nodes: Vec<Node>,
    },
    /// For a goal of one peg anywhere: a proof for each finish that the class allows.
    Cases {
        /// The finishes, with their proofs.
        cases: Vec<Case>,
    },
    /// All positions that can arise, but for those that pagoda functions show to be lost.
    Search(Search),
}

/// The record of an exhaustive search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    /// Symmetries of the board and the goal, each as the image of every hole in turn. A listed
    /// position stands for those that one of these takes to it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub symmetries: Vec<Vec<Name>>,
    /// Small sets of holes. What each must lose on its way to a win is taken off a position's weight.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regions: Vec<Vec<Name>>,
    /// The pagoda functions of all layers.
    #[serde(default)]
    pub pagodas: Vec<Weights>,
    /// The positions after no jumps, after one, and so on.
    pub layers: Vec<SearchLayer>,
}

/// The positions of a search after some number of jumps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchLayer {
    /// The functions that refute those children which the next layer lacks. Each goes by its place
    /// in the search's list, from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pagodas: Vec<usize>,
    /// The positions.
    pub positions: PositionList,
}

impl Search {
    /// The number of positions in all layers.
    pub fn positions(&self) -> usize {
        let counts = self.layers.iter().map(|layer| layer.positions.count());
        counts.sum()
    }
}

/// A node of an integer proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Node {
    /// Divides the games in two. The first branch has those that play a jump at most so often, and
    /// the second has those that play it more often.
    Split {
        /// The jump.
        jump: JumpName,
        /// The most times that a game of the first branch plays the jump.
        at_most: u16,
    },
    /// A leaf, with weights under which the games of its branch lose more than the start can spare.
    Weights(Weights),
}

/// A proof that the last peg is not on one hole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    /// The hole of the last peg.
    pub finish: Name,
    /// The proof for the problem that ends with one peg on that hole.
    pub proof: Proof,
}

impl Proof {
    /// The name of the kind of proof, as a certificate has it.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Class { .. } => "class",
            Self::Pagoda { .. } => "pagoda",
            Self::Integer { .. } => "integer",
            Self::Cases { .. } => "cases",
            Self::Search(_) => "search",
        }
    }

    /// The number of nodes in all integer proofs within this proof.
    pub fn nodes(&self) -> usize {
        let mut count = 0;
        let mut pending = vec![self];
        while let Some(proof) = pending.pop() {
            match proof {
                Self::Integer { nodes } => count += nodes.len(),
                Self::Cases { cases } => pending.extend(cases.iter().map(|case| &case.proof)),
                Self::Class { .. } | Self::Pagoda { .. } | Self::Search(_) => {}
            }
        }
        count
    }
}
