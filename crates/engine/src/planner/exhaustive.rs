//! Answers a question that needs every position: a trial of breadth-first search, and then the
//! sweep, and breadth-first search after all if the sweep does not fit.

use pegsol_rules::Problem;

use super::layout::choose_layout;
use crate::answer::Counting;
use crate::bfs::{self, BreadthFirst};
use crate::bitboard::Unit;
use crate::context::Context;
use crate::method::{CountPositions, Method, Question, QuestionKind};
use crate::options::planner::TRIAL_SHARE;
use crate::runtime::{Interrupt, Limit, unless_out_of_memory};
use crate::sweep::{self, Layout, Sweeper};

/// The answer of whichever exhaustive method suits the question.
pub fn answer_exhaustively<Q: Question>(
    question: &mut Q,
    context: &Context,
) -> Result<Q::Answer, Limit>
where
    BreadthFirst: Method<Q>,
    Sweeper: Method<Q>,
{
    let needs_all = question.kind().needs_all_symmetries();
    let outcome = match choose_layout(question.problem(), &question.symmetries(), needs_all) {
        Some(layout) => try_then_sweep(layout, question, context),
        None => BreadthFirst.answer(question, context),
    };
    outcome.map_err(Interrupt::into_limit)
}

/// The layout for a sweep that keeps all positions that can arise, unless they are so few that a
/// trial of breadth-first search finds them all, or the levels cannot fit.
pub fn layout_if_sweep_pays(problem: &Problem, context: &Context) -> Result<Option<Layout>, Limit> {
    let Some(layout) = choose_layout(problem, &problem.symmetries(), false) else {
        return Ok(None);
    };
    if layout.units(problem.start()) * Unit::BYTES as u64 > context.budget.free_memory() as u64 {
        return Ok(None);
    }
    let trial = context.with_slice(layout.work(problem.start()) / TRIAL_SHARE);
    let mut census = CountPositions::new(problem, Counting::default());
    match BreadthFirst.answer(&mut census, &trial) {
        Ok(_) => Ok(None),
        Err(Interrupt::SliceEnded | Interrupt::MEMORY) => Ok(Some(layout)),
        Err(interrupt) => Err(interrupt.into_limit()),
    }
}

fn try_then_sweep<Q: Question>(
    layout: Layout,
    question: &mut Q,
    context: &Context,
) -> Result<Q::Answer, Interrupt>
where
    BreadthFirst: Method<Q>,
    Sweeper: Method<Q>,
{
    let context = &sweep::with_forecast(&layout, question, context);
    if !sweep::is_under_way(context) {
        let trial = context.with_slice(layout.work(question.problem().start()) / TRIAL_SHARE);
        match BreadthFirst.answer(question, &trial) {
            Err(Interrupt::SliceEnded | Interrupt::MEMORY) => {}
            outcome => return outcome,
        }
        if let Some(checkpointer) = context.checkpointer() {
            checkpointer.forget(bfs::ENTRY);
        }
    }

    if let Some(mut sweeper) = unless_out_of_memory(Sweeper::begin(layout, question, context))? {
        // A position takes far more room as a key than as a bit. So where the sweep's levels do not
        // fit, only a search that is pruned by pagoda functions has any hope.
        let has_hope = question.kind() == QuestionKind::FindWinning;
        match sweeper.answer(question, context) {
            Err(Interrupt::MEMORY) if has_hope => {}
            outcome => return outcome,
        }
    }
    BreadthFirst.answer(question, context)
}
