//! Proofs that a problem is impossible, and their checker.
//!
//! The engine may find a proof by any means, because nothing is believed until [`check()`] accepts
//! it. To trust a certificate, read these files and the rules that they call:
//!
//! | File | What it checks |
//! |---|---|
//! | `check.rs` | That the cases of a proof cover every game |
//! | `parity.rs` | That parities which no jump changes separate the start from the goal |
//! | `pagoda.rs` | That the jumps lose more weight than the start can spare |
//! | `search.rs` | That no jump leads out of the listed positions, except to one that is too light |
//! | `scales.rs`, `region.rs` | That a position of a search is too light, after what its regions must lose |
//! | `position_list.rs` | Nothing: it reads the positions of a search |

mod check;
mod data;
mod flaw;
mod limits;
mod pagoda;
mod parity;
mod position_list;
mod region;
mod scales;
mod search;
mod weight;

pub use check::check;
pub use data::{Case, Node, Proof, Search, SearchLayer, Weights};
pub use flaw::Flaw;
pub use limits::{
    MAX_DEPTH, MAX_DIGITS, MAX_LAYER_PAGODAS, MAX_SEARCH_BYTES, max_nodes, max_positions,
};
pub use position_list::PositionList;
pub use weight::Weight;
