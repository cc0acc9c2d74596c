//! The entry to the checker, and the two kinds of proof that divide a problem into cases.
//!
//! An integer proof is a binary tree. A split divides the games by how often they play one jump,
//! and a leaf has weights which show that none of its games wins. The nodes are listed in preorder,
//! so a loop with a stack checks them:
//!
//! ```text
//!                1: split on d2-d4
//!          at most 0 /       \ at least 1
//!           2: weights       3: split on b4-d4
//!                      at most 2 /       \ at least 3
//!                       4: weights       5: weights
//! ```

use crate::board::Board;
use crate::name::JumpName;
use crate::position::Position;
use crate::problem::{Goal, Problem};
use crate::proof::data::{Case, Node, Proof};
use crate::proof::flaw::Flaw;
use crate::proof::limits::{MAX_DEPTH, max_nodes};
use crate::proof::pagoda::{JumpCount, check_weights, unbounded_counts};
use crate::proof::parity::check_parities;
use crate::proof::search::check_search;

/// Succeeds only if `proof` shows that `problem` is impossible.
pub fn check(problem: &Problem, proof: &Proof) -> Result<(), Flaw> {
    let board = problem.board();
    if proof.nodes() > max_nodes(board) {
        return Err(Flaw::TooManyNodes {
            most: max_nodes(board),
        });
    }
    match proof {
        Proof::Class { colourings, sets } => check_parities(problem, colourings, sets),
        Proof::Pagoda { weights } => check_weights(problem, weights, &unbounded_counts(board)),
        Proof::Integer { nodes } => check_tree(problem, nodes),
        Proof::Cases { cases } => check_cases(problem, cases),
        Proof::Search(search) => check_search(problem, search),
    }
}

/// The games that one branch of an integer proof has to refute.
#[derive(Clone)]
struct Branch {
    /// How often those games play each of the board's jumps.
    counts: Vec<JumpCount>,
    /// The number of splits above the branch.
    depth: usize,
}

fn check_tree(problem: &Problem, nodes: &[Node]) -> Result<(), Flaw> {
    let board = problem.board();
    let all_games = Branch {
        counts: unbounded_counts(board),
        depth: 0,
    };
    // Every game that is not yet refuted lies in one of these branches. The last is the next.
    let mut open = vec![all_games];
    for (index, node) in nodes.iter().enumerate() {
        let in_node = |flaw| Flaw::InNode {
            node: index + 1,
            flaw: Box::new(flaw),
        };
        let branch = open.pop().ok_or(Flaw::TreeTooLong)?;
        match node {
            Node::Weights(weights) => {
                check_weights(problem, weights, &branch.counts).map_err(in_node)?;
            }
            &Node::Split { jump, at_most } => {
                if branch.depth >= MAX_DEPTH {
                    return Err(Flaw::TreeTooDeep);
                }
                let jump = jump_index(board, jump).map_err(in_node)?;
                let (seldom, often) = branch.split(jump, at_most.into());
                open.push(often);
                open.push(seldom);
            }
        }
    }
    if !open.is_empty() {
        return Err(Flaw::TreeTooShort);
    }
    Ok(())
}

impl Branch {
    /// Two branches that together hold all games of this one. The first has the games that play a
    /// jump at most so often, and the second those that play it more often.
    fn split(mut self, jump: usize, at_most: u32) -> (Self, Self) {
        self.depth += 1;
        let mut seldom = self.clone();
        seldom.counts[jump].at_most = Some(at_most);
        let mut often = self;
        often.counts[jump].at_least = at_most + 1;
        (seldom, often)
    }
}

/// The place among the board's jumps of the only one with this name.
fn jump_index(board: &Board, name: JumpName) -> Result<usize, Flaw> {
    let no_such_jump = Flaw::NoSuchJump {
        from: name.from,
        to: name.to,
    };
    match board.jumps_named(name).as_deref() {
        Ok([jump]) => board.jumps().binary_search(jump).or(Err(no_such_jump)),
        _ => Err(no_such_jump),
    }
}

/// Checks that there is a true proof for each hole on which the class allows the last peg.
fn check_cases(problem: &Problem, cases: &[Case]) -> Result<(), Flaw> {
    // Each case has an exact goal, so this also refuses cases within a case. The recursion through
    // `check` is therefore one level deep, however deeply the proof is nested.
    if problem.goal() != Goal::Any {
        return Err(Flaw::NeedlessCase);
    }
    let board = problem.board();
    let mut refuted = Position::EMPTY;
    for case in cases {
        let finish = case.finish;
        let hole = board
            .hole_named(finish)
            .ok_or(Flaw::OffBoard { cell: finish })?;
        if refuted.contains(hole) {
            return Err(Flaw::NeedlessCase);
        }
        // The limits on a search are for the whole proof, and one search serves for every finish.
        if matches!(case.proof, Proof::Search(_)) {
            return Err(Flaw::SearchInCase);
        }
        let to_this_hole = problem.with_goal(Goal::Exact(hole.into()));
        if let Err(flaw) = check(&to_this_hole, &case.proof) {
            return Err(Flaw::InCase {
                finish,
                flaw: Box::new(flaw),
            });
        }
        refuted.insert(hole);
    }
    for hole in problem.finishes() {
        if !refuted.contains(hole) {
            return Err(Flaw::MissingCase {
                finish: board.name(hole),
            });
        }
    }
    Ok(())
}
