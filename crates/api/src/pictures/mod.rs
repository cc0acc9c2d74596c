//! Pictures: what goes on a sheet, and the bytes of its file. The crate `render` draws it.

mod certificate;
mod file;
mod game;
mod lesson;
mod subject;
mod worksheet;

pub use certificate::proof;
pub use file::{Format, NoPicture, draw};
pub use game::game;
pub use lesson::lesson;
#[cfg(feature = "raster")]
pub use pegsol_render::Paper;
pub use pegsol_render::{Sheet, Unlimited};
pub use subject::Subject;
pub use worksheet::{Exercise, Exercises, Worksheet, worksheet};
