//! Keeps the best children for each layer of a beam, as all threads make them.
//!
//! The children are cut into shards by their hash, and each shard keeps its own share of the width.
//! What a shard ends up with is the best of all that it was offered, in whatever order. So the
//! threads cannot change it.

use std::sync::Mutex;

use crate::bitboard::Key;
use crate::frontier::{self, Entry, Frontier, Value, shard_of};
use crate::options::fitted::{CHILDREN_PER_SHARD, MAX_SHARDS, MIN_SHARD_WIDTH};
use crate::runtime::{Budget, Limit, lock};

/// How a position stands in a beam. Less is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    /// The moves that led to it and those that it is estimated to need, in the ranking's units.
    pub rank: i32,
    /// The moves that led to it.
    pub moves: u32,
}

impl Value for Standing {
    const WORDS: usize = 1;

    fn merge(&mut self, other: Self) {
        *self = other.min(*self);
    }

    fn write_words(self, words: &mut Vec<u64>) {
        words.push(u64::from(self.rank.cast_unsigned()) << 32 | u64::from(self.moves));
    }

    fn from_words(words: &[u64]) -> Option<Self> {
        Some(Self {
            rank: (words[0] >> 32) as i32,
            moves: u16::try_from(words[0] as u32).ok()?.into(),
        })
    }
}

pub type Node<const N: usize> = Entry<N, Standing>;

/// The best children so far, for each number of pegs.
pub struct Selection<const N: usize> {
    /// For each shard, a bucket for each number of pegs.
    shards: Vec<Mutex<Vec<Bucket<N>>>>,
    /// How many children a bucket keeps.
    quota: usize,
    layers: usize,
}

/// It holds up to twice its quota, and then drops the duplicates and the worst.
struct Bucket<const N: usize> {
    nodes: Vec<Node<N>>,
    /// No child of a higher rank is among the best.
    cutoff: i32,
}

impl<const N: usize> Selection<N> {
    /// A selection of about `width` children for each number of pegs below `layers`.
    pub fn new(width: usize, layers: usize) -> Self {
        let count = (width / MIN_SHARD_WIDTH)
            .next_power_of_two()
            .min(MAX_SHARDS);
        let bucket = |_| Bucket {
            nodes: Vec::new(),
            cutoff: i32::MAX,
        };
        let shard = |_| Mutex::new((0..layers).map(bucket).collect());
        Self {
            shards: (0..count).map(shard).collect(),
            quota: width.div_ceil(count),
            layers,
        }
    }

    /// A copy of the best children so far with so many pegs.
    pub fn layer(&self, pegs: usize, budget: &Budget) -> Result<Frontier<N, Standing>, Limit> {
        let shards = budget.threads().map(self.shards.len(), &|shard| {
            let bucket = &mut lock(&self.shards[shard])[pegs];
            bucket.trim(self.quota);
            let mut nodes = bucket.nodes.clone();
            frontier::sort(&mut nodes);
            Ok(nodes)
        })?;
        Frontier::from_shards(shards, budget)
    }

    /// Frees the memory of the children with so many pegs.
    pub fn forget(&self, pegs: usize) {
        for shard in &self.shards {
            lock(shard)[pegs].nodes = Vec::new();
        }
    }
}

impl<const N: usize> Bucket<N> {
    fn add(&mut self, node: Node<N>, quota: usize) {
        if node.value.rank > self.cutoff {
            return;
        }
        self.nodes.reserve_exact(2 * quota - self.nodes.len());
        self.nodes.push(node);
        if self.nodes.len() == 2 * quota {
            self.trim(quota);
        }
    }

    #[inline(never)]
    fn trim(&mut self, quota: usize) {
        self.merge_duplicates();
        if self.nodes.len() <= quota {
            return;
        }
        // Ties in rank go by hash, which keeps the beam varied.
        let order = |node: &Node<N>| (node.value.rank, node.key.hash());
        let mut orders: Vec<(i32, u64)> = self.nodes.iter().map(order).collect();
        let (_, &mut first_out, _) = orders.select_nth_unstable(quota);
        self.nodes.retain(|node| order(node) < first_out);
        self.cutoff = first_out.0;
    }

    fn merge_duplicates(&mut self) {
        const FREE: u32 = u32::MAX;
        // A hash table with linear probing, of the places of the nodes that are kept.
        let mut places = vec![FREE; (2 * self.nodes.len()).next_power_of_two()];
        let mask = places.len() - 1;
        let mut kept = 0;
        for index in 0..self.nodes.len() {
            let node = self.nodes[index];
            let mut at = (node.key.hash() >> 22) as usize & mask;
            while places[at] != FREE && self.nodes[places[at] as usize].key != node.key {
                at = (at + 1) & mask;
            }
            if places[at] == FREE {
                places[at] = kept as u32;
                self.nodes[kept] = node;
                kept += 1;
            } else {
                self.nodes[places[at] as usize].value.merge(node.value);
            }
        }
        self.nodes.truncate(kept);
    }
}

/// Takes one thread's children, and passes them on to a selection in batches.
pub struct Offers<'a, const N: usize> {
    selection: &'a Selection<N>,
    /// For each shard, the children with their numbers of pegs.
    batches: Vec<Vec<(usize, Node<N>)>>,
    count: usize,
    /// For each number of pegs, the highest cutoff that any shard had at the last batch.
    cutoffs: Vec<i32>,
}

impl<'a, const N: usize> Offers<'a, N> {
    pub fn new(selection: &'a Selection<N>) -> Self {
        let mut offers = Self {
            selection,
            batches: vec![Vec::new(); selection.shards.len()],
            count: 0,
            cutoffs: vec![i32::MAX; selection.layers],
        };
        offers.flush();
        offers
    }

    /// Whether a child with so many pegs and this rank may be among the best.
    #[inline]
    pub fn has_room_for(&self, pegs: usize, rank: i32) -> bool {
        rank <= self.cutoffs[pegs]
    }

    #[inline]
    pub fn add(&mut self, pegs: usize, key: Key<N>, value: Standing) {
        let shards = self.batches.len();
        self.batches[shard_of(key, shards)].push((pegs, Entry { key, value }));
        self.count += 1;
        if self.count == CHILDREN_PER_SHARD * shards {
            self.flush();
        }
    }

    /// Passes on all children. It must be called at the end.
    #[inline(never)]
    pub fn flush(&mut self) {
        self.count = 0;
        self.cutoffs.fill(i32::MIN);
        for (batch, shard) in self.batches.iter_mut().zip(&self.selection.shards) {
            let mut buckets = lock(shard);
            for (pegs, node) in batch.drain(..) {
                buckets[pegs].add(node, self.selection.quota);
            }
            for (cutoff, bucket) in self.cutoffs.iter_mut().zip(buckets.iter()) {
                *cutoff = bucket.cutoff.max(*cutoff);
            }
        }
    }
}
