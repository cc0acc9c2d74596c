//! A frontier as a part of a checkpoint.
//!
//! The part is a list of entries, shard by shard, in little-endian words. An entry has one bit for
//! each hole of the board, rounded up to whole words, and then its value.

use pegsol_rules::Board;
use serde::{Deserialize, Serialize};

use super::builder::FrontierBuilder;
use super::entry::{self, Entry, Value};
use super::options::TRANSFER_BYTES;
use super::runs::{Buffer, Runs, Shards};
use super::shards::{Frontier, MAX_SHARDS, shard_of};
use super::stored::{StoredFrontier, make_room};
use crate::bitboard::Key;
use crate::context::Context;
use crate::external::{Checkpointer, PartRef, PartWriter};
use crate::options::frontier::FILE_BATCH_BYTES;
use crate::runtime::{Budget, Limit};

const TWICE: &str = "a layer holds a position twice";

/// What a checkpoint's entry says of a frontier, beside naming its part.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct FrontierRecord {
    /// This sets the order of the entries, on which the work of the next steps depends.
    shards: usize,
}

/// The copy of a frontier in a checkpoint.
#[derive(Clone)]
pub struct SavedFrontier {
    pub record: FrontierRecord,
    pub part: PartRef,
}

impl SavedFrontier {
    /// Writes a [`Frontier`] or a [`StoredFrontier`].
    pub fn write<const N: usize, V: Value>(
        frontier: &impl Shards<N, V>,
        board: &Board,
        checkpointer: &Checkpointer,
    ) -> Result<Self, Limit> {
        let mut writer = checkpointer.create_part()?;
        let runs = Runs::new(frontier, TRANSFER_BYTES.div_ceil(size_of::<Entry<N, V>>()));
        // A save must succeed after the time or the memory has run out, and its buffers are small.
        let mut buffer = Buffer::new(&Budget::default())?;
        let mut words = Vec::new();
        for run in 0..runs.count() {
            for entry in runs.read(run, &mut buffer)? {
                words.extend_from_slice(&entry.key.0[..key_words(board)]);
                entry.value.write_words(&mut words);
            }
            if size_of_val(&words[..]) >= FILE_BATCH_BYTES {
                flush(&mut words, writer.as_mut())?;
            }
        }
        flush(&mut words, writer.as_mut())?;
        Ok(Self {
            record: FrontierRecord {
                shards: frontier.shard_count(),
            },
            part: writer.finish()?,
        })
    }

    /// Reads the frontier again. The checkpoint is rejected unless all keys are distinct positions
    /// of the board, and pass `belongs`.
    pub fn read<const N: usize, V: Value>(
        &self,
        board: &Board,
        belongs: &dyn Fn(Key<N>) -> bool,
        checkpointer: &Checkpointer,
        budget: &Budget,
    ) -> Result<Frontier<N, V>, Limit> {
        let shard_count = self.shard_count(checkpointer)?;
        let mut shards: Vec<Vec<Entry<N, V>>> = (0..shard_count).map(|_| Vec::new()).collect();
        let mut memory = budget.reserve(0)?;
        let mut current_shard = 0;
        self.read_entries(board, belongs, checkpointer, budget, &mut |entry| {
            memory.grow(size_of::<Entry<N, V>>())?;
            // Entries come shard by shard, so only one shard has room to spare at a time.
            let shard = shard_of(entry.key, shard_count);
            if shard > current_shard {
                shards[current_shard].shrink_to_fit();
                current_shard = shard;
            }
            shards[shard].push(entry);
            Ok(())
        })?;

        for shard in &mut shards {
            entry::sort(shard);
            let is_distinct = shard.windows(2).all(|pair| pair[0].key != pair[1].key);
            checkpointer.require(is_distinct, TWICE)?;
        }
        drop(memory);
        Frontier::from_shards(shards, budget)
    }

    /// The same, but if the frontier would leave too little memory, it goes to the context's disk.
    pub fn read_stored<const N: usize, V: Value>(
        &self,
        board: &Board,
        belongs: &dyn Fn(Key<N>) -> bool,
        checkpointer: &Checkpointer,
        context: &Context,
    ) -> Result<StoredFrontier<N, V>, Limit> {
        let budget = &context.budget;
        let entry_bytes = (key_words(board) + V::WORDS) * size_of::<u64>();
        let len = usize::try_from(self.part.bytes / entry_bytes as u64).or(Err(Limit::Memory))?;
        // Only a layer of one position can be that of an empty board, whose key no builder takes.
        if context.spill().is_none() || len <= 1 {
            return Ok(self.read(board, belongs, checkpointer, budget)?.into());
        }
        let shard_count = self.shard_count(checkpointer)?;
        let builder = FrontierBuilder::new(shard_count, len, context.spill(), budget)?;
        let belongs = |key: Key<N>| !key.is_empty() && belongs(key);
        self.read_entries(board, &belongs, checkpointer, budget, &mut |entry| {
            builder.add(shard_of(entry.key, shard_count), &[&[entry]])
        })?;
        let mut frontier = builder.finish()?;
        checkpointer.require(frontier.len() == len, TWICE)?;
        make_room([&mut frontier], context)?;
        Ok(frontier)
    }

    fn shard_count(&self, checkpointer: &Checkpointer) -> Result<usize, Limit> {
        let shard_count = self.record.shards;
        let is_possible = shard_count.is_power_of_two() && shard_count <= MAX_SHARDS;
        checkpointer.require(is_possible, "a layer has an impossible number of shards")?;
        Ok(shard_count)
    }

    /// Checks each entry of the part, and shows it to `take`.
    fn read_entries<const N: usize, V: Value>(
        &self,
        board: &Board,
        belongs: &dyn Fn(Key<N>) -> bool,
        checkpointer: &Checkpointer,
        budget: &Budget,
        take: &mut dyn FnMut(Entry<N, V>) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let off_board = !Key::new(board.full());
        let entry_words = key_words(board) + V::WORDS;
        self.read_batches(entry_words, checkpointer, budget, &mut |words| {
            for words in words.chunks_exact(entry_words) {
                let (key, value) = words.split_at(key_words(board));
                let key = Key::from_words(key);
                let is_sound = (key & off_board).is_empty() && belongs(key);
                checkpointer.require(is_sound, "a layer holds a position that cannot be in it")?;
                let Some(value) = V::from_words(value) else {
                    return Err(checkpointer.reject("a layer holds an impossible value"));
                };
                take(Entry { key, value })?;
            }
            Ok(())
        })
    }

    /// Shows `take` all words of the part, a whole number of entries at a time.
    fn read_batches(
        &self,
        entry_words: usize,
        checkpointer: &Checkpointer,
        budget: &Budget,
        take: &mut dyn FnMut(&[u64]) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let entry_bytes = entry_words * size_of::<u64>();
        let is_whole = self.part.bytes.is_multiple_of(entry_bytes as u64);
        checkpointer.require(is_whole, "a layer ends in the middle of a position")?;
        let file = checkpointer.open_part(&self.part);
        let batch_bytes = FILE_BATCH_BYTES / entry_bytes * entry_bytes;
        for offset in (0..self.part.bytes).step_by(batch_bytes) {
            let mut bytes = vec![0; (self.part.bytes - offset).min(batch_bytes as u64) as usize];
            file.read(&mut [(offset, &mut bytes)])?;
            budget.check()?;
            let (words, _) = bytes.as_chunks();
            let words: Vec<u64> = words.iter().copied().map(u64::from_le_bytes).collect();
            take(&words)?;
        }
        Ok(())
    }
}

fn key_words(board: &Board) -> usize {
    board.size().div_ceil(64)
}

fn flush(words: &mut Vec<u64>, writer: &mut dyn PartWriter) -> Result<(), Limit> {
    let bytes: Vec<u8> = words.drain(..).flat_map(u64::to_le_bytes).collect();
    writer.append(&[&bytes])
}
