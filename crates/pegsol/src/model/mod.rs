//! The things that a game is made of. Each wraps its counterpart in the rules, which are internal.

mod board;
mod goal;
mod hole;
mod jump;
mod lattice;
mod position;

pub use board::Board;
pub use goal::Goal;
pub use hole::Hole;
pub use jump::{IllegalJump, Jump};
pub use lattice::Lattice;
pub use position::Position;
