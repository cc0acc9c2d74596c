//! Shows the positions of one layer as a sweep makes them.

use std::ops::{ControlFlow, Range};

use super::passes;
use crate::bitboard::ones;
use crate::context::Context;
use crate::method::{ListPositions, Visit};
use crate::runtime::{Budget, Limit};
use crate::sweep::plan::{High, LanesWithPegs, Plan};
use crate::sweep::storage::{Block, Level, for_each_block};

/// The context must have no checkpoint and no other ranks.
pub fn list(plan: &Plan, question: &mut ListPositions, context: &Context) -> Result<(), Limit> {
    debug_assert!(context.checkpointer().is_none() && context.ranks().size() == 1);
    let pegs = question.problem.start().len() - question.jumps;
    let mut sweep = passes::counted(
        plan,
        question.problem,
        question.counting.winning,
        pegs,
        context,
    )?;
    let mut lister = Lister {
        plan,
        pegs,
        up_to_symmetry: question.counting.symmetry,
        lanes: plan.lanes.by_class_and_pegs(plan.lanes.block_len()),
        visit: question.visit,
        has_enough: false,
    };
    while !lister.has_enough
        && sweep.advance(&mut |level, chunks| lister.show_chunks(level, chunks, context))?
    {}
    Ok(())
}

struct Lister<'a> {
    plan: &'a Plan,
    /// The number of pegs in the positions to show.
    pegs: usize,
    up_to_symmetry: bool,
    /// For each class of block.
    lanes: Vec<Vec<LanesWithPegs>>,
    visit: Visit<'a>,
    /// Whether `visit` has asked for no more.
    has_enough: bool,
}

impl Lister<'_> {
    fn show_chunks(
        &mut self,
        level: &Level,
        chunks: Range<usize>,
        context: &Context,
    ) -> Result<(), Limit> {
        if self.has_enough {
            return Ok(());
        }
        let (plan, pegs) = (self.plan, self.pegs);
        let is_wanted = |high: &High| high.pegs.count_ones() as usize <= pegs;
        let show = |block: &Block| match self.show_block(block, &context.budget) {
            Ok(()) if !self.has_enough => ControlFlow::Continue(()),
            outcome => ControlFlow::Break(outcome),
        };
        let end = for_each_block(plan, level, chunks, context.backend, is_wanted, show);
        end.break_value().unwrap_or(Ok(()))
    }

    fn show_block(&mut self, block: &Block, budget: &Budget) -> Result<(), Limit> {
        let plan = self.plan;
        let core_pegs = block.core.count_ones() as usize;
        let makes_up_pegs = |rim: &&LanesWithPegs| core_pegs + rim.pegs == self.pegs;
        let Some(rim) = self.lanes[block.class].iter().find(makes_up_pegs) else {
            return Ok(());
        };
        budget.check()?;
        let symmetries = if self.up_to_symmetry {
            vec![0]
        } else {
            one_symmetry_for_each_image(plan, block.high)
        };
        for stored in block.positions(plan, &rim.lanes) {
            if self.up_to_symmetry && !is_least_in_row(plan, block.high, stored) {
                continue;
            }
            for &symmetry in &symmetries {
                let position = plan.decode(plan.symmetries[symmetry].image(stored));
                if (self.visit)(position).is_break() {
                    self.has_enough = true;
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}

/// The symmetries that lead to each of the rows that a stored row stands for.
fn one_symmetry_for_each_image(plan: &Plan, high: &High) -> Vec<usize> {
    let image = |symmetry: usize| plan.symmetries[symmetry].image(high.pegs);
    let is_first =
        |&symmetry: &usize| (0..symmetry).all(|earlier| image(earlier) != image(symmetry));
    (0..plan.symmetries.len()).filter(is_first).collect()
}

/// A row that a symmetry keeps holds several positions of one orbit. The least stands for them all.
fn is_least_in_row(plan: &Plan, high: &High, pegs: u64) -> bool {
    ones(high.stabiliser.into()).all(|symmetry| pegs <= plan.symmetries[symmetry].image(pegs))
}
