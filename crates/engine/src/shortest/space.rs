//! What the searches for a shortest solution of one problem share.

use pegsol_rules::{Goal, Problem};

use super::bound::Bound;
use super::graph::MoveGraph;

pub struct MoveSpace<const N: usize> {
    pub problem: Problem,
    /// The problem in reverse, once from each winning position. There are none if the goal is to
    /// reach some holes, because too many positions meet that.
    pub reversals: Vec<Problem>,
    pub graph: MoveGraph<N>,
    pub bound: Bound<N>,
}

impl<const N: usize> MoveSpace<N> {
    pub fn new(problem: &Problem) -> Self {
        Self {
            problem: problem.clone(),
            reversals: reversals(problem),
            graph: MoveGraph::new(problem.board(), &problem.symmetries()),
            bound: Bound::new(problem),
        }
    }
}

/// The problem in reverse, once from each winning position, unless too many meet its goal.
pub fn reversals(problem: &Problem) -> Vec<Problem> {
    if problem.goal() != Goal::Any {
        return Vec::from_iter(problem.reversed());
    }
    let mut reversals = Vec::new();
    for finish in problem.finishes() {
        reversals.extend(problem.with_goal(Goal::Exact(finish.into())).reversed());
    }
    reversals
}
