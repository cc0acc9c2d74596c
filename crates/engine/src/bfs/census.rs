//! Counts and lists the positions of layers.

use super::layers::Layers;
use crate::answer::{Counting, Layer};
use crate::context::Context;
use crate::frontier::Entry;
use crate::method::Visit;
use crate::runtime::{Budget, Interrupt, Limit};

impl<const N: usize> Layers<N> {
    /// Counts one more layer, and says whether there was one.
    ///
    /// For a count of winning positions all layers must be there already. Otherwise they are made
    /// as they are needed, and only the last is kept.
    pub(super) fn count_next(
        &mut self,
        counting: Counting,
        context: &Context,
    ) -> Result<bool, Interrupt> {
        let jumps = self.counted.len();
        if jumps == self.layers.len() && (counting.winning || !self.advance_and_drop(context)?) {
            return Ok(false);
        }
        let layer = self.count(jumps, counting.symmetry, &context.budget)?;
        self.counted.push(layer);
        Ok(true)
    }

    fn count(&self, jumps: usize, up_to_symmetry: bool, budget: &Budget) -> Result<Layer, Limit> {
        let empty = Layer {
            jumps,
            pegs: self.problem.start().len() - jumps,
            positions: 0,
            dead_ends: 0,
        };
        let parts = self.layers[jumps].map_shards(budget, &|entries| {
            let mut part = empty;
            for entry in entries {
                let copies = if up_to_symmetry {
                    1
                } else {
                    self.symmetries.orbit_size(entry.key)
                };
                part.positions += copies as u64;
                if self.movegen.is_dead_end(entry.key) {
                    part.dead_ends += copies as u64;
                }
            }
            Ok(part)
        })?;
        Ok(Layer {
            positions: parts.iter().map(|part| part.positions).sum(),
            dead_ends: parts.iter().map(|part| part.dead_ends).sum(),
            ..empty
        })
    }

    /// Shows `visit` the positions of a layer, if there is such a layer.
    pub(super) fn list(
        &self,
        jumps: usize,
        up_to_symmetry: bool,
        budget: &Budget,
        visit: Visit,
    ) -> Result<(), Limit> {
        let Some(layer) = self.layers.get(jumps) else {
            return Ok(());
        };
        let copies = if up_to_symmetry { 1 } else { usize::MAX };
        layer.for_each_run(budget, &mut |entries| {
            let orbit = |entry: &Entry<N>| self.symmetries.orbit(entry.key).take(copies);
            let mut images = entries.iter().flat_map(orbit);
            Ok(images.try_for_each(|image| visit(image.position())))
        })
    }
}
