//! Each fast path against its slow twin, on seeded random problems.

mod exhaustive;
mod proofs;
mod records;
mod twin;
