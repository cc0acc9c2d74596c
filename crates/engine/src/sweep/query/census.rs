//! Counts positions as a sweep makes them.
//!
//! A level goes by weight and a layer by the number of pegs, so each layer is spread over many
//! levels. It is complete only when the sweep has passed the lowest of them.

use super::passes;
use crate::answer::Layer;
use crate::context::Context;
use crate::method::CountPositions;
use crate::runtime::Limit;
use crate::sweep::kernel::{Count, Tally};
use crate::sweep::plan::Plan;

pub fn count(
    plan: &Plan,
    question: &mut CountPositions,
    context: &Context,
) -> Result<Vec<Layer>, Limit> {
    let counting = question.counting;
    let start_pegs = question.problem.start().len();
    let mut sweep = passes::counted(plan, question.problem, counting.winning, 0, context)?;
    let tally = Tally::new(plan, counting.symmetry);
    sweep.count_in(&tally);
    let Err(limit) = sweep.finish() else {
        return layers(sweep.counts(), start_pegs, 0, &tally, context);
    };
    // A sweep backwards finishes the last layers first, and those are of no use alone.
    if !counting.winning
        && let Some(last_weight) = sweep.last_weight()
        && let Some(min_pegs) =
            (0..=start_pegs).find(|&pegs| plan.layout.lowest_level(pegs) >= last_weight)
    {
        question.keep_partial(layers(
            sweep.counts(),
            start_pegs,
            min_pegs,
            &tally,
            context,
        )?);
    }
    Err(limit)
}

/// The layers from the start down to `min_pegs`, which must be complete, until one is empty.
fn layers(
    totals: &[Count],
    start_pegs: usize,
    min_pegs: usize,
    tally: &Tally,
    context: &Context,
) -> Result<Vec<Layer>, Limit> {
    let mut layers = Vec::new();
    for pegs in (min_pegs..=start_pegs).rev() {
        let Some(Count {
            positions,
            dead_ends,
        }) = tally.conclude(totals[pegs])
        else {
            return Err(context.broken_invariant("a layer is not made of whole orbits"));
        };
        if positions == 0 {
            break;
        }
        layers.push(Layer {
            jumps: start_pegs - pegs,
            pegs,
            positions,
            dead_ends,
        });
    }
    Ok(layers)
}
