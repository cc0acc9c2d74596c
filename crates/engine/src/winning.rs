//! The positions that lie on a solution of one problem.

use pegsol_rules::Problem;

use crate::key::Key;
use crate::layers::Layers;
use crate::sweep::Table;
use crate::{Budget, Limit, census, planner};

pub enum Winning<const N: usize> {
    Table(Box<Table>),
    Layers(Box<Layers<N>>),
}

impl<const N: usize> Winning<N> {
    /// Finds them by the method that suits the problem.
    pub fn new(problem: &Problem, budget: &Budget) -> Result<Self, Limit> {
        let symmetries = problem.symmetries();
        let by_layers = |budget: &Budget| {
            let mut layers = Layers::new(problem, &symmetries, budget)?;
            layers.keep_winning(budget).map(|()| Self::Layers(layers.into()))
        };
        let Some(layout) = planner::layout(problem, &symmetries, false) else { return by_layers(budget) };
        by_layers(&planner::trial(&layout, problem, budget)).or_else(|_| {
            match census::plan(layout, problem, budget).and_then(|plan| Table::on_solutions(plan, problem, budget)) {
                // Pagoda functions may leave the general method little enough.
                Err(Limit::Memory) => by_layers(budget),
                table => Ok(Self::Table(table?.into())),
            }
        })
    }

    #[inline(always)]
    pub fn contains(&self, pegs: Key<N>) -> bool {
        match self {
            Self::Table(table) => table.contains_word(pegs.0[0]),
            Self::Layers(layers) => layers.contains(pegs),
        }
    }
}
