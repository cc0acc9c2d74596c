//! What every long computation needs, whatever it computes.
//!
//! A [`Budget`] limits the work: its time, its memory and its threads. A [`Reporter`] tells the
//! caller how the work is going. Nothing here knows about peg solitaire.

mod budget;
mod deadline;
mod limit;
mod memory;
mod pages;
mod reporter;
mod sieve;
mod threads;
mod work;

pub use budget::Budget;
pub use deadline::Clock;
pub use limit::Limit;
pub(crate) use limit::{
    Interrupt, unless_out_of_memory, unless_short_of_memory, unless_slice_ended,
};
pub use memory::Reservation;
pub(crate) use pages::{LARGE_PAGE_BYTES, Pages};
pub use reporter::{Forecast, Progress, Reporter, Stage};
pub(crate) use sieve::Sieve;
pub(crate) use threads::lock;
