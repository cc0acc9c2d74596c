//! Pictures: what goes on a sheet, and the bytes of its file.

mod file;
mod sheets;

pub use file::{Format, NoPicture, draw};
pub use pegsol_render::{Sheet, Unlimited};
pub use sheets::{Exercise, Worksheet, game, proof, worksheet};
