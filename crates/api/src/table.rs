//! All of a board's problems of one vacancy, or of two.

use std::collections::HashMap;

use pegsol_engine::{Budget, Limit};
use pegsol_notation::write_holes;
use pegsol_rules::{Board, Goal, Hole, Position, Problem};
use serde::Serialize;

use crate::{Analysis, Solution, Verdict};

/// The work of each problem's first turn. Turns grow, so that a hard problem does not keep the easy ones waiting.
const FIRST_TURN: u64 = 30_000_000;

/// The answer to `table`.
#[derive(Clone, Debug, Serialize)]
pub struct Table {
    /// One of each set of problems that the board's symmetries make alike, of those that the class allows.
    pub problems: Vec<Entry>,
}

/// A problem of a table.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    /// The empty holes at the start, as `--vacate` takes them.
    pub vacate: String,
    /// The pegs at the end, as `--finish` takes them.
    pub finish: String,
    /// The answer.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The same two sets, as holes.
    #[serde(skip)]
    pub holes: [Vec<Hole>; 2],
}

impl Table {
    /// Gives each solved problem its fewest moves. Those that the budget does not reach keep a bound.
    pub fn shorten(&mut self, board: &Board, budget: &Budget) {
        // Each turn starts afresh, which is a waste if there is time for all.
        let (mut turn, mut is_open) = (if budget.has_time_limit() { FIRST_TURN } else { u64::MAX }, true);
        while std::mem::take(&mut is_open) {
            for entry in &mut self.problems {
                let problem = entry.problem(board);
                let is_waiting = |solution: &Solution| {
                    solution.optimality.is_none_or(|known| known.stop.is_some_and(|stop| stop.limit == Limit::Time))
                };
                if let Verdict::Solved(solution) = &mut entry.verdict
                    && is_waiting(solution)
                {
                    *solution = solution.clone().shortened(&problem, &budget.for_work(turn));
                    is_open |= is_waiting(solution) && budget.check().is_ok();
                }
            }
            turn = turn.saturating_mul(8);
        }
    }
}

impl Entry {
    /// Its problem, on the table's board.
    pub fn problem(&self, board: &Board) -> Problem {
        let [vacate, finish] = self.holes.each_ref().map(|holes| holes.iter().copied().collect());
        Problem::new(board.clone(), board.complement(vacate), Goal::Exact(finish))
    }
}

impl Analysis {
    /// The problems from one vacancy to one peg; or, with `pairs`, from two vacancies to pegs on them.
    pub fn table(&mut self, board: &Board, pairs: bool, budget: &Budget) -> Table {
        let entry = |holes: [Vec<Hole>; 2]| {
            let [vacate, finish] = holes.each_ref().map(|holes| write_holes(board, holes.iter().copied().collect()));
            Entry { vacate, finish, verdict: Verdict::Unknown(Limit::Time.into()), holes }
        };
        let mut problems: Vec<Entry> = distinct_problems(board, pairs).into_iter().map(entry).collect();
        let is_waiting = |entry: &Entry| matches!(entry.verdict, Verdict::Unknown(stop) if stop.limit == Limit::Time);
        let mut turn = FIRST_TURN;
        while problems.iter().any(is_waiting) {
            for entry in problems.iter_mut().filter(|entry| is_waiting(entry)) {
                entry.verdict = match budget.check() {
                    Ok(()) => self.solve(&entry.problem(board), &budget.for_work(turn)),
                    Err(limit) => Verdict::Unknown(limit.into()),
                };
            }
            if budget.check().is_err() {
                break;
            }
            turn = turn.saturating_mul(8);
        }
        Table { problems }
    }
}

fn distinct_problems(board: &Board, pairs: bool) -> Vec<[Vec<Hole>; 2]> {
    let (full, class_of) = (board.class(board.full()), |hole: Hole| board.class(hole.into()));
    let mut of_class: HashMap<_, Vec<Hole>> = HashMap::new();
    board.holes().for_each(|hole| of_class.entry(class_of(hole)).or_default().push(hole));
    let seconds = |first: Hole| match pairs {
        true => board.holes().filter(|&second| second > first && full == board.class(Position::EMPTY)).collect(),
        false => of_class.get(&(full ^ class_of(first))).cloned().unwrap_or_default(),
    };
    let is_least = |&(first, second): &(Hole, Hole)| {
        let mut images = board.symmetries().iter().map(|symmetry| (symmetry.hole(first), symmetry.hole(second)));
        images.all(|(a, b)| (first, second) <= if pairs { (a.min(b), a.max(b)) } else { (a, b) })
    };
    let all = board.holes().flat_map(|first| seconds(first).into_iter().map(move |second| (first, second)));
    all.filter(is_least).map(|(a, b)| if pairs { [vec![a, b], vec![a, b]] } else { [vec![a], vec![b]] }).collect()
}
