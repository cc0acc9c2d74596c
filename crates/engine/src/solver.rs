//! Decides problems: the class first, then beams and exhaustive methods in turns of growing length.

use std::ops::ControlFlow;

use pegsol_rules::{Board, Class, Goal, Jump, Problem, Symmetry};

use crate::beam::Beam;
use crate::key::at_width;
use crate::layers::Layers;
use crate::sweep::{self, Layout, Table};
use crate::{Budget, Limit, Reason, Verdict, census, planner};

const FIRST_WIDTH: usize = 16;
/// Searches get one part in this many of a sweep's work before it runs.
const SEARCH_SHARE: u64 = 8;
/// The most families whose work and tables are remembered.
const MOST_FAMILIES: usize = 64;

/// Solves problems. When many share a board and a goal, it builds the table that answers them all.
#[derive(Debug, Default)]
pub struct Solver {
    /// The last one used is last.
    families: Vec<Family>,
}

/// The problems that one table answers.
#[derive(Debug)]
struct Family {
    board: Board,
    goal: Goal,
    class: Class,
    /// The work spent on them one by one.
    spent: u64,
    winning: Winning,
}

#[derive(Debug)]
enum Winning {
    NotPlanned,
    Planned(Box<Layout>),
    Built(Box<Table>),
    OutOfReach,
}

impl Solver {
    /// The verdict on a problem.
    pub fn solve(&mut self, problem: &Problem, budget: &Budget) -> Verdict {
        if problem.goal().is_met(problem.start()) {
            return Verdict::Solved(Vec::new());
        }
        if !problem.class_allows() {
            return Verdict::Impossible(Reason::Class);
        }
        let mut outcome = self.family(problem).solve(problem, budget);
        if outcome == Err(Limit::Memory) && self.drop_tables() {
            outcome = self.family(problem).solve(problem, budget);
        }
        match outcome {
            Ok(Some(jumps)) => Verdict::Solved(jumps),
            Ok(None) => Verdict::Impossible(Reason::Search),
            Err(limit) => Verdict::Unknown(limit),
        }
    }

    fn family(&mut self, problem: &Problem) -> &mut Family {
        let (board, goal, class) = (problem.board(), problem.goal(), problem.board().class(problem.start()));
        let known = self.families.iter().rposition(|f| (f.goal, f.class) == (goal, class) && f.board == *board);
        let family = match known {
            Some(at) => self.families.remove(at),
            None => Family { board: board.clone(), goal, class, spent: 0, winning: Winning::NotPlanned },
        };
        if self.families.len() == MOST_FAMILIES {
            self.families.remove(0);
        }
        self.families.push_mut(family)
    }

    /// Frees the memory of all tables, and says whether there was one.
    fn drop_tables(&mut self) -> bool {
        let count = self.families.len();
        self.families.retain(|family| !matches!(family.winning, Winning::Built(_)));
        self.families.len() < count
    }
}

impl Family {
    fn solve(&mut self, problem: &Problem, budget: &Budget) -> Result<Option<Vec<Jump>>, Limit> {
        if self.spent > 0 {
            self.build_if_it_pays(problem, budget);
        }
        if let Winning::Built(table) = &self.winning {
            return Ok(table.solution(problem));
        }
        let before = budget.work();
        let outcome = at_width!(problem.board(), search(problem, budget));
        self.spent += budget.work() - before;
        outcome
    }

    /// Builds the table once the problems so far have cost as much as it will, so that neither way loses much.
    fn build_if_it_pays(&mut self, problem: &Problem, budget: &Budget) {
        let full = problem.with_start(self.board.full());
        if let Winning::NotPlanned = self.winning {
            let keeps_class = |symmetry: &Symmetry| self.board.class(symmetry.position(problem.start())) == self.class;
            let symmetries: Vec<Symmetry> = full.symmetries().into_iter().filter(keeps_class).collect();
            let layout = planner::layout(&full, &symmetries, false);
            self.winning = layout.map_or(Winning::OutOfReach, |layout| Winning::Planned(layout.into()));
        }
        if let Winning::Planned(layout) = &self.winning
            && layout.work(full.start()) <= self.spent
        {
            let table =
                census::plan(*layout.clone(), problem, budget).and_then(|plan| Table::winning(plan, self.goal, budget));
            self.winning = table.map_or(Winning::OutOfReach, |table| Winning::Built(table.into()));
        }
    }
}

/// `None` if the method ran out of memory, so that others may still try.
fn unless_out_of_memory<T>(result: Result<T, Limit>) -> Result<Option<T>, Limit> {
    match result {
        Err(Limit::Memory) => Ok(None),
        result => result.map(Some),
    }
}

/// A solution, or `None` if an exhaustive method finds that there is none.
fn search<const N: usize>(problem: &Problem, budget: &Budget) -> Result<Option<Vec<Jump>>, Limit> {
    let (began, symmetries) = (budget.work(), problem.symmetries());
    let mut layers = unless_out_of_memory(Layers::<N>::new(problem, &symmetries, budget))?;
    let mut layout = planner::layout(problem, &symmetries, false);
    let (mut width, mut beams_fit, mut layers_work) = (FIRST_WIDTH, true, 0);
    for round in 0.. {
        if beams_fit {
            match unless_out_of_memory(beams::<N>(problem, round, width, budget))? {
                Some(Some(jumps)) => return Ok(Some(jumps)),
                found => beams_fit = found.is_some(),
            }
            width = width.saturating_mul(2);
        }
        let spent = budget.work() - began;
        if let Some(layout) =
            layout.take_if(|layout| !beams_fit || layout.work(problem.start()) / SEARCH_SHARE <= spent)
        {
            let restarts = layers.take().is_some();
            let swept = census::plan(layout, problem, budget).and_then(|plan| sweep::solve(plan, problem, budget));
            if let Some(answer) = unless_out_of_memory(swept)? {
                return Ok(answer);
            }
            layers = restarts.then(|| Layers::new(problem, &symmetries, budget).ok()).flatten();
        }
        // The general method gets half as much as the beams, until they can go no wider.
        while let Some(general) = layers.as_mut().filter(|_| !beams_fit || 3 * layers_work < budget.work() - began) {
            let before = budget.work();
            match unless_out_of_memory(general.search(budget))? {
                Some(ControlFlow::Break(answer)) => return Ok(answer),
                Some(ControlFlow::Continue(())) => layers_work += budget.work() - before,
                None => layers = None,
            }
        }
        if !beams_fit {
            break;
        }
    }
    Err(Limit::Memory)
}

/// A beam from the start, and one from the goal if that is a position.
fn beams<const N: usize>(
    problem: &Problem,
    style: usize,
    width: usize,
    budget: &Budget,
) -> Result<Option<Vec<Jump>>, Limit> {
    if let Some(jumps) = Beam::<N>::new(problem, style).run(width, budget)? {
        return Ok(Some(jumps));
    }
    let Some(reversed) = problem.reversed() else { return Ok(None) };
    Ok(Beam::<N>::new(&reversed, style).run(width, budget)?.map(|jumps| jumps.into_iter().rev().collect()))
}
