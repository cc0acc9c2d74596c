//! The layers of one search, and the steps by which they grow and shrink.
//!
//! Each step either succeeds or leaves the layers as they were, so that they can be saved in a
//! checkpoint after any failure.

use pegsol_rules::{Problem, Symmetry};

use crate::answer::Layer;
use crate::bitboard::{GoalTest, Key, KeySymmetries, MoveGen};
use crate::context::Context;
use crate::frontier::{SavedFrontier, StoredFrontier, expand, make_room};
use crate::linear::{Learning, Pruner};
use crate::options::regions::POSITIONS_FOR_REGIONS;
use crate::runtime::{Budget, Interrupt, Limit, Stage};

/// The positions that can arise from a problem's start. Only canonical positions are held.
pub struct Layers<const N: usize> {
    pub(super) problem: Problem,
    pub(super) movegen: MoveGen<N>,
    pub(super) symmetries: KeySymmetries<N>,
    /// If there is one, positions that it shows to be lost are left out.
    pub(super) pruner: Option<Pruner>,
    /// By the number of jumps. There is always at least one.
    pub(super) layers: Vec<StoredFrontier<N>>,
    /// So many of the first layers have been emptied to free their memory.
    pub(super) dropped: usize,
    /// Once all layers are there: from this one on, they hold only positions that can win.
    pub(super) winning_from: Option<usize>,
    /// The first layers, as far as a census has counted them.
    pub(super) counted: Vec<Layer>,
    /// The copy of each layer in the checkpoint, as far as it has one.
    pub(super) saved: Vec<Option<SavedFrontier>>,
}

impl<const N: usize> Layers<N> {
    /// The start alone, for a search of all that can arise. The symmetries must keep the start.
    pub fn new(problem: &Problem, symmetries: &[Symmetry], budget: &Budget) -> Result<Self, Limit> {
        debug_assert!(
            symmetries
                .iter()
                .all(|symmetry| symmetry.keeps(problem.start()))
        );
        let first = StoredFrontier::from_keys(&[Key::new(problem.start())], (), budget)?;
        Ok(Self {
            problem: problem.clone(),
            movegen: MoveGen::new(problem.board()),
            symmetries: KeySymmetries::new(problem.board(), symmetries),
            pruner: None,
            layers: vec![first],
            dropped: 0,
            winning_from: None,
            counted: Vec::new(),
            saved: Vec::new(),
        })
    }

    /// The start alone, for a search that may leave out lost positions. The symmetries must keep
    /// the goal too.
    pub fn pruned(
        problem: &Problem,
        symmetries: &[Symmetry],
        budget: &Budget,
    ) -> Result<Self, Limit> {
        debug_assert!(
            symmetries
                .iter()
                .all(|symmetry| symmetry.keeps(problem.goal().holes()))
        );
        let mut layers = Self::new(problem, symmetries, budget)?;
        layers.pruner = Some(Pruner::new(problem));
        Ok(layers)
    }

    pub(super) fn last(&self) -> &StoredFrontier<N> {
        self.layers.last().expect("there is always a layer")
    }

    /// Whether a further layer would still have enough pegs to meet the goal.
    pub(super) fn next_layer_may_win(&self) -> bool {
        let jumps = self.layers.len() - 1;
        self.problem.start().len() - jumps > self.problem.goal().fewest_pegs()
    }

    /// Adds a layer, and says whether there was one.
    pub(super) fn advance(&mut self, context: &Context) -> Result<bool, Interrupt> {
        make_room(&mut self.layers, context)?;
        let old_functions = self
            .pruner
            .as_ref()
            .map(|pruner| pruner.functions().to_vec());
        let next = match self.children(context) {
            Ok(next) => next,
            Err(interrupt) => {
                if let (Some(pruner), Some(functions)) = (&mut self.pruner, old_functions) {
                    pruner.adopt(functions);
                }
                return Err(interrupt);
            }
        };
        let pegs = self.problem.start().len();
        context
            .reporter
            .progress(Stage::Layers, self.layers.len(), pegs);
        if next.is_empty() {
            return Ok(false);
        }
        debug_assert!(
            next.in_memory().is_none_or(|next| {
                next.keys().all(|key| key.len() + self.layers.len() == pegs)
            })
        );
        self.layers.push(next);
        Ok(true)
    }

    /// Adds a layer and frees the one before it, and says whether there was one to add.
    pub(super) fn advance_and_drop(&mut self, context: &Context) -> Result<bool, Interrupt> {
        if !self.advance(context)? {
            return Ok(false);
        }
        self.layers[self.dropped] = StoredFrontier::from_keys(&[], (), &context.budget)?;
        self.dropped += 1;
        Ok(true)
    }

    /// The positions one jump after those of the last layer.
    fn children(&mut self, context: &Context) -> Result<StoredFrontier<N>, Interrupt> {
        let last = &self.layers[self.layers.len() - 1];
        if let Some(pruner) = &mut self.pruner {
            let large = POSITIONS_FOR_REGIONS * self.problem.board().jumps().len();
            let learning = Learning {
                effort: 1,
                with_regions: self.layers.iter().any(|layer| layer.len() >= large),
            };
            return pruner.children(last, learning, &self.movegen, &self.symmetries, context);
        }
        expand(last, context, &|parents, sink| {
            for parent in parents {
                let images = self.symmetries.images(parent.key);
                self.movegen.for_each_jump(parent.key, |jump| {
                    sink.add(self.symmetries.canonical_after(&images, jump));
                });
            }
        })
    }

    /// The positions one jump before those of `layer`, whether or not they can arise.
    fn parents(
        &self,
        layer: &StoredFrontier<N>,
        context: &Context,
    ) -> Result<StoredFrontier<N>, Interrupt> {
        expand(layer, context, &|children, sink| {
            for child in children {
                let images = self.symmetries.images(child.key);
                self.movegen
                    .for_each_jump(self.movegen.complement(child.key), |jump| {
                        sink.add(self.symmetries.canonical_after(&images, jump));
                    });
            }
        })
    }

    /// Takes one step towards holding exactly the positions that lie on a solution, and says
    /// whether there was a step left to take.
    ///
    /// First all layers are added. Then they are filtered, from the last to the first.
    pub(super) fn step_towards_winning(&mut self, context: &Context) -> Result<bool, Interrupt> {
        match self.winning_from {
            None => {
                if !self.next_layer_may_win() || !self.advance(context)? {
                    self.winning_from = Some(self.layers.len());
                }
            }
            Some(0) => return Ok(false),
            Some(first) => self.drop_lost(first - 1, context)?,
        }
        Ok(true)
    }

    /// Drops from a layer the positions that neither win nor lead to the next layer.
    ///
    /// If it fails, some of them are left, which does no harm: the step is taken again.
    fn drop_lost(&mut self, jumps: usize, context: &Context) -> Result<(), Interrupt> {
        let budget = &context.budget;
        make_room(&mut self.layers, context)?;
        let leading_on = match self.layers.get(jumps + 1) {
            Some(next) => self.parents(next, context)?,
            None => StoredFrontier::from_keys(&[], (), budget)?,
        };
        let goal = GoalTest::new(self.problem.goal());
        self.layers[jumps].retain(context, &|entries| {
            let mut is_kept = Vec::from_iter(entries.iter().map(|entry| goal.is_met(entry.key)));
            leading_on.look_up(entries, budget, &mut |index, ()| is_kept[index] = true)?;
            Ok(is_kept)
        })?;
        if let Some(saved) = self.saved.get_mut(jumps) {
            *saved = None;
        }
        self.winning_from = Some(jumps);
        Ok(())
    }
}
