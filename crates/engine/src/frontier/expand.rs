//! Makes the set of the children of a set of positions.

use super::builder::FrontierBuilder;
use super::entry::Entry;
use super::runs::{Buffer, Runs, Shards};
use super::shards::shard_of;
use super::stored::StoredFrontier;
use crate::bitboard::Key;
use crate::context::Context;
use crate::options::{cost, frontier};
use crate::runtime::{Budget, Interrupt, Limit, Reservation};

/// Expands a run of parents.
type AddChildren<'a, const N: usize> = &'a (dyn Fn(&[Entry<N>], &mut Sink<N>) + Sync);

/// The set of all keys that `add_children` gives to its sink. It is called for each run of
/// `parents`, on all threads.
///
/// If the children do not fit in memory, they go to the context's disk. If the work is expected to
/// outlast the budget's slice, it does not begin.
pub fn expand<const N: usize>(
    parents: &StoredFrontier<N>,
    context: &Context,
    add_children: AddChildren<N>,
) -> Result<StoredFrontier<N>, Interrupt> {
    let (spill, budget) = (context.spill(), &context.budget);
    let parent_count = parents.entry_count();
    budget.check_slice(cost::EXPAND_FORESEEN * (N * parent_count) as u64)?;
    let builder = FrontierBuilder::for_children(parent_count, spill, budget)?;
    // Half of a thread's room is for its batches, and half for the parents that it reads.
    let room = builder.room_for_children() / budget.threads().count() / 2;
    let len_within = |bytes: usize| (bytes / size_of::<Entry<N>>()).max(1);
    let batch_len = len_within(frontier::BATCH_BYTES.min(room / builder.shard_count()));
    let task_len = FrontierBuilder::<N, ()>::TASK_LEN.min(len_within(room));
    let runs = Runs::new(parents, task_len);
    budget.threads().share(runs.count(), &|tasks| {
        let mut sink = Sink::new(&builder, batch_len, budget)?;
        let mut buffer = Buffer::new(budget)?;
        for task in tasks {
            add_children(runs.read(task, &mut buffer)?, &mut sink);
            sink.outcome?;
            budget.check()?;
        }
        for shard in 0..builder.shard_count() {
            sink.flush(shard);
        }
        sink.outcome
    })?;
    Ok(builder.finish_children(parent_count)?)
}

/// Takes one thread's children, and passes them on to their shards in batches.
pub struct Sink<'a, const N: usize> {
    builder: &'a FrontierBuilder<'a, N, ()>,
    /// One for each shard.
    batches: Vec<Vec<Entry<N>>>,
    batch_len: usize,
    /// The first failure. It is kept here so that the innermost loops need not pass it up.
    outcome: Result<(), Limit>,
    budget: &'a Budget,
    _memory: Reservation,
}

impl<'a, const N: usize> Sink<'a, N> {
    fn new(
        builder: &'a FrontierBuilder<'a, N, ()>,
        batch_len: usize,
        budget: &'a Budget,
    ) -> Result<Self, Limit> {
        let shards = builder.shard_count();
        Ok(Self {
            _memory: budget.reserve(shards * batch_len * size_of::<Entry<N>>())?,
            builder,
            batches: (0..shards).map(|_| Vec::with_capacity(batch_len)).collect(),
            batch_len,
            outcome: Ok(()),
            budget,
        })
    }

    /// Adds a child, which must not be the empty key.
    #[inline]
    pub fn add(&mut self, key: Key<N>) {
        let shard = shard_of(key, self.batches.len());
        self.batches[shard].push(Entry { key, value: () });
        if self.batches[shard].len() == self.batch_len {
            self.flush(shard);
        }
    }

    /// Whether the work has failed. One position may have so many children that their maker must
    /// ask this as it goes.
    #[inline]
    pub fn is_stopped(&mut self) -> bool {
        if self.outcome.is_ok() {
            self.outcome = self.budget.check();
        }
        self.outcome.is_err()
    }

    #[inline(never)]
    fn flush(&mut self, shard: usize) {
        if self.outcome.is_ok() {
            self.outcome = self.builder.add_children(shard, &[&self.batches[shard]]);
        }
        self.batches[shard].clear();
    }
}
