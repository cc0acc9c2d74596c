//! How far a count has come, in memory and in a checkpoint.

use num_bigint::BigUint;
use pegsol_rules::Problem;
use serde::{Deserialize, Serialize};

use super::saturating::SaturatingUint;
use super::ways::Ways;
use crate::bitboard::{Key, KeySymmetries};
use crate::context::{Context, Resumable};
use crate::external::{Checkpointer, PartRef};
use crate::frontier::{FrontierRecord, SavedFrontier, StoredFrontier, Value};
use crate::runtime::{Budget, Limit};

/// A count between two layers. Keys have `N` words, and numbers have `W`.
pub struct CountProgress<'a, const N: usize, const W: usize> {
    problem: &'a Problem,
    /// The name of its entry in a checkpoint.
    entry: &'static str,
    pub jumps: usize,
    /// The positions after so many jumps.
    pub layer: StoredFrontier<N, Ways<W>>,
    /// The games that have ended before that layer.
    pub ended: Ways<W>,
    /// How many of them have ended on each layer. A checkpoint does not keep this.
    pub by_length: Vec<BigUint>,
}

/// Its entry, whose one part is the layer.
#[derive(Serialize, Deserialize)]
pub struct CountRecord {
    pub jumps: usize,
    layer: FrontierRecord,
    ended: Vec<u64>,
}

impl CountRecord {
    /// The words in each of its numbers.
    pub fn width(&self) -> usize {
        self.ended.len().saturating_sub(Ways::<0>::WORDS)
    }
}

impl<'a, const N: usize, const W: usize> CountProgress<'a, N, W> {
    /// There is one way to the start.
    pub fn at_start(
        problem: &'a Problem,
        entry: &'static str,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let ways = Ways {
            count: SaturatingUint::one(),
            chance: 1.0,
            after_complement: 0.0,
        };
        Ok(Self {
            problem,
            entry,
            jumps: 0,
            layer: StoredFrontier::from_keys(&[Key::new(problem.start())], ways, budget)?,
            ended: Ways::default(),
            by_length: Vec::new(),
        })
    }

    /// Takes the place of this count by one from a checkpoint, which must have its width.
    pub fn restore(
        &mut self,
        record: &CountRecord,
        parts: &[PartRef],
        symmetries: &KeySymmetries<N>,
        checkpointer: &Checkpointer,
        context: &Context,
    ) -> Result<(), Limit> {
        let board = self.problem.board();
        let start = self.problem.start();
        let (Some(pegs), Some(ended), [part]) = (
            start.len().checked_sub(record.jumps),
            Ways::from_words(&record.ended),
            parts,
        ) else {
            return Err(checkpointer.reject("its count does not fit its problem"));
        };
        let class = board.class(start);
        let belongs = |key: Key<N>| {
            key.len() == pegs
                && symmetries.canonical(key) == key
                && board.class(key.position()) == class
        };
        let saved = SavedFrontier {
            record: record.layer,
            part: part.clone(),
        };
        self.layer = saved.read_stored(board, &belongs, checkpointer, context)?;
        self.jumps = record.jumps;
        self.ended = ended;
        Ok(())
    }
}

impl<const N: usize, const W: usize> Resumable for CountProgress<'_, N, W> {
    fn save(&mut self, checkpointer: &Checkpointer) -> Result<(), Limit> {
        let saved = SavedFrontier::write(&self.layer, self.problem.board(), checkpointer)?;
        let mut record = CountRecord {
            jumps: self.jumps,
            layer: saved.record,
            ended: Vec::new(),
        };
        self.ended.write_words(&mut record.ended);
        checkpointer.save(self.entry, &record, vec![saved.part])
    }
}
