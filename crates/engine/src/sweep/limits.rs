//! The sizes that the sweep's tables and files have room for. Every layout is checked against them.

/// A position must fit in one word.
pub const MAX_HOLES: usize = 64;
/// Making the plan takes time for each pair of jumps. Only a dense network has more than this.
pub const MAX_JUMPS: usize = 4096;
/// A row then has at most 48,620 blocks, so a block's place in it fits in 16 bits.
pub const MAX_LOW: usize = 18;
/// A row's index then fits in 32 bits, together with the index of a symmetry.
pub const MAX_HIGH: usize = 24;
/// The place of a word in a block then fits in 16 bits.
pub const MAX_FREE: usize = 21;
/// The masks for all classes of block then take a few dozen megabytes at most.
pub const MAX_RIM: usize = 24;
/// A class must fit in a byte. The rank is its number of bits, and has nothing to do with clusters.
pub const MAX_RANK: usize = 8;
/// The most that a full core may weigh, and so the last level.
pub const MAX_WEIGHT: usize = 4095;

/// The rows in a chunk. This is part of the format of checkpoints, which have a bit for each.
pub const CHUNK_ROWS: usize = 16;
/// The place of a unit in a chunk must fit in 32 bits, even if packing has made its rows longer.
pub const MAX_ROW_UNITS: u64 = u32::MAX as u64 / CHUNK_ROWS as u64 / 2;
