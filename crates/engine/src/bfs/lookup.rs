//! Says whether the layers of a search hold a position.

use std::ops::RangeInclusive;

use super::layers::Layers;
use crate::bitboard::Key;
use crate::frontier::Frontier;
use crate::method::PositionSet;
use crate::runtime::{Budget, Limit};

impl<const N: usize> Layers<N> {
    /// The index of the layer that would hold a position, and its key there.
    #[inline]
    fn locate(&self, words: &[u64]) -> Option<(usize, Key<N>)> {
        let pegs = self.symmetries.canonical(Key::from_words(words));
        let jumps = self.problem.start().len().checked_sub(pegs.len())?;
        (jumps < self.layers.len()).then_some((jumps, pegs))
    }

    /// Whether they hold a position, in memory or on disk.
    pub(super) fn holds(&self, words: &[u64], budget: &Budget) -> Result<bool, Limit> {
        match self.locate(words) {
            Some((jumps, pegs)) => self.layers[jumps].contains(pegs, budget),
            None => Ok(false),
        }
    }

    /// Looks in the copy of a layer, if there is one, and otherwise in the layer itself.
    #[inline]
    fn contains_with(&self, copies: &[Option<Frontier<N>>], words: &[u64]) -> bool {
        self.locate(words).is_some_and(|(jumps, pegs)| {
            let copy = || copies.get(jumps)?.as_ref();
            let layer = self.layers[jumps].in_memory().or_else(copy);
            layer.expect("the caller has fetched it").contains(pegs)
        })
    }
}

impl<const N: usize> PositionSet for Layers<N> {
    fn contains_words(&self, words: &[u64]) -> bool {
        self.contains_with(&[], words)
    }

    fn fetch(
        &self,
        pegs: RangeInclusive<usize>,
        budget: &Budget,
    ) -> Result<Option<Box<dyn PositionSet + '_>>, Limit> {
        let mut copies = Vec::new();
        for (jumps, layer) in self.layers.iter().enumerate() {
            let is_wanted = pegs.contains(&(self.problem.start().len() - jumps));
            if is_wanted && layer.in_memory().is_none() {
                copies.resize_with(jumps, || None);
                copies.push(Some(layer.copy_to_memory(budget)?));
            }
        }
        if copies.is_empty() {
            return Ok(None);
        }
        Ok(Some(Box::new(Fetched {
            layers: self,
            copies,
        })))
    }
}

/// Layers, with copies in memory of some that are on disk.
struct Fetched<'a, const N: usize> {
    layers: &'a Layers<N>,
    /// By the number of jumps.
    copies: Vec<Option<Frontier<N>>>,
}

impl<const N: usize> PositionSet for Fetched<'_, N> {
    fn contains_words(&self, words: &[u64]) -> bool {
        self.layers.contains_with(&self.copies, words)
    }
}
