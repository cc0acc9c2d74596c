//! Pictures of positions, solutions and proofs: SVG, and with the feature `raster` PNG and GIF.
//!
//! A caller describes a [`Sheet`]. It is laid out as a scene of circles, lines and text, which is
//! then either written as SVG or painted as pixels:
//!
//! ```text
//! sheet ─▶ layout, drawing ─▶ scene ─┬─▶ svg
//!                                    └─▶ raster ─┬─▶ png_writer
//!                                                └─▶ animation: stage ─▶ gif_writer
//! ```
//!
//! This crate is internal to `pegsol` and may change in any release.

#![forbid(unsafe_code)]

#[cfg(feature = "raster")]
mod animation;
#[cfg(feature = "raster")]
mod area;
mod budget;
mod colour;
mod drawing;
mod error;
#[cfg(feature = "raster")]
mod font;
#[cfg(feature = "raster")]
mod gif_writer;
mod grid;
mod layout;
#[cfg(feature = "raster")]
mod png_writer;
#[cfg(feature = "raster")]
mod raster;
mod scene;
mod sheet;
#[cfg(feature = "raster")]
mod stage;
mod svg;
mod svg_text;

#[cfg(feature = "raster")]
pub use animation::gif;
pub use budget::{Budget, Unlimited};
pub use error::Error;
#[cfg(feature = "raster")]
pub use png_writer::Image;
pub use sheet::{Mark, Panel, Sheet, Tint};
