//! What can be done in place of an impossible problem.

use pegsol_coach::advice::{best_line, solvable_finishes, solvable_starts};
use pegsol_engine::Context;
use pegsol_notation::Naming;
use pegsol_rules::{Goal, JumpName, Name, Problem, toggle_all};
use serde::Serialize;

use super::solution::Solution;
use crate::text::{self, Cause};

/// Problems like an impossible one that have been solved. A list may lack some that were slow to solve.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Advice {
    /// If the goal is one peg on a given hole, the other holes on which it can be left.
    pub solvable_finishes: Vec<Name>,
    /// If the start has one empty hole, the others from which the goal can be reached.
    pub solvable_starts: Vec<Name>,
    /// If there are neither, those from which one peg can be left somewhere.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub starts_for_any_finish: Vec<Name>,
    /// If the game is under way, the most that can still be made of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<FewestPegs>,
}

/// The game that leaves the fewest pegs, of those that were found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FewestPegs {
    /// Its jumps.
    pub jumps: Vec<JumpName>,
    /// The pegs that it leaves.
    pub pegs_left: usize,
    /// Whether no game leaves fewer.
    pub optimal: bool,
}

impl Advice {
    /// Other starts and finishes for an impossible problem.
    pub fn new(problem: &Problem, context: &Context) -> Self {
        let board = problem.board();
        let mut advice = Self::default();
        let has_one_finish = matches!(problem.goal(), Goal::Exact(pegs) if pegs.len() == 1);
        if has_one_finish && Cause::of(problem).is_none() {
            advice.solvable_finishes = board.names(solvable_finishes(problem, context));
        }
        let vacant = board.complement(problem.start());
        if vacant.len() == 1 && !matches!(problem.goal(), Goal::Reach(_)) {
            advice.solvable_starts = board.names(solvable_starts(problem, vacant, context));
            if has_one_finish && advice.is_empty() {
                let starts = solvable_starts(&problem.with_goal(Goal::Any), vacant, context);
                advice.starts_for_any_finish = board.names(starts);
            }
        }
        advice
    }

    /// The same, with the way to the fewest pegs if the problem is a game under way that was to leave one.
    pub fn with_best_line(problem: &Problem, context: &Context) -> Self {
        let mut advice = Self::new(problem, context);
        let board = problem.board();
        let is_under_way = board.complement(problem.start()).len() > 1;
        let is_for_one_peg =
            problem.goal().fewest_pegs() == 1 && !matches!(problem.goal(), Goal::Reach(_));
        if (is_under_way || advice.is_empty())
            && is_for_one_peg
            && Cause::of(problem).is_none()
            && let Some(line) = best_line(problem, context)
        {
            let end = toggle_all(problem.start(), &line.jumps);
            Solution::assert_solves(&problem.with_goal(Goal::Exact(end)), &line.jumps);
            advice.best = Some(FewestPegs {
                jumps: board.jump_names(&line.jumps),
                pegs_left: end.len(),
                optimal: line.is_optimal,
            });
        }
        advice
    }

    fn is_empty(&self) -> bool {
        self.solvable_finishes.is_empty()
            && self.solvable_starts.is_empty()
            && self.starts_for_any_finish.is_empty()
    }

    /// A sentence for each thing that it suggests.
    pub fn sentences(&self, naming: &Naming) -> Vec<String> {
        let mut sentences = Vec::new();
        if !self.solvable_finishes.is_empty() {
            let holes = text::any_of(&self.solvable_finishes, naming);
            sentences.push(format!("The last peg can end on {holes} instead."));
        }
        if !self.solvable_starts.is_empty() {
            let holes = text::any_of(&self.solvable_starts, naming);
            sentences.push(format!(
                "The goal can be reached if you start with {holes} empty instead."
            ));
        }
        if !self.starts_for_any_finish.is_empty() {
            let holes = text::any_of(&self.starts_for_any_finish, naming);
            sentences.push(format!(
                "You can leave one peg, on another hole, if you start with {holes} empty."
            ));
        }
        if let Some(best) = &self.best {
            let result = describe_fewest(best.pegs_left, best.optimal);
            let jumps = text::jump_list(&best.jumps, naming);
            sentences.push(format!("{result}, by these jumps: {jumps}"));
        }
        sentences
    }
}

/// How few pegs can be left, as a sentence without its full stop.
pub fn describe_fewest(pegs_left: usize, is_optimal: bool) -> String {
    let pegs = text::count(pegs_left, "peg");
    if is_optimal {
        format!("The best that you can do is to leave {pegs}")
    } else {
        format!("You can get down to {pegs}, and perhaps fewer")
    }
}
