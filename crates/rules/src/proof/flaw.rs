//! The reasons for which the checker refuses a proof.

use serde::Serialize;

use crate::name::Name;
use crate::proof::limits::{MAX_DEPTH, MAX_REGION_HOLES};

/// The first thing wrong with a proof. Its message says what the variant and its fields mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Flaw {
    #[error("{cell} is off the board")]
    OffBoard { cell: Name },
    #[error("{from}-{to} is not a jump of the board")]
    NoSuchJump { from: Name, to: Name },
    #[error("the jump {from}-{to} changes a parity that should never change")]
    ParityChanges { from: Name, to: Name },
    #[error("a winning position has the same parities as the start")]
    SameParities,
    #[error("the jump {from}-{to} gains weight")]
    JumpGains { from: Name, to: Name },
    #[error("{cell} has a negative weight, though a peg may be left there")]
    NegativeLeftover { cell: Name },
    #[error("the start can spare {spare}, and the jumps need lose only {lost}")]
    EnoughWeight { spare: String, lost: String },
    #[error("the tree ends before all of its cases do")]
    TreeTooShort,
    #[error("the tree goes on after its last case")]
    TreeTooLong,
    #[error("the tree is deeper than {MAX_DEPTH}")]
    TreeTooDeep,
    #[error("the proof has more than {most} nodes, the most for this board")]
    TooManyNodes { most: usize },
    #[error("cases are for a goal of one peg anywhere, each finish once")]
    NeedlessCase,
    #[error("there is no case for a last peg on {finish}")]
    MissingCase { finish: Name },
    #[error("a search must be the whole proof, and not one case")]
    SearchInCase,
    #[error("the search has more than {most} {what}, the most for this board")]
    SearchTooLarge { what: &'static str, most: usize },
    #[error("symmetry {symmetry} does not keep the board and the goal")]
    FalseSymmetry { symmetry: usize },
    #[error("region {region} has a hole twice, or more than {MAX_REGION_HOLES} holes")]
    BadRegion { region: usize },
    #[error("a weight of a search must be between -32768 and 32767")]
    WeightTooLarge,
    #[error("there is no pagoda function {pagoda}")]
    NoSuchPagoda { pagoda: usize },
    #[error("position {position} is misspelt, off the board or out of order")]
    BadPosition { position: usize },
    #[error("position {position} meets the goal")]
    WinningPosition { position: usize },
    #[error(
        "from position {position}, the jump {from}-{to} leads to one that is neither in the next \
         layer nor too light"
    )]
    JumpEscapes {
        position: usize,
        from: Name,
        to: Name,
    },
    #[error("the first layer does not hold the start")]
    MissingStart,
    #[error("pagoda function {pagoda}: {flaw}")]
    InPagoda { pagoda: usize, flaw: Box<Flaw> },
    #[error("layer {layer}: {flaw}")]
    InLayer { layer: usize, flaw: Box<Flaw> },
    #[error("node {node}: {flaw}")]
    InNode { node: usize, flaw: Box<Flaw> },
    #[error("the case of {finish}: {flaw}")]
    InCase { finish: Name, flaw: Box<Flaw> },
}
