//! Which solution has the fewest moves? A move is a chain of jumps by one peg.
//!
//! Two kinds of search take turns. Beams look for shorter solutions, which lowers the upper bound.
//! An exact search raises the lower bound. When the two bounds meet, the best solution is proved
//! shortest. If the budget runs out before that, both bounds are still true.
//!
//! | Module | Its job |
//! |---|---|
//! | `improve`, `tidy` | What callers use |
//! | `turns`, `schedule`, `record` | The turns of all searches, their shares of the work, and their checkpoint |
//! | `fitted` | Wide beams over whole moves, with a ranking that is learnt from the problem |
//! | `jump_beams` | Narrow beams that need no training, for the first moments and the largest boards |
//! | `endgame` | Solves the last moves of the best game again, exactly |
//! | `exact` | The exhaustive search from both ends, under a bound that rises |
//! | `bound`, `regions`, `pruning` | The moves that a position is sure to need, and whether it is lost |
//! | `space`, `graph`, `chains`, `game` | Positions, moves and games, as seen from either end |

mod bound;
mod chains;
mod endgame;
mod exact;
mod fitted;
mod game;
mod graph;
mod improve;
mod jump_beams;
mod pruning;
mod record;
mod regions;
mod schedule;
mod space;
mod tidy;
mod turns;

pub(crate) use bound::Bound;
pub(crate) use chains::{Chains, End};
pub use game::{Game, Shortest};
pub use improve::{shorten, shorten_any, shorten_within};
pub(crate) use space::reversals;
pub use tidy::tidy;
#[cfg(test)]
pub(crate) use {
    endgame::Endgame,
    exact::{Bidirectional, Outcome, PatternDatabase, choose_holes},
    fitted::FittedSearch,
};
