//! Holds the levels of a sweep.
//!
//! Every rank knows which rows of a level have a position. The bits of such a row are in one of
//! three places: in memory, in a file, or with another rank. Before the kernel runs, the rows that
//! it needs from the last two are fetched into memory for a while. So one mechanism serves a spill,
//! a resumed checkpoint and a cluster, and the kernel sees no difference between them.
//!
//! Files are read, and not mapped, so that the limit on memory holds and a failing disk is an error.

mod arena;
mod blocks;
mod checkpoint;
mod chunk;
mod fetch;
mod fetched;
mod file;
mod level;
mod packed;
mod row;
mod slab;
mod store;
mod stretch;

pub use arena::Arena;
pub use blocks::{Block, find, for_each_block};
pub use checkpoint::{restore_level, write_share};
pub use chunk::Chunk;
pub use fetch::fetch;
pub use fetched::{FetchedRows, Rows};
pub use file::SavedPart;
pub use level::Level;
pub use packed::{PackedRow, max_packed_len, pack};
pub use row::{Format, Row};
pub use slab::Buffer;
pub use store::LevelStore;
pub use stretch::RowRef;
