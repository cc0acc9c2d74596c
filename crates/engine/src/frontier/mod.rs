//! Large sets of exact keys, each key with a value: the layers of the breadth-first methods.
//!
//! A [`Frontier`] is cut into shards by the hash of its keys, and each shard is sorted. While the
//! next frontier is being made, each of its shards is a hash table. Most children are duplicates,
//! and merging them there means that they are never stored or sorted.
//!
//! There are two ways to make the next frontier. [`expand`] makes a plain set, and lets the
//! threads add children in any order. [`expand_in_order`] carries values, and merges them in the
//! order of their parents, whatever the threads do.
//!
//! # Beyond memory
//!
//! A search that can spill keeps each layer as a [`StoredFrontier`], which is in memory or in a
//! scratch file. It calls [`make_room`] before each step, and makes the next layer with
//! [`expand`] or [`expand_in_order`].
//!
//! ```text
//!     parents -> children -> a hash table for each shard -> sorted shards in memory
//!                                 | outgrows its part of the memory
//!                            a log on disk -> a hash table, one shard at a time -> a file
//! ```
//!
//! On disk a frontier has the same shards, in the same order. So nothing that a search finds
//! depends on what was spilled. One shard must fit in memory, and there are at most 1,024.

mod builder;
mod entry;
mod expand;
mod file;
mod hash_table;
mod log;
mod on_disk;
mod options;
mod ordered;
mod runs;
mod scratch;
mod shards;
mod stored;

pub use entry::{Entry, Value, sort};
pub use expand::{Sink, expand};
pub use file::{FrontierRecord, SavedFrontier};
pub use ordered::{Buckets, expand_in_order};
pub use shards::{Frontier, shard_of};
pub use stored::{StoredFrontier, make_room};
