//! The cost by which a beam ranks positions.
//!
//! A position is cheap if its pegs are together, off the corners and near the goal. Its cost is
//! the sum of a cost for each peg, and a cost for each edge between a peg and an empty hole.

use pegsol_rules::{Board, Goal, Hole, Position, Problem};

use crate::options::beam::{EDGE_COST, HEURISTIC_STYLE, MAX_CENTRING_WORK, STYLES};
use crate::paths::distances;

/// What a peg on a target is worth, where the goal is to reach some holes.
const TARGET_WORTH: i64 = 1 << 40;

/// What a peg costs on each hole, in the style with this number.
pub fn hole_costs(problem: &Problem, style: usize) -> Vec<i64> {
    let board = problem.board();
    let style = STYLES[style % STYLES.len()];
    let targets = match problem.goal() {
        Goal::Any => central_finish(problem).into_iter().collect(),
        goal => goal.holes(),
    };
    let distances = distances(board, targets);

    let mut lines_over = vec![0; board.size()];
    for line in board.lines() {
        lines_over[line.over.index()] += 1;
    }
    let mut corner_exits = vec![0; board.size()];
    for jump in board.jumps() {
        if lines_over[jump.from.index()] == 0 {
            corner_exits[jump.over.index()] += 1;
        }
    }

    let lines_over_inner_hole = board.lines_over_inner_hole();
    let mut costs = Vec::with_capacity(board.size());
    for hole in board.holes() {
        let at = hole.index();
        let place = if targets.len() > 1 && targets.contains(hole) {
            // This peg may be one of those that must stay.
            -style.corner
        } else if lines_over[at] == 0 {
            style.corner
        } else if lines_over[at] < lines_over_inner_hole {
            style.border
        } else {
            0
        };
        let distance = style.distance * distances[at] as i64;
        costs.push(place + distance - style.corner_exit * corner_exits[at]);
    }
    costs
}

/// Of the holes where the class allows a last peg, the one nearest to all pegs.
pub fn central_finish(problem: &Problem) -> Option<Hole> {
    let board = problem.board();
    let sum_of_squares = |&finish: &Hole| {
        if board.lattice().is_none() {
            let steps = distances(board, finish.into());
            return problem
                .start()
                .iter()
                .map(|peg| (steps[peg.index()] as i64).pow(2))
                .sum();
        }
        let finish = board.cell(finish);
        let mut sum = 0;
        for peg in problem.start().iter() {
            let peg = board.cell(peg);
            sum += i64::from(peg.column - finish.column).pow(2);
            sum += i64::from(peg.row - finish.row).pow(2);
        }
        sum
    };
    let mut finishes = problem.finishes();
    if board.lattice().is_none() {
        // Each of them takes a walk along all lines.
        finishes.truncate(MAX_CENTRING_WORK / (board.jumps().len() + 1));
    }
    finishes.into_iter().min_by_key(sum_of_squares)
}

/// What a peg costs on each hole, where the goal is to reach `targets`.
///
/// A peg's worth falls by a little more than the golden ratio with each step from a target, so a
/// jump towards a target gains a little.
pub fn reaching_costs(board: &Board, targets: Position) -> Vec<i64> {
    let mut costs = vec![0; board.size()];
    for target in targets.iter() {
        for (cost, steps) in costs.iter_mut().zip(distances(board, target.into())) {
            let mut worth = TARGET_WORTH;
            for _ in 0..steps {
                worth = worth * 3 / 5;
            }
            *cost -= worth;
        }
    }
    costs
}

/// A beam's cost of a position, for searches outside the engine. Lower is more promising.
pub struct Heuristic {
    hole_costs: Vec<i64>,
    neighbours: Vec<Vec<Hole>>,
}

impl Heuristic {
    /// The heuristic for the positions of a problem.
    pub fn new(problem: &Problem) -> Self {
        let board = problem.board();
        Self {
            hole_costs: hole_costs(problem, HEURISTIC_STYLE),
            neighbours: board
                .holes()
                .map(|hole| board.neighbours(hole).collect())
                .collect(),
        }
    }

    /// The cost of one position.
    pub fn of(&self, pegs: Position) -> i64 {
        let mut cost = 0;
        for peg in pegs.iter() {
            let neighbours = self.neighbours[peg.index()].iter();
            let edges = neighbours.filter(|&&hole| !pegs.contains(hole)).count();
            cost += self.hole_costs[peg.index()] + EDGE_COST * edges as i64;
        }
        cost
    }
}
