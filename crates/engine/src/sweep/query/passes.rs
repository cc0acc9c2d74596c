//! The sweeps that questions are answered with. Each goes on from the checkpoint, if that has it.

use pegsol_rules::Problem;

use super::needs;
use crate::bitboard::Unit;
use crate::context::Context;
use crate::runtime::Limit;
use crate::sweep::driver::{Keeping, Sweep};
use crate::sweep::plan::{Direction, Plan};

/// The sweep of the positions that can arise, down to the level `lightest`.
pub fn from_start<'a>(
    plan: &'a Plan,
    problem: &Problem,
    keeping: Keeping,
    lightest: usize,
    context: &'a Context,
) -> Result<Sweep<'a>, Limit> {
    let start = problem.start();
    let is_symmetric = plan
        .layout
        .symmetries()
        .iter()
        .all(|symmetry| symmetry.keeps(start));
    assert!(is_symmetric, "a sweep's symmetries keep its start");
    let seed = plan
        .exactly(start)
        .expect("the plan is for the class of the start");
    let mut sweep = Sweep::new(plan, Direction::Forwards, keeping, vec![seed], context)?;
    sweep.store_as(needs::format(&plan.layout, start, keeping, context));
    sweep.keep_to(lightest..=usize::MAX);
    sweep.resume()?;
    Ok(sweep)
}

/// The same, down to the lightest winning position.
pub fn towards_goal<'a>(
    plan: &'a Plan,
    problem: &Problem,
    keeping: Keeping,
    context: &'a Context,
) -> Result<Sweep<'a>, Limit> {
    let winners = plan.winners(problem.goal());
    let lightest = winners
        .iter()
        .map(|winner| plan.layout.weigh(winner.pegs))
        .min();
    from_start(
        plan,
        problem,
        keeping,
        lightest.unwrap_or(usize::MAX),
        context,
    )
}

/// The sweep of the positions that can win, whether or not they can arise. It is not resumed.
pub fn from_goal<'a>(
    plan: &'a Plan,
    problem: &Problem,
    keeping: Keeping,
    context: &'a Context,
) -> Result<Sweep<'a>, Limit> {
    let goal = problem.goal();
    let is_symmetric = plan
        .layout
        .symmetries()
        .iter()
        .all(|symmetry| symmetry.keeps(goal.holes()));
    assert!(is_symmetric, "a sweep's symmetries keep its goal");
    Sweep::new(
        plan,
        Direction::Backwards,
        keeping,
        plan.winners(goal),
        context,
    )
}

/// The sweep of the positions that lie on a solution. The sweep forwards is run here, in full.
pub fn on_solutions<'a>(
    plan: &'a Plan,
    problem: &Problem,
    keeping: Keeping,
    context: &'a Context,
) -> Result<Sweep<'a>, Limit> {
    let mut sweep = from_goal(plan, problem, keeping, context)?;
    sweep.store_as(needs::format(
        &plan.layout,
        problem.start(),
        keeping,
        context,
    ));
    if !sweep.resume()? {
        let mut forwards = towards_goal(plan, problem, Keeping::All, context)?;
        forwards.finish()?;
        sweep.keep_within(forwards.into_levels());
        if can_mirror(plan, problem, context) {
            sweep.mirror();
        }
    }
    Ok(sweep)
}

/// Mirroring is several times as quick as sweeping backwards, but frees the old levels later.
fn can_mirror(plan: &Plan, problem: &Problem, context: &Context) -> bool {
    let bytes = plan.layout.units(problem.start()) * Unit::BYTES as u64;
    problem.reversed().as_ref() == Some(problem)
        && problem.class_allows()
        && context.is_in_memory()
        && bytes <= context.budget.free_memory() as u64
}

/// The sweep of the positions that a census counts, as far as they have at least `min_pegs`.
pub fn counted<'a>(
    plan: &'a Plan,
    problem: &Problem,
    winning: bool,
    min_pegs: usize,
    context: &'a Context,
) -> Result<Sweep<'a>, Limit> {
    if winning {
        on_solutions(plan, problem, Keeping::Window, context)
    } else {
        from_start(
            plan,
            problem,
            Keeping::Window,
            plan.layout.lowest_level(min_pegs),
            context,
        )
    }
}
