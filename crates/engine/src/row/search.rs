//! The pass from left to right that finds the best game on a row.

use pegsol_rules::{Goal, Hole, Jump, Position, Problem};

use super::crossings::{Crossings, LocalJump, Place};
use crate::options::cost;
use crate::runtime::{Budget, Limit};

/// More than the table of all crossings and their steps takes.
const CROSSINGS_BYTES: usize = 256 << 10;

/// A problem whose lines each join three holes that follow each other. So the row may have gaps,
/// and may as well be a column.
pub struct Row<'a> {
    problem: &'a Problem,
    /// The holes that a jump can pass over.
    middles: Position,
}

/// The best way that is known to one crossing.
#[derive(Clone, Copy)]
struct Way {
    crossing: usize,
    /// The sum of the prices of its jumps.
    price: i32,
    /// The way that it continues, among those to the hole before, and the step that it takes there.
    parent: u16,
    step: u16,
}

impl<'a> Row<'a> {
    /// The problem as a row, if it is one.
    pub fn of(problem: &'a Problem) -> Option<Self> {
        let mut middles = Position::EMPTY;
        for line in problem.board().lines() {
            let [from, over, to] = line.holes().map(Hole::index);
            if over != from + 1 || to != from + 2 {
                return None;
            }
            middles.insert(line.over);
        }
        Some(Self { problem, middles })
    }

    /// A solution, or `None` if there is none.
    pub fn solution(&self, budget: &Budget) -> Result<Option<Vec<Jump>>, Limit> {
        let pegs = self.problem.start().len();
        match self.problem.goal() {
            Goal::Any => {
                let jumps = self.longest_game(budget)?;
                Ok((jumps.len() + 1 == pegs).then_some(jumps))
            }
            Goal::Exact(finish) => {
                let empty = self.problem.board().complement(finish);
                self.cheapest_game(finish, empty, 0, budget)
            }
            // With the fewest jumps, the game ends as soon as it meets the goal.
            Goal::Reach(targets) => self.cheapest_game(targets, Position::EMPTY, 1, budget),
        }
    }

    /// A game that leaves the fewest pegs, whatever the goal.
    pub fn longest_game(&self, budget: &Budget) -> Result<Vec<Jump>, Limit> {
        let game = self.cheapest_game(Position::EMPTY, Position::EMPTY, -1, budget)?;
        Ok(game.unwrap_or_default())
    }

    /// The cheapest of the games that end with pegs on `full` and with none on `empty`.
    fn cheapest_game(
        &self,
        full: Position,
        empty: Position,
        jump_price: i32,
        budget: &Budget,
    ) -> Result<Option<Vec<Jump>>, Limit> {
        let board = self.problem.board();
        let start = self.problem.start();
        let mut memory = budget.reserve(CROSSINGS_BYTES)?;
        let mut crossings = Crossings::new();
        let no_jumps = Way {
            crossing: Crossings::QUIET,
            price: 0,
            parent: 0,
            step: 0,
        };
        // For each hole, the ways to the crossings at the hole before it and itself.
        let mut ways = vec![vec![no_jumps]];
        for hole in board.holes() {
            budget.check()?;
            let right = hole.index() + 1;
            let can_jump_right = right < board.size() && self.middles.contains(Hole::new(right));
            let mut best: Vec<Option<Way>> = Vec::new();
            let mut steps_tried = 0;
            for (parent, way) in (0..).zip(&ways[hole.index()]) {
                for (index, step) in (0..).zip(crossings.steps(way.crossing, start.contains(hole)))
                {
                    steps_tried += 1;
                    let forbidden = if step.leaves_peg { &empty } else { &full };
                    if forbidden.contains(hole) || (step.new_jumps > 0 && !can_jump_right) {
                        continue;
                    }
                    let price = way.price + jump_price * step.new_jumps as i32;
                    if best.len() <= step.next {
                        best.resize(step.next + 1, None);
                    }
                    if best[step.next].is_none_or(|known| price < known.price) {
                        best[step.next] = Some(Way {
                            crossing: step.next,
                            price,
                            parent,
                            step: index,
                        });
                    }
                }
            }
            budget.add_work(cost::ROW_STEP * steps_tried);
            let next: Vec<Way> = best.into_iter().flatten().collect();
            if next.is_empty() {
                return Ok(None);
            }
            memory.grow(next.capacity() * size_of::<Way>())?;
            ways.push(next);
        }
        Ok(Some(self.trace(&ways, &mut crossings)))
    }

    /// The game that the ways lead to, put together from right to left.
    fn trace(&self, ways: &[Vec<Way>], crossings: &mut Crossings) -> Vec<Jump> {
        // Nothing jumps over the last hole, so there is one way past it, to the quiet crossing.
        let mut way = ways[ways.len() - 1][0];
        let mut game = Vec::new();
        for hole in self.problem.board().holes().rev() {
            let parent = ways[hole.index()][usize::from(way.parent)];
            let steps = crossings.steps(parent.crossing, self.problem.start().contains(hole));
            merge(&mut game, &steps[usize::from(way.step)].order, hole.index());
            way = parent;
        }
        game
    }
}

/// Fits the jumps over the hole left of `middle` into a game that has all jumps further right.
///
/// Each goes just after the jump that it follows in `order`. The jumps that `order` does not have
/// share no hole with it, so it may come before or after them.
fn merge(game: &mut Vec<Jump>, order: &[LocalJump], middle: usize) {
    let mut place = 0;
    for local in order {
        if local.over == Place::Left {
            let [mut from, over, mut to] = [middle - 2, middle - 1, middle].map(Hole::new);
            if !local.goes_right {
                (from, to) = (to, from);
            }
            game.insert(place, Jump { from, over, to });
        } else {
            let is_further_right = |jump: &&Jump| jump.over.index() > middle + 1;
            place += game[place..].iter().take_while(is_further_right).count();
        }
        place += 1;
    }
}
