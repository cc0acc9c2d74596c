//! `census`: counts or lists the positions that can arise.

use std::ops::ControlFlow;

use pegsol_engine::{Context, Counting, Layer};
use pegsol_rules::{Position, Problem};
use serde::Serialize;

use crate::answer::Stop;
use crate::error::Error;

/// The answer to `census`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CensusAnswer {
    /// The layers that are not empty. If the count was stopped, these are the ones that it
    /// finished.
    pub layers: Vec<Layer>,
    /// The positions in them.
    pub total: u64,
    /// Whether these are all the layers.
    pub complete: bool,
    /// If not, why.
    #[serde(flatten)]
    pub stop: Option<Stop>,
}

/// Fails if a census of this kind cannot be made. It must have passed before one is asked for.
pub fn check_census(problem: &Problem, counting: Counting) -> Result<(), Error> {
    counting
        .symmetries(problem)
        .map(drop)
        .ok_or(Error::TooManySymmetries)
}

/// Counts the positions after each number of jumps.
pub fn census(problem: &Problem, counting: Counting, context: &Context) -> CensusAnswer {
    let census = pegsol_engine::census(problem, counting, context);
    CensusAnswer {
        total: census.total(),
        complete: census.stopped.is_none(),
        stop: census.stopped.map(Stop::from),
        layers: census.layers,
    }
}

/// Shows `visit` the positions after so many jumps, until it breaks.
pub fn list_positions(
    problem: &Problem,
    counting: Counting,
    jumps: usize,
    context: &Context,
    mut visit: impl FnMut(Position) -> ControlFlow<()>,
) -> Result<(), Stop> {
    pegsol_engine::list(problem, counting, jumps, context, &mut visit).map_err(Stop::from)
}
