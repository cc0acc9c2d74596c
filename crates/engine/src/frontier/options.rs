//! The tuning constants of frontiers that spill.

/// Frontiers are moved to disk until one part in this many of the memory is free.
pub const FREE_SHARE: usize = 2;
/// While a frontier is being made, its shards take one part in this many of the free memory.
pub const SHARDS_SHARE: usize = 2;
/// The children on their way to the shards are planned for one part in this many.
pub const CHILDREN_SHARE: usize = 4;
/// The most bytes that a shard gathers before it writes them to its log.
pub const MAX_LOG_BLOCK_BYTES: usize = 256 << 10;
/// Those are also so few that the free memory has room for this many such blocks.
pub const MIN_LOG_BLOCKS: usize = 16;
/// The bytes that are read to look up one key on disk. The first key of each such page is in memory.
pub const PAGE_BYTES: usize = 16 << 10;
/// The bytes that are written to a scratch file, or read from one, at once.
pub const TRANSFER_BYTES: usize = 32 << 10;
