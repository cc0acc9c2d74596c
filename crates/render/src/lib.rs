//! Pictures of positions, solutions and proofs: SVG, and with the feature `raster` PNG, GIF and PDF.
//!
//! A caller describes a [`Sheet`]. It is laid out on pages, each a scene of circles, lines and text,
//! which is then written as vectors or painted as pixels:
//!
//! ```text
//! sheet ─┬─▶ layout: one page of any size ─┬─▶ flow, drawing ─▶ scenes ─┬─▶ svg
//!        └─▶ paper: pages of one size ─────┘                            ├─▶ pdf
//!                                                                       └─▶ raster ─▶ PNG, GIF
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
mod flow;
#[cfg(feature = "raster")]
mod font;
#[cfg(feature = "raster")]
mod gif_writer;
mod grid;
mod layout;
mod line_breaks;
#[cfg(feature = "raster")]
mod paper;
#[cfg(feature = "raster")]
mod pdf;
#[cfg(feature = "raster")]
mod pdf_font;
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
pub use paper::Paper;
#[cfg(feature = "raster")]
pub use png_writer::Image;
pub use sheet::{Block, Mark, Panel, Sheet, Tint};
