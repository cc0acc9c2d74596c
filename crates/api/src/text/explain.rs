//! Sets a proof out for people, as figures: sentences, with marks to draw on the board.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use pegsol_notation::Naming;
use pegsol_rules::proof::{Node, Proof, Search, Weights};
use pegsol_rules::{Board, Goal, Hole, Name, Position, Problem};

use super::class_figures::ClassFigures;
use super::figure::{Facts, Figure, marks};
use super::phrases::{any_of, count};

/// What a problem's start is called, unless it has a better name.
pub const START: &str = "the start";
/// A longer sum is not written out.
const MAX_TERMS: usize = 10;

/// The figures of a proof that has been checked. They call the problem's start `position`.
pub fn explain(problem: &Problem, proof: &Proof, position: &str) -> Vec<Figure> {
    let board = problem.board();
    let mut figures = Vec::new();
    match proof {
        Proof::Class { colourings, sets } => {
            let mut class = ClassFigures::new(problem, position);
            for colours in colourings {
                figures.push(class.colouring(colours.each_ref().map(|cells| holes(board, cells))));
            }
            for cells in sets {
                figures.push(class.parity(holes(board, cells)));
            }
        }
        Proof::Pagoda { weights } => figures.push(pagoda_figure(problem, weights, position)),
        Proof::Integer { nodes } => figures.push(tree_figure(nodes, position)),
        Proof::Search(search) => figures.push(search_figure(search, position)),
        Proof::Cases { cases } => {
            for case in cases {
                // The checker refuses cases within a case, so this recurses only once.
                let goal = Goal::Exact(holes(board, &[case.finish]));
                for mut figure in explain(&problem.with_goal(goal), &case.proof, position) {
                    figure.finish = Some(case.finish);
                    figures.push(figure);
                }
            }
        }
    }
    figures
}

/// What is said before the figures of a proof that takes each of these finishes in turn.
pub fn cases_introduction(finishes: &[Name], naming: &Naming) -> String {
    let finishes = any_of(finishes, naming);
    format!(
        "A colouring of the holes rules out all but a last peg on {finishes}. Take each in turn."
    )
}

fn holes(board: &Board, names: &[Name]) -> Position {
    names
        .iter()
        .filter_map(|&name| board.hole_named(name))
        .collect()
}

fn pagoda_figure(problem: &Problem, weights: &Weights, position: &str) -> Figure {
    let board = problem.board();
    let mut by_hole = vec![BigInt::ZERO; board.size()];
    for (&name, weight) in weights {
        if let Some(hole) = board.hole_named(name) {
            by_hole[hole.index()].clone_from(&weight.0);
        }
    }
    let weight = |hole: Hole| by_hole[hole.index()].clone();
    let sum = |pegs: Position| pegs.iter().map(weight).sum::<BigInt>();

    let start = sum(problem.start());
    let goal = match problem.goal() {
        Goal::Any => board.holes().map(weight).min().unwrap_or_default(),
        Goal::Exact(pegs) | Goal::Reach(pegs) => sum(pegs),
    };
    let the_goal_weighs = match problem.goal() {
        Goal::Any => "one peg, on any hole, weighs at least",
        Goal::Exact(_) => "the goal weighs",
        Goal::Reach(_) => "any position that meets the goal weighs at least",
    };
    let working = written_sum(problem.start().iter().map(weight));
    Figure {
        finish: None,
        facts: Facts::Weights {
            start: start.to_string(),
            goal: goal.to_string(),
        },
        marks: marks(board, weight),
        before: "Give each hole the weight that is shown, and add up those of the holes that have a peg. \
                 A jump empties two holes and fills a third, which never weighs more than those two \
                 together. So the total can never rise."
            .into(),
        after: format!(
            "The pegs of {position} weigh {working}{start}. But {the_goal_weighs} {goal}, which is more."
        ),
    }
}

/// The working of a sum, with equal terms taken together: `3×2 + 1 - 4×1 = `. It is empty if it would
/// be long, or say no more than its result.
fn written_sum(terms: impl Iterator<Item = BigInt>) -> String {
    let mut times: BTreeMap<BigInt, usize> = BTreeMap::new();
    for term in terms.filter(|term| *term != BigInt::ZERO) {
        *times.entry(term).or_default() += 1;
    }
    if times.values().sum::<usize>() < 2 || times.len() > MAX_TERMS {
        return String::new();
    }
    let mut working = String::new();
    for (term, &times) in times.iter().rev() {
        working += match (*term < BigInt::ZERO, working.is_empty()) {
            (false, true) => "",
            (false, false) => "+ ",
            (true, true) => "-",
            (true, false) => "- ",
        };
        if times > 1 {
            working += &format!("{times}×");
        }
        working += &format!("{} ", term.magnitude());
    }
    working + "= "
}

fn tree_figure(nodes: &[Node], position: &str) -> Figure {
    let is_leaf = |node: &&Node| matches!(node, Node::Weights(_));
    let cases = nodes.iter().filter(is_leaf).count();
    Figure {
        finish: None,
        facts: Facts::Tree { cases },
        marks: BTreeMap::new(),
        before: format!(
            "Forget the order of the jumps, and ask only how often a win from {position} would play \
             each of them. All possible answers fall into {}.",
            count(cases, "case")
        ),
        after:
            "For each case the certificate gives every hole a weight, such that those jumps would \
                take away more weight than the pegs can spare. That is too long to check by hand: \
                'pegsol check' does it."
                .into(),
    }
}

fn search_figure(search: &Search, position: &str) -> Figure {
    let positions = search.positions();
    let pagodas = search.pagodas.len();
    let mut listed = count(positions, "position");
    if !search.symmetries.is_empty() {
        listed += ", not counting turns and mirrors";
    }
    let mut after = "Each jump from a listed position leads to another".to_owned();
    if pagodas > 0 {
        after += ", or to one that a sum of weights for the holes shows to be lost";
    }
    Figure {
        finish: None,
        facts: Facts::Search { positions, pagodas },
        marks: BTreeMap::new(),
        before: format!(
            "Every way to play was tried. The certificate lists {listed}. Among them is {position}, \
             and none meets the goal."
        ),
        after: after + ". That is too long to check by hand: 'pegsol check' does it.",
    }
}
