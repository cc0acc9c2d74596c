//! Finds all winning positions by breadth-first search, backwards from the goal.

use pegsol_rules::{Board, Goal, Position, Problem};

use crate::bitboard::{GoalTest, Key, KeySymmetries, MoveGen, at_width};
use crate::context::Context;
use crate::frontier::{StoredFrontier, expand};
use crate::method::PositionSet;
use crate::options::winning::POSITIONS_FOR_FORECAST;
use crate::runtime::{Interrupt, Stage};

/// The context must have no disk.
pub fn list_winning(
    board: &Board,
    goal: Goal,
    context: &Context,
) -> Result<Box<dyn PositionSet>, Interrupt> {
    at_width!(board, N => Ok(Box::new(Listed::<N>::new(board, goal, context)?)))
}

struct Listed<const N: usize> {
    symmetries: KeySymmetries<N>,
    /// The pegs of the first layer.
    fewest_pegs: usize,
    /// The canonical positions that can win, with one more peg in each layer.
    layers: Vec<StoredFrontier<N>>,
}

impl<const N: usize> Listed<N> {
    fn new(board: &Board, goal: Goal, context: &Context) -> Result<Self, Interrupt> {
        let full = Problem::new(board.clone(), board.full(), goal);
        let symmetries = KeySymmetries::new(board, &full.symmetries());
        let smallest_winners = match goal {
            Goal::Any => board.holes().map(Position::from).collect(),
            Goal::Exact(pegs) | Goal::Reach(pegs) => vec![pegs],
        };
        let canonical = |winner| symmetries.canonical(Key::new(winner));
        let mut keys: Vec<Key<N>> = smallest_winners.into_iter().map(canonical).collect();
        keys.sort_unstable();
        keys.dedup();

        let mut listed = Self {
            layers: vec![StoredFrontier::from_keys(&keys, (), &context.budget)?],
            fewest_pegs: goal.fewest_pegs(),
            symmetries,
        };
        let movegen = MoveGen::new(board);
        loop {
            let next = listed.next_layer(goal, &movegen, context)?;
            if next.is_empty() {
                return Ok(listed);
            }
            listed.layers.push(next);
            if listed.is_set_to_outgrow_memory(board, context) {
                return Err(Interrupt::MEMORY);
            }
            let (done, total) = (listed.layers.len(), board.size());
            context.reporter.progress(Stage::Layers, done, total);
        }
    }

    /// The winning positions with one more peg than those of the last layer.
    fn next_layer(
        &self,
        goal: Goal,
        movegen: &MoveGen<N>,
        context: &Context,
    ) -> Result<StoredFrontier<N>, Interrupt> {
        let last = self.layers.last().expect("there is always a layer");
        let allows_more_pegs = matches!(goal, Goal::Reach(_));
        let goal = GoalTest::new(goal);
        expand(last, context, &|children, sink| {
            for child in children {
                let images = self.symmetries.images(child.key);
                let empty_holes = movegen.complement(child.key);
                movegen.for_each_jump(empty_holes, |jump| {
                    sink.add(self.symmetries.canonical_after(&images, jump));
                });
                if allows_more_pegs && goal.is_met(child.key) {
                    for hole in empty_holes.position().iter() {
                        sink.add(self.symmetries.canonical(child.key | Key::of(hole)));
                    }
                }
            }
        })
    }

    /// Saves the wait on a board that is far too large.
    ///
    /// The layers grow until about half of the holes have pegs, ever more slowly. This takes the
    /// exponent of their growth to fall evenly to zero.
    fn is_set_to_outgrow_memory(&self, board: &Board, context: &Context) -> bool {
        let [.., before, last] = &self.layers[..] else {
            return false;
        };
        let pegs = self.fewest_pegs + self.layers.len() - 1;
        let layers_to_peak = (board.size() / 2).saturating_sub(pegs) as f64;
        let growth = last.len() as f64 / before.len() as f64;
        let peak = last.len() as f64 * growth.powf(layers_to_peak / 2.0);
        // As with binomial coefficients, the sum of all layers is about this much.
        let positions = peak * (board.size() as f64).sqrt();
        let bytes = positions * size_of::<Key<N>>() as f64;
        last.len() >= POSITIONS_FOR_FORECAST && bytes > context.budget.memory_limit() as f64
    }
}

/// Unlike most sets, this one can be asked about a position of any class.
impl<const N: usize> PositionSet for Listed<N> {
    fn contains_words(&self, words: &[u64]) -> bool {
        let pegs = self.symmetries.canonical(Key::from_words(words));
        let index = pegs.len().checked_sub(self.fewest_pegs);
        let layer = index.and_then(|index| self.layers.get(index));
        layer.is_some_and(|layer| layer.in_memory().expect("there is no disk").contains(pegs))
    }
}
