//! How many positions can arise, and which are they?

use std::ops::ControlFlow;

use pegsol_api::{CensusAnswer, LongRun};

use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::limit::Limit;
use crate::model::Position;
use crate::problem::Problem;

/// Which positions a census counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counting(pegsol_api::Counting);

impl Counting {
    /// Every position that can arise.
    pub fn all() -> Self {
        Self::default()
    }

    /// Those that can still reach the goal.
    pub fn winning() -> Self {
        let mut counting = Self::all();
        counting.0.winning = true;
        counting
    }

    /// Counts as one the positions that a symmetry of the start makes alike. For winning positions,
    /// the symmetry must keep the goal too.
    #[must_use]
    pub fn up_to_symmetry(mut self) -> Self {
        self.0.symmetry = true;
        self
    }
}

/// The positions that can arise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Census {
    layers: Vec<Layer>,
    stopped: Option<Limit>,
}

impl Census {
    const fn not_begun(limit: Limit) -> Self {
        Self {
            layers: Vec::new(),
            stopped: Some(limit),
        }
    }

    fn new(answer: &CensusAnswer) -> Self {
        let mut layers = Vec::new();
        for layer in &answer.layers {
            layers.push(Layer {
                jumps: layer.jumps,
                pegs: layer.pegs,
                positions: layer.positions,
                dead_ends: layer.dead_ends,
            });
        }
        Self {
            layers,
            stopped: answer.stop.map(Limit::of_stop),
        }
    }

    /// The layers that are not empty, from no jumps on. If the count was stopped, these are the
    /// ones that it finished.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The positions in those layers.
    pub fn total(&self) -> u64 {
        self.layers.iter().map(|layer| layer.positions).sum()
    }

    /// What stopped the count, if it is not complete.
    pub const fn stopped(&self) -> Option<Limit> {
        self.stopped
    }
}

/// The positions after some number of jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Layer {
    /// The jumps played.
    pub jumps: usize,
    /// The pegs left.
    pub pegs: usize,
    /// How many positions there are.
    pub positions: u64,
    /// How many of them have no legal jump.
    pub dead_ends: u64,
}

impl Analysis {
    /// The positions that can arise, by the number of jumps.
    ///
    /// ```
    /// use pegsol::{Analysis, Budget, Counting};
    ///
    /// let counting = Counting::all().up_to_symmetry();
    /// let census = Analysis::new().census(&"english".parse()?, counting, &Budget::new());
    /// assert_eq!(census.total(), 23_475_688);
    /// assert_eq!(census.stopped(), None);
    /// # Ok::<(), pegsol::Error>(())
    /// ```
    ///
    /// A graph may have more symmetries than can be listed. A count up to those stops at once, with
    /// [`Limit::Memory`].
    pub fn census(&mut self, problem: &Problem, counting: Counting, budget: &Budget) -> Census {
        let (problem, counting) = (&problem.rules, counting.0);
        if pegsol_api::check_census(problem, counting).is_err() {
            return Census::not_begun(Limit::Memory);
        }
        let answer = self.run(
            Some(LongRun::census(counting)),
            problem,
            budget,
            |_, context| pegsol_api::census(problem, counting, context),
        );
        answer.map_or_else(Census::not_begun, |answer| Census::new(&answer))
    }

    /// Shows `visit` each position that a census counts after so many `jumps`, until it breaks.
    ///
    /// # Errors
    ///
    /// Fails where [`Analysis::census`] would be stopped.
    pub fn for_each_position(
        &mut self,
        problem: &Problem,
        counting: Counting,
        jumps: usize,
        budget: &Budget,
        mut visit: impl FnMut(Position) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let (problem, counting) = (&problem.rules, counting.0);
        pegsol_api::check_census(problem, counting).map_err(|_| Limit::Memory)?;
        let listed = self.run(Some(LongRun::LIST), problem, budget, |_, context| {
            let wrap = |position| visit(Position(position));
            pegsol_api::list_positions(problem, counting, jumps, context, wrap)
        })?;
        listed.map_err(Limit::of_stop)
    }
}
