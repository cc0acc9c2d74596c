//! Large sets of exact keys, each key with a value: the layers of the breadth-first methods.
//!
//! A [`Frontier`] is cut into shards by the hash of its keys, and each shard is sorted. While the
//! next frontier is being made, each of its shards is a hash table. Most children are duplicates,
//! and merging them there means that they are never stored or sorted.
//!
//! There are two ways to make the next frontier. [`expand`] makes a plain set, and lets the
//! threads add children in any order. [`expand_in_order`] carries values, and merges them in the
//! order of their parents, whatever the threads do.

mod builder;
mod entry;
mod expand;
mod file;
mod hash_table;
mod ordered;
mod shards;

pub use entry::{Entry, Value, sort};
pub use expand::{Sink, expand};
pub use file::{FrontierRecord, SavedFrontier};
pub use ordered::{Buckets, expand_in_order};
pub use shards::{Frontier, shard_of};
