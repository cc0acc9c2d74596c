//! Makes the children of a frontier, and merges their values in an order that is always the same.
//!
//! A sum of floats depends on the order of its terms. So that it does not depend on the threads,
//! the work goes in rounds of two steps. First each task expands a run of parents, into buckets of
//! its own. Then each shard takes in its bucket from each task, in the order of the tasks. Every
//! child thus gets its values in the order of its parents, exactly as it would on one thread.

use std::sync::Mutex;

use super::builder::FrontierBuilder;
use super::entry::{Entry, Value};
use super::runs::{Buffer, Runs};
use super::shards::shard_of;
use super::stored::StoredFrontier;
use crate::bitboard::Key;
use crate::context::Context;
use crate::options::frontier;
use crate::runtime::{Budget, Limit, Reservation, lock};

/// A bucket that is used at all has room for so many children.
const MIN_BUCKET_LEN: usize = 4;

/// Expands a run of parents.
type AddChildren<'a, const N: usize, V> = &'a (dyn Fn(&[Entry<N, V>], &mut Buckets<N, V>) + Sync);

/// The map of all that `add_children` puts in its buckets. It is called for each run of `parents`,
/// on all threads. If the map does not fit in memory, it goes to the context's disk.
pub fn expand_in_order<const N: usize, V: Value>(
    parents: &StoredFrontier<N, V>,
    context: &Context,
    add_children: AddChildren<N, V>,
) -> Result<StoredFrontier<N, V>, Limit> {
    let budget = &context.budget;
    budget.check()?;
    let threads = budget.threads();
    let builder = FrontierBuilder::for_children(parents.len(), context.spill(), budget)?;
    let room = builder.room_for_children() / size_of::<Entry<N, V>>();
    // Even a task with few children has some room in a bucket for each shard.
    let max_tasks = room / (4 * MIN_BUCKET_LEN * builder.shard_count());
    let round_len = (frontier::TASKS_PER_ROUND * threads.count()).min(max_tasks.max(1));
    let task_len = room / frontier::ROOM_PER_PARENT / round_len;
    let runs = Runs::new(
        parents,
        task_len.clamp(1, FrontierBuilder::<N, V>::TASK_LEN / 2),
    );
    let mut buckets = Vec::new();
    for _ in 0..round_len.min(runs.count()) {
        buckets.push(Buckets::new(builder.shard_count(), budget)?);
    }

    for first_run in (0..runs.count()).step_by(round_len) {
        let buckets = &mut buckets[..round_len.min(runs.count() - first_run)];
        let shared: Vec<Mutex<_>> = buckets.iter_mut().map(Mutex::new).collect();
        threads.share(shared.len(), &|tasks| {
            let mut buffer = Buffer::new(budget)?;
            for task in tasks {
                let mut buckets = lock(&shared[task]);
                buckets.clear();
                add_children(runs.read(first_run + task, &mut buffer)?, &mut buckets);
                buckets.outcome?;
                budget.check()?;
            }
            Ok(())
        })?;
        threads.share(builder.shard_count(), &|tasks| {
            let mut batches = Vec::with_capacity(buckets.len());
            for shard in tasks {
                batches.clear();
                batches.extend(buckets.iter().map(|task| &task.by_shard[shard][..]));
                builder.add_children(shard, &batches)?;
            }
            Ok(())
        })?;
    }
    drop(buckets);
    builder.finish_children(parents.len())
}

/// The children that one task has made.
pub struct Buckets<const N: usize, V> {
    by_shard: Vec<Vec<Entry<N, V>>>,
    /// The first failure. It is kept here so that the innermost loops need not pass it up.
    outcome: Result<(), Limit>,
    memory: Reservation,
}

impl<const N: usize, V: Value> Buckets<N, V> {
    fn new(shards: usize, budget: &Budget) -> Result<Self, Limit> {
        Ok(Self {
            memory: budget.reserve(shards * size_of::<Vec<Entry<N, V>>>())?,
            by_shard: (0..shards).map(|_| Vec::new()).collect(),
            outcome: Ok(()),
        })
    }

    fn clear(&mut self) {
        for bucket in &mut self.by_shard {
            bucket.clear();
        }
    }

    /// Adds a child, which must not be the empty key.
    #[inline]
    pub fn add(&mut self, key: Key<N>, value: V) {
        let shard = shard_of(key, self.by_shard.len());
        let is_full = self.by_shard[shard].len() == self.by_shard[shard].capacity();
        if is_full && let Err(limit) = self.grow(shard) {
            self.outcome = Err(limit);
            return;
        }
        self.by_shard[shard].push(Entry { key, value });
    }

    #[cold]
    fn grow(&mut self, shard: usize) -> Result<(), Limit> {
        let bucket = &mut self.by_shard[shard];
        let more = bucket.len() / 2 + MIN_BUCKET_LEN;
        self.memory.grow(more * size_of::<Entry<N, V>>())?;
        bucket.reserve_exact(more);
        Ok(())
    }
}
