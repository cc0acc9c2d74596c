//! Sets a proof out for people, as figures: sentences, with marks to draw on the board.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use pegsol_rules::proof::{Node, Proof, Search, Weights};
use pegsol_rules::{Board, Goal, Hole, Name, Position, Problem};

use super::class_figures::ClassFigures;
use super::figure::{Facts, Figure, marks};
use super::phrases::count;

/// The figures of a proof that has been checked.
pub fn explain(problem: &Problem, proof: &Proof) -> Vec<Figure> {
    let board = problem.board();
    let mut figures = Vec::new();
    match proof {
        Proof::Class { colourings, sets } => {
            let mut class = ClassFigures::new(problem);
            for colours in colourings {
                figures.push(class.colouring(colours.each_ref().map(|cells| holes(board, cells))));
            }
            for cells in sets {
                figures.push(class.parity(holes(board, cells)));
            }
        }
        Proof::Pagoda { weights } => figures.push(pagoda_figure(problem, weights)),
        Proof::Integer { nodes } => figures.push(tree_figure(nodes)),
        Proof::Search(search) => figures.push(search_figure(search)),
        Proof::Cases { cases } => {
            for case in cases {
                // The checker refuses cases within a case, so this recurses only once.
                let goal = Goal::Exact(holes(board, &[case.finish]));
                for mut figure in explain(&problem.with_goal(goal), &case.proof) {
                    figure.finish = Some(case.finish);
                    figures.push(figure);
                }
            }
        }
    }
    figures
}

fn holes(board: &Board, names: &[Name]) -> Position {
    names
        .iter()
        .filter_map(|&name| board.hole_named(name))
        .collect()
}

fn pagoda_figure(problem: &Problem, weights: &Weights) -> Figure {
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
        Goal::Reach(_) => "a position that meets the goal weighs at least",
    };
    Figure {
        finish: None,
        facts: Facts::Weights {
            start: start.to_string(),
            goal: goal.to_string(),
        },
        marks: marks(board, weight),
        before: "Weigh the holes like this. No hole weighs more than the two before it in a line, \
                 so no jump raises the weight of the pegs."
            .into(),
        after: format!("The pegs of the start weigh {start}, but {the_goal_weighs} {goal}."),
    }
}

fn tree_figure(nodes: &[Node]) -> Figure {
    let is_leaf = |node: &&Node| matches!(node, Node::Weights(_));
    let cases = nodes.iter().filter(is_leaf).count();
    let mut division = count(cases, "case");
    if let Some(Node::Split { jump, at_most }) = nodes.first() {
        let how_often = match at_most {
            0 => "at all".into(),
            _ => format!("more than {}", count(at_most, "time")),
        };
        division += &format!(", first by whether {jump} is played {how_often}");
    }
    Figure {
        finish: None,
        facts: Facts::Tree { cases },
        marks: BTreeMap::new(),
        before: format!(
            "A win plays each jump a whole number of times. Those numbers fall into {division}."
        ),
        after: "For each case the certificate has weights of the holes, \
                under which its jumps lose more than the start can spare."
            .into(),
    }
}

fn search_figure(search: &Search) -> Figure {
    let positions = search.positions();
    let pagodas = search.pagodas.len();
    let mut listed = count(positions, "position");
    if !search.symmetries.is_empty() {
        listed += ", up to symmetry";
    }
    let mut after = "Each jump from a listed position leads to another".to_owned();
    if pagodas > 0 {
        let functions = count(pagodas, "pagoda function");
        let regions = match search.regions.len() {
            0 => String::new(),
            regions => format!(" and {} of the board", count(regions, "region")),
        };
        after += &format!(
            ", or to one that is too light to win. The certificate has {functions}{regions} to show that"
        );
    }
    Figure {
        finish: None,
        facts: Facts::Search { positions, pagodas },
        marks: BTreeMap::new(),
        before: format!(
            "Every way to play was tried. The certificate lists {listed}. The start is among \
             them, and none meets the goal."
        ),
        after: after + ".",
    }
}
