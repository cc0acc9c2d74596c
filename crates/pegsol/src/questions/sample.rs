//! Positions drawn at random.

use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::limit::Limit;
use crate::model::Position;
use crate::problem::Problem;

/// Which positions [`Analysis::sample`] draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sampling(pegsol_api::Sampling);

impl Sampling {
    /// `count` independent draws from the positions that can arise after so many `jumps`.
    pub const fn new(count: usize, jumps: usize) -> Self {
        Self(pegsol_api::Sampling {
            jumps,
            winning: None,
            count,
            distinct: false,
            seed: 0,
        })
    }

    /// Draws with this seed, and not with 0. A seed gives the same sample on every machine.
    #[must_use]
    pub const fn seed(mut self, seed: u64) -> Self {
        self.0.seed = seed;
        self
    }

    /// Draws only positions that can still be won.
    #[must_use]
    pub const fn winning(mut self) -> Self {
        self.0.winning = Some(true);
        self
    }

    /// Draws only positions that cannot.
    #[must_use]
    pub const fn lost(mut self) -> Self {
        self.0.winning = Some(false);
        self
    }

    /// Draws no position twice. If there are too few, the sample has them all.
    #[must_use]
    pub const fn distinct(mut self) -> Self {
        self.0.distinct = true;
        self
    }
}

impl Analysis {
    /// A sample in which each position is equally likely. It is empty if there is none to draw.
    ///
    /// ```
    /// use pegsol::{Analysis, Budget, Sampling};
    ///
    /// let sampling = Sampling::new(100, 6).lost().seed(7);
    /// let lost = Analysis::new().sample(&"english".parse()?, sampling, &Budget::new())?;
    /// assert!(lost.len() == 100 && lost.iter().all(|position| position.len() == 26));
    /// # Ok::<(), pegsol::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the budget runs out. The work is that of listing the whole layer.
    pub fn sample(
        &mut self,
        problem: &Problem,
        sampling: Sampling,
        budget: &Budget,
    ) -> Result<Vec<Position>, Limit> {
        let drawn = pegsol_api::sample(&problem.rules, sampling.0, &budget.start());
        Ok(drawn
            .map_err(Limit::of_stop)?
            .into_iter()
            .map(Position)
            .collect())
    }
}
