//! All that a command writes: standard output, standard error and files.
//!
//! Text is always built in colour, and the colour is taken out where it is not wanted.

pub mod drawing;
pub mod files;
mod improvements;
mod layout;
pub mod man_page;
pub mod messages;
mod picture;
mod progress;
pub mod proof;
pub mod score;
mod stdout;
pub mod style;
mod units;

pub use improvements::Improvements;
pub use layout::{Panel, columns};
pub use picture::PictureFile;
pub use progress::Bar;
pub use stdout::Out;
pub use units::byte_size;
