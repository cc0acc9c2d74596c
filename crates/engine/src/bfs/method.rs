//! How breadth-first search answers each question.

use pegsol_rules::Position;

use super::layers::Layers;
use crate::answer::{Counting, Decision, Layer};
use crate::bitboard::{GoalTest, at_width};
use crate::context::{Context, Resumable};
use crate::frontier::make_room;
use crate::method::{
    CountPositions, Decide, FindWinning, ListPositions, Method, PositionSet, Question,
};
use crate::paths::trace_back;
use crate::runtime::{Budget, Interrupt, Limit};

/// The method for questions that it answers in one go.
pub struct BreadthFirst;

impl Method<CountPositions<'_>> for BreadthFirst {
    fn answer(
        &mut self,
        question: &mut CountPositions,
        context: &Context,
    ) -> Result<Vec<Layer>, Interrupt> {
        at_width!(question.problem.board(), N => count::<N>(question, context))
    }
}

impl Method<ListPositions<'_, '_>> for BreadthFirst {
    fn answer(&mut self, question: &mut ListPositions, context: &Context) -> Result<(), Interrupt> {
        at_width!(question.problem.board(), N => list::<N>(question, context))
    }
}

impl Method<FindWinning<'_>> for BreadthFirst {
    fn answer(
        &mut self,
        question: &mut FindWinning,
        context: &Context,
    ) -> Result<Box<dyn PositionSet>, Interrupt> {
        at_width!(question.problem.board(), N => find_winning::<N>(question, context))
    }
}

/// In solving, the search takes turns with other methods. Each turn looks at one more layer.
impl<const N: usize> Method<Decide<'_>> for Layers<N> {
    fn answer(
        &mut self,
        question: &mut Decide,
        context: &Context,
    ) -> Result<Option<Decision>, Interrupt> {
        debug_assert!(*question.problem == self.problem && self.dropped == 0);
        let goal = GoalTest::new(self.problem.goal());
        let budget = &context.budget;
        if let Some(finish) = self.last().find(budget, |pegs| goal.is_met(pegs))? {
            let was_reached = |position: Position| self.holds(position.words(), budget);
            let jumps = trace_back(&self.problem, finish.position(), &was_reached, context)?;
            return Ok(Some(Decision::Solved(jumps)));
        }
        if self.next_layer_may_win() && self.advance(context)? {
            return Ok(None);
        }
        Ok(Some(Decision::of_search(None)))
    }
}

fn new_layers<const N: usize>(
    question: &impl Question,
    is_pruned: bool,
    budget: &Budget,
) -> Result<Layers<N>, Limit> {
    if is_pruned {
        Layers::pruned(question.problem(), &question.symmetries(), budget)
    } else {
        Layers::new(question.problem(), &question.symmetries(), budget)
    }
}

/// Leaves in the layers exactly the positions that lie on a solution.
fn keep_winning<const N: usize>(
    layers: &mut Layers<N>,
    context: &Context,
) -> Result<(), Interrupt> {
    while context.take_step(layers, |layers| layers.step_towards_winning(context))? {}
    Ok(())
}

fn count<const N: usize>(
    question: &mut CountPositions,
    context: &Context,
) -> Result<Vec<Layer>, Interrupt> {
    let mut layers = new_layers::<N>(question, question.counting.winning, &context.budget)?;
    layers.resume(context)?;
    let outcome = count_all(&mut layers, question.counting, context);
    let mut counted = layers.counted;
    counted.retain(|layer| layer.positions > 0);
    if let Err(interrupt) = outcome {
        question.keep_partial(counted);
        return Err(interrupt);
    }
    Ok(counted)
}

fn count_all<const N: usize>(
    layers: &mut Layers<N>,
    counting: Counting,
    context: &Context,
) -> Result<(), Interrupt> {
    if counting.winning {
        keep_winning(layers, context)?;
    }
    while context.take_step(layers, |layers| layers.count_next(counting, context))? {}
    Ok(())
}

fn list<const N: usize>(question: &mut ListPositions, context: &Context) -> Result<(), Interrupt> {
    let Counting { symmetry, winning } = question.counting;
    let mut layers = new_layers::<N>(question, winning, &context.budget)?;
    if winning {
        keep_winning(&mut layers, context)?;
    } else {
        while layers.layers.len() <= question.jumps && layers.advance_and_drop(context)? {}
    }
    make_room(&mut layers.layers, context)?;
    // From here on neither memory nor the slice can run out, so the planner will not ask another
    // method for positions that have been shown already.
    Ok(layers.list(question.jumps, symmetry, &context.budget, question.visit)?)
}

fn find_winning<const N: usize>(
    question: &FindWinning,
    context: &Context,
) -> Result<Box<dyn PositionSet>, Interrupt> {
    let mut layers = new_layers::<N>(question, true, &context.budget)?;
    layers.resume(context)?;
    keep_winning(&mut layers, context)?;
    if let Some(checkpointer) = context.checkpointer() {
        layers.save(checkpointer)?;
    }
    make_room(&mut layers.layers, context)?;
    Ok(Box::new(layers))
}
