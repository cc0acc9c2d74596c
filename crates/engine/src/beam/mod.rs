//! Beam search: looks for one solution, keeping only the most promising positions of each layer.
//!
//! It finds solutions on boards far too large for any exhaustive method. When it fails, that
//! proves nothing.

mod costs;
mod guide;
mod method;
mod search;
mod selection;
mod shape;

pub use costs::Heuristic;
pub(crate) use costs::central_finish;
pub(crate) use guide::{Guide, Judgement};
pub(crate) use method::BeamMethod;
pub(crate) use search::{Beam, trace};
pub(crate) use selection::{Child, Link, Selection};
pub(crate) use shape::ShapeCost;
