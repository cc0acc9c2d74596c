//! The sweep as a [`Method`]: how it begins, and how it answers each question.

use std::sync::Arc;

use pegsol_rules::Problem;

use super::order::{self, Order};
use super::sparse::SparseTable;
use super::table::Table;
use super::{census, decide, list, needs, passes};
use crate::answer::{Decision, Layer};
use crate::context::Context;
use crate::external::ProblemRecord;
use crate::method::{
    CountPositions, Decide, FindWinning, ListPositions, Method, PositionSet, Question, QuestionKind,
};
use crate::runtime::{Interrupt, Limit};
use crate::sweep::driver::{ENTRY, Keeping, SweepRecord};
use crate::sweep::layout::{Layout, Shape};
use crate::sweep::plan::Plan;

/// The tables for the sweeps of one question. It never stops for the end of a slice: its work can
/// be foreseen, so the planner starts it only if there is time for all of it.
pub struct Sweeper {
    plan: Arc<Plan>,
}

/// Whether the checkpoint has a sweep. The methods that came before it then need no second turn.
pub fn is_under_way(context: &Context) -> bool {
    context
        .checkpointer()
        .is_some_and(|checkpointer| checkpointer.has(ENTRY))
}

impl Sweeper {
    /// Gets ready for a question, which the caller must then ask, because the other ranks do.
    ///
    /// If the checkpoint has a sweep, its layout is taken in place of this one.
    pub fn begin(
        layout: Layout,
        question: &impl Question,
        context: &Context,
    ) -> Result<Self, Limit> {
        let kind = question.kind();
        let problem = question.problem();
        let layout = match saved_layout(kind, problem, context)? {
            Some(saved) => saved,
            None => needs::adapt(layout, kind, context),
        };
        if context.ranks().communicator().is_some() {
            let order = Order {
                kind,
                problem: ProblemRecord::new(problem),
                layout: layout.shape().clone(),
            };
            order::send(Some(order), context.ranks());
        }
        Self::join(layout, problem, context)
    }

    /// Makes the tables, on all ranks together.
    pub(super) fn join(
        layout: Layout,
        problem: &Problem,
        context: &Context,
    ) -> Result<Self, Limit> {
        let plan = context
            .ranks()
            .agree(Plan::new(layout, problem.start(), &context.budget))?;
        Ok(Self {
            plan: Arc::new(plan),
        })
    }
}

fn saved_layout(
    kind: QuestionKind,
    problem: &Problem,
    context: &Context,
) -> Result<Option<Layout>, Limit> {
    let Some(checkpointer) = context.checkpointer() else {
        return Ok(None);
    };
    let Some((record, _)) = checkpointer.load::<SweepRecord>(ENTRY)? else {
        return Ok(None);
    };
    match layout_for(kind, problem, record.layout) {
        Ok(layout) => Ok(Some(layout)),
        Err(fault) => Err(checkpointer.reject(format!("its layout {fault}"))),
    }
}

/// Checks that a shape from outside is a valid layout for a question.
pub(super) fn layout_for(
    kind: QuestionKind,
    problem: &Problem,
    shape: Shape,
) -> Result<Layout, &'static str> {
    let symmetries = kind.symmetries(problem);
    if kind.needs_all_symmetries() && shape.symmetries != symmetries.len() {
        return Err("lacks the symmetries that are to be counted by");
    }
    Layout::from_shape(problem.board(), &symmetries, shape)
}

impl Method<Decide<'_>> for Sweeper {
    fn answer(
        &mut self,
        question: &mut Decide,
        context: &Context,
    ) -> Result<Option<Decision>, Interrupt> {
        Ok(Some(decide::decide(&self.plan, question.problem, context)?))
    }
}

impl Method<CountPositions<'_>> for Sweeper {
    fn answer(
        &mut self,
        question: &mut CountPositions,
        context: &Context,
    ) -> Result<Vec<Layer>, Interrupt> {
        Ok(census::count(&self.plan, question, context)?)
    }
}

impl Method<ListPositions<'_, '_>> for Sweeper {
    fn answer(&mut self, question: &mut ListPositions, context: &Context) -> Result<(), Interrupt> {
        Ok(list::list(&self.plan, question, context)?)
    }
}

/// With several ranks, only the leader's answer has the positions.
impl Method<FindWinning<'_>> for Sweeper {
    fn answer(
        &mut self,
        question: &mut FindWinning,
        context: &Context,
    ) -> Result<Box<dyn PositionSet>, Interrupt> {
        let mut sweep = passes::on_solutions(&self.plan, question.problem, Keeping::All, context)?;
        sweep.finish()?;
        sweep.save()?;
        let levels = sweep.into_levels();

        // Where there is a disk, a large table gives way, to leave room for what is done with it.
        let budget = &context.budget;
        let leaves_room =
            context.spill().is_none() || budget.free_memory() >= budget.memory_limit() / 4 * 3;
        if context.ranks().size() == 1 && leaves_room && levels.is_plain_and_in_memory() {
            Ok(Box::new(Table::new(self.plan.clone(), levels)))
        } else {
            Ok(Box::new(SparseTable::new(
                self.plan.clone(),
                levels,
                context,
            )?))
        }
    }
}
