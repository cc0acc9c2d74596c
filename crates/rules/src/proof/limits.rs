//! Limits on the size of a proof. They bound the time and the memory that checking one takes.

use crate::board::Board;

/// The most splits above a leaf of an integer proof.
pub const MAX_DEPTH: usize = 1000;

/// The most digits of a weight. Fibonacci numbers along 1,024 holes have 214.
pub const MAX_DIGITS: usize = 300;

/// Each leaf is checked against each jump, so the limit is on the nodes times the jumps.
const MAX_NODES_TIMES_JUMPS: usize = 4_000_000;

/// The most nodes of a proof on a board with few jumps.
const MAX_NODES: usize = 100_000;

/// Each position of a search is tried with each jump, so the limit is on their product.
const MAX_POSITIONS_TIMES_JUMPS: usize = 400_000_000;

/// Each also takes a word of memory for every 64 holes, or part of that. This is 32 MB in all.
const MAX_POSITION_WORDS: usize = 4_000_000;

/// The most pagoda functions by which the children of one layer are weighed.
pub const MAX_LAYER_PAGODAS: usize = 128;

/// The most regions of a search.
pub const MAX_REGIONS: usize = 8;

/// The most holes of a region.
pub const MAX_REGION_HOLES: usize = 12;

/// Each pagoda function of a search gets a table of each region, in which each pattern is tried with
/// each jump. So the limit is on the functions times the patterns times the jumps.
const MAX_TABLE_WORK: usize = 1_000_000_000;

/// Fewer jumps count as this many, which keeps the tables within 40 MB.
const MIN_TABLE_JUMPS: usize = 100;

/// The most bytes of positions and weights in a search that is to fit in a certificate.
pub const MAX_SEARCH_BYTES: usize = 22 << 20;

/// The most positions of a search on this board.
pub fn max_positions(board: &Board) -> usize {
    let jumps = board.jumps().len().max(1);
    (MAX_POSITION_WORDS / board.size().div_ceil(64)).min(MAX_POSITIONS_TIMES_JUMPS / jumps)
}

/// The most pagoda functions of a search on this board, whose regions have so many patterns in all.
pub fn max_pagodas(board: &Board, patterns: usize) -> usize {
    let jumps = board.jumps().len().max(MIN_TABLE_JUMPS);
    max_nodes(board).min(MAX_TABLE_WORK / jumps / patterns.max(1))
}

/// The most nodes of a proof on this board.
pub fn max_nodes(board: &Board) -> usize {
    let jumps = board.jumps().len().max(1);
    MAX_NODES.min(MAX_NODES_TIMES_JUMPS / jumps)
}
