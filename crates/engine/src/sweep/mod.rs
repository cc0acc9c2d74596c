//! The sweep: one bit for each position, and hundreds of positions for each instruction.
//!
//! The holes are split into a rim and a core. The core's pegs select a block, and the rim's a lane in it. Blocks
//! whose cores weigh the same form a level, and those of a level that share the high half of the core form a row.
//! Only one row of each orbit under the symmetries is stored. ARCHITECTURE.md has the whole method.

mod kernel;
mod lanes;
mod layout;
mod level;
mod permutation;
mod plan;
mod rim;
mod run;
mod steps;
mod table;
mod tally;

use std::ops::ControlFlow;

pub use layout::Layout;
use pegsol_rules::{Jump, Position, Problem};
pub use plan::Plan;
pub use table::Table;

use self::level::Level;
use self::run::Sweep;
use self::steps::Direction;
use self::tally::Tally;
use crate::bits::ones;
use crate::census::Visit;
use crate::{Budget, Census, Counting, Layer, Limit, path};

fn from_start<'a>(plan: &'a Plan, problem: &Problem, budget: &Budget) -> Result<Sweep<'a>, Limit> {
    Sweep::new(plan, Direction::Forwards, plan.exactly(problem.start()).into_iter().collect(), budget)
}

/// The sweep from the start, which ends at the lightest winning position.
fn towards_goal<'a>(plan: &'a Plan, problem: &Problem, budget: &Budget) -> Result<Sweep<'a>, Limit> {
    let lightest = plan.winners(problem.goal()).iter().map(|winner| plan.layout.weigh(winner.pegs)).min();
    Ok(from_start(plan, problem, budget)?.down_to(lightest.unwrap_or(usize::MAX)))
}

/// Shows `visit` each level of the positions that can arise, or of those among them that can still win.
fn each_level(
    plan: &Plan,
    problem: &Problem,
    winning: bool,
    fewest_pegs: usize,
    budget: &Budget,
    mut visit: impl FnMut(&Level) -> Result<ControlFlow<()>, Limit>,
) -> Result<(), Limit> {
    let reachable;
    let mut sweep = if winning {
        reachable = towards_goal(plan, problem, budget)?.finish(budget)?;
        Sweep::new(plan, Direction::Backwards, plan.winners(problem.goal()), budget)?.within(&reachable)
    } else {
        from_start(plan, problem, budget)?.down_to(plan.layout.lightest(fewest_pegs))
    };
    while let Some(level) = sweep.advance(budget)? {
        if visit(level)?.is_break() {
            break;
        }
    }
    Ok(())
}

/// Counts the positions of each layer.
pub fn census(plan: &Plan, problem: &Problem, counting: Counting, budget: &Budget) -> Census {
    let (mut tally, mut counted_down_to) = (Tally::new(plan, counting.symmetry), usize::MAX);
    let result = each_level(plan, problem, counting.winning, 0, budget, |level| {
        tally.add(level, budget)?;
        counted_down_to = level.weight;
        Ok(ControlFlow::Continue(()))
    });
    let is_complete = |pegs| result.is_ok() || !counting.winning && plan.layout.lightest(pegs) >= counted_down_to;
    let (counts, most) = (tally.counts(), problem.start().len());
    let layer =
        |pegs: usize| Layer { jumps: most - pegs, pegs, positions: counts[pegs][0], dead_ends: counts[pegs][1] };
    let layers = (0..=most).rev().map(layer).take_while(|layer| layer.positions > 0 && is_complete(layer.pegs));
    Census { layers: layers.collect(), stopped: result.err() }
}

/// Shows `visit` the positions with so many pegs.
pub fn list(
    plan: &Plan,
    problem: &Problem,
    counting: Counting,
    pegs: usize,
    budget: &Budget,
    visit: Visit,
) -> Result<(), Limit> {
    let by_pegs: Vec<_> = (0..plan.lanes.classes()).map(|class| plan.lanes.by_pegs(class)).collect();
    let image = |turn: usize, pegs| plan.turns[turn].image.of(pegs);
    each_level(plan, problem, counting.winning, pegs, budget, |level| {
        for block in level.blocks(plan, |high| high.pegs.count_ones() as usize <= pegs) {
            let on_core = block.core.count_ones() as usize;
            let Some((_, mask)) = by_pegs[block.class].iter().find(|(on_rim, _)| on_core + on_rim == pegs) else {
                continue;
            };
            budget.check()?;
            // One symmetry for each row that the stored one stands for.
            let high = block.high.pegs;
            let is_first = |&turn: &usize| (0..turn).all(|earlier| image(earlier, high) != image(turn, high));
            let turns: Vec<usize> =
                (0..if counting.symmetry { 1 } else { plan.turns.len() }).filter(is_first).collect();
            let is_least = |&pegs: &u64| ones(block.high.stabiliser.into()).all(|turn| pegs <= image(turn, pegs));
            for stored in block.positions(plan, mask).filter(|pegs| !counting.symmetry || is_least(pegs)) {
                if turns.iter().try_for_each(|&turn| visit(plan.decode(image(turn, stored)))).is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    })
}

/// A solution, or `None` if there is none. The plan's symmetries must keep the start and the goal.
pub fn solve(plan: Plan, problem: &Problem, budget: &Budget) -> Result<Option<Vec<Jump>>, Limit> {
    // Most problems that come this far are lost, and showing that takes only a window of levels.
    let Some(finish) = find_finish(&plan, problem, budget)? else { return Ok(None) };
    let table = Table::reachable(plan, problem, budget)?;
    Ok(Some(path::back_from(problem, finish, |position| table.contains(position))))
}

fn find_finish(plan: &Plan, problem: &Problem, budget: &Budget) -> Result<Option<Position>, Limit> {
    let (winners, mut sweep) = (plan.winners(problem.goal()), towards_goal(plan, problem, budget)?);
    while let Some(level) = sweep.advance(budget)? {
        if let Some(pegs) = winners.iter().find_map(|winner| level.find(plan, winner)) {
            return Ok(Some(plan.decode(pegs)));
        }
    }
    Ok(None)
}
