//! Each fast path against a slow oracle, on seeded random problems.

mod census;
mod counts;
mod fitted;
mod forged;
mod kernels;
mod large_boards;
mod layouts;
mod mishaps;
mod mocks;
mod objectives;
mod oracle;
mod proofs;
pub mod random;
mod rows;
mod shortest;
mod solving;
mod spills;
mod stack;
mod winning;
