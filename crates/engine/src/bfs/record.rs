//! The state of a breadth-first search in a checkpoint.

use pegsol_rules::Problem;
use serde::{Deserialize, Serialize};

use super::layers::Layers;
use crate::answer::Layer;
use crate::bitboard::Key;
use crate::context::{Context, Resumable};
use crate::external::{Checkpointer, PartRef};
use crate::frontier::{FrontierRecord, SavedFrontier, StoredFrontier};
use crate::linear::Pruner;
use crate::runtime::Limit;

/// The name of its entry.
pub const ENTRY: &str = "layers";

/// The fields of [`Layers`]. The entry's parts are the layers that have not been dropped, in order.
#[derive(Serialize, Deserialize)]
pub struct LayersRecord {
    dropped: usize,
    layers: Vec<FrontierRecord>,
    pagodas: Option<Vec<PagodaRecord>>,
    winning_from: Option<usize>,
    counted: Vec<Layer>,
}

#[derive(Serialize, Deserialize)]
struct PagodaRecord {
    weights: Vec<i64>,
}

impl<const N: usize> Layers<N> {
    /// Writes the layers that the checkpoint lacks, and gives what an entry must say of them all.
    pub fn write(
        &mut self,
        checkpointer: &Checkpointer,
    ) -> Result<(LayersRecord, Vec<PartRef>), Limit> {
        self.saved.resize(self.layers.len(), None);
        let mut layers = Vec::new();
        let mut parts = Vec::new();
        for (layer, saved) in self.layers.iter().zip(&mut self.saved).skip(self.dropped) {
            let saved = match saved {
                Some(saved) => saved,
                None => saved.insert(SavedFrontier::write(
                    layer,
                    self.problem.board(),
                    checkpointer,
                )?),
            };
            layers.push(saved.record);
            parts.push(saved.part.clone());
        }
        let record = LayersRecord {
            dropped: self.dropped,
            layers,
            pagodas: self.pruner.as_ref().map(pagoda_records),
            winning_from: self.winning_from,
            counted: self.counted.clone(),
        };
        Ok((record, parts))
    }

    /// Takes the place of this new search by one that was written to the checkpoint.
    pub fn restore(
        &mut self,
        record: LayersRecord,
        parts: Vec<PartRef>,
        checkpointer: &Checkpointer,
        context: &Context,
    ) -> Result<(), Limit> {
        let fits = parts.len() == record.layers.len()
            && record.is_consistent(&self.problem, self.pruner.is_some());
        checkpointer.require(fits, "its layers do not fit its problem")?;
        if let (Some(pruner), Some(pagodas)) = (&mut self.pruner, record.pagodas) {
            restore_pagodas(pruner, pagodas, checkpointer)?;
        }

        self.saved = vec![None; record.dropped];
        for (record, part) in record.layers.into_iter().zip(parts) {
            self.saved.push(Some(SavedFrontier { record, part }));
        }
        let mut layers = Vec::new();
        for (jumps, saved) in self.saved.iter().enumerate() {
            let belongs = |pegs: Key<N>| {
                pegs.len() + jumps == self.problem.start().len()
                    && self.symmetries.canonical(pegs) == pegs
            };
            layers.push(match saved {
                Some(saved) => {
                    saved.read_stored(self.problem.board(), &belongs, checkpointer, context)?
                }
                None => StoredFrontier::from_keys(&[], (), &context.budget)?,
            });
        }
        // A layer is added only if it has a position, and loses none before the last is there.
        let has_gap = layers[record.dropped..]
            .iter()
            .any(StoredFrontier::is_empty);
        checkpointer.require(
            !has_gap || record.winning_from.is_some(),
            "a layer is empty",
        )?;

        self.layers = layers;
        self.dropped = record.dropped;
        self.winning_from = record.winning_from;
        self.counted = record.counted;
        Ok(())
    }

    /// Goes on from the checkpoint, if that has an entry for these layers.
    pub(super) fn resume(&mut self, context: &Context) -> Result<(), Limit> {
        if let Some(checkpointer) = context.checkpointer()
            && let Some((record, parts)) = checkpointer.load(ENTRY)?
        {
            self.restore(record, parts, checkpointer, context)?;
        }
        Ok(())
    }
}

impl<const N: usize> Resumable for Layers<N> {
    fn save(&mut self, checkpointer: &Checkpointer) -> Result<(), Limit> {
        let (record, parts) = self.write(checkpointer)?;
        checkpointer.save(ENTRY, &record, parts)
    }
}

impl LayersRecord {
    /// Whether a search of this problem, pruned or not, can have been in this state.
    fn is_consistent(&self, problem: &Problem, is_pruned: bool) -> bool {
        let pegs = problem.start().len();
        let layer_count = self.dropped.saturating_add(self.layers.len());
        if self.layers.is_empty() || layer_count > pegs + 1 || self.counted.len() > layer_count {
            return false;
        }
        let is_in_place =
            |(jumps, layer): (usize, &Layer)| layer.jumps == jumps && layer.pegs == pegs - jumps;
        if !self.counted.iter().enumerate().all(is_in_place) {
            return false;
        }
        if is_pruned {
            // All layers are kept, and none is counted before all are filtered.
            self.pagodas.is_some()
                && self.dropped == 0
                && self.winning_from.is_none_or(|first| first <= layer_count)
                && (self.counted.is_empty() || self.winning_from == Some(0))
        } else {
            // Only the last layer is kept, and those before it have been counted.
            self.pagodas.is_none()
                && self.layers.len() == 1
                && self.winning_from.is_none()
                && self.counted.len() >= self.dropped
        }
    }
}

fn pagoda_records(pruner: &Pruner) -> Vec<PagodaRecord> {
    let functions = pruner.functions().iter();
    functions
        .map(|function| PagodaRecord {
            weights: function.weights().to_vec(),
        })
        .collect()
}

fn restore_pagodas(
    pruner: &mut Pruner,
    records: Vec<PagodaRecord>,
    checkpointer: &Checkpointer,
) -> Result<(), Limit> {
    let mut functions = Vec::new();
    for record in records {
        match pruner.check(record.weights) {
            Some(function) => functions.push(function),
            None => return Err(checkpointer.reject("one of its pagoda functions is false")),
        }
    }
    pruner.adopt(functions);
    Ok(())
}
