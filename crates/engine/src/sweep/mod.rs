//! The sweep: one bit for each position, and 256 positions for each instruction.
//!
//! It finds all positions that follow from a start, or all that lead to a goal. It stores no
//! position. Instead, every position of one class has a bit at a fixed place, and a jump moves
//! whole blocks of such bits at once. (The name has nothing to do with the long moves that the
//! literature calls sweeps.)
//!
//! The holes are split into a *rim* and a *core*, and the core into a *high* and a *low half*:
//!
//! ```text
//!         r r r
//!         H H H          r  the rim: a jump over one of its holes stays inside it
//!     r H l l l H r      H  the high half of the core, where a peg weighs 3
//!     r H l l l H r      l  the low half of the core, where a peg weighs 2
//!     r H l l l H r
//!         H H H
//!         r r r
//! ```
//!
//! A position then has its bit at this address:
//!
//! | Part | Is selected by | Holds |
//! |---|---|---|
//! | *level* | the weight of the core's pegs | a row for each high half |
//! | *row* | the pegs of the high half | a block for each low half that makes up the weight |
//! | *block* | the pegs of the low half | a lane for each way to fill the rim |
//! | *lane* | the pegs of the rim | one bit |
//!
//! Every jump that touches the core makes it lighter. So a level follows from a few heavier ones,
//! its *window*, and the levels are computed one after another. ARCHITECTURE.md follows one jump
//! through all of this.
//!
//! `limits.rs` has the sizes that all tables have room for. Each folder uses only those before it:
//!
//! 1. `layout` splits a board into its parts, and checks the rules that the rest relies on.
//! 2. `plan` makes the tables that say where a position has its bit, and how a jump moves it.
//! 3. `storage` holds levels: in memory, on disk, and on other ranks.
//! 4. `kernel` has the inner loops, which compute rows and count their positions.
//! 5. `driver` runs them level by level, within the memory, and keeps the checkpoint.
//! 6. `query` answers the engine's questions with one sweep or two, and carries counts of games.

mod driver;
mod kernel;
mod layout;
mod limits;
mod plan;
mod query;
mod storage;

pub(crate) use layout::Layout;
#[cfg(test)]
pub(crate) use layout::Shape;
pub(crate) use query::{Sweeper, Table, is_under_way, with_forecast};
pub use query::{dismiss, follow};
#[cfg(test)]
pub(crate) use storage::{PackedRow, max_packed_len, pack};
