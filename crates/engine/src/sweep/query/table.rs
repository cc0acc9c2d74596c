//! A finished sweep that is kept whole, and answers for any position with one lookup.

use std::sync::Arc;

use pegsol_rules::{Board, Jump, Position, Problem};

use super::{games, passes};
use crate::context::Context;
use crate::method::PositionSet;
use crate::runtime::Limit;
use crate::sweep::driver::{Keeping, Sweep};
use crate::sweep::layout::Layout;
use crate::sweep::plan::{Direction, Place, Plan, is_set, word_of};
use crate::sweep::storage::LevelStore;

/// A set of positions of one class, all in memory.
pub struct Table {
    plan: Arc<Plan>,
    levels: LevelStore,
}

impl Table {
    pub(super) fn new(plan: Arc<Plan>, levels: LevelStore) -> Self {
        debug_assert!(levels.is_plain_and_in_memory());
        Self { plan, levels }
    }

    /// All positions with the class of the problem's start that can reach its goal.
    ///
    /// The layout's symmetries must keep that class and the goal. They need not keep the start.
    pub fn winning(layout: Layout, problem: &Problem, context: &Context) -> Result<Self, Limit> {
        let full = problem.board().full();
        Self::winning_after(&[full], layout, problem, context)
    }

    /// The same, without the levels that are too heavy to arise from any of `starts`.
    pub fn winning_after(
        starts: &[Position],
        layout: Layout,
        problem: &Problem,
        context: &Context,
    ) -> Result<Self, Limit> {
        let context = &context.in_memory();
        let weights = starts
            .iter()
            .map(|&start| layout.weigh(layout.encode(start)));
        let heaviest = weights.max().unwrap_or(0);
        let plan = Arc::new(Plan::new(layout, problem.start(), &context.budget)?);
        let mut sweep = passes::from_goal(&plan, problem, Keeping::All, context)?;
        sweep.keep_to(0..=heaviest);
        sweep.finish()?;
        Ok(Self::new(plan.clone(), sweep.into_levels()))
    }

    /// All positions with the class of the problem's start that can be played down to so many pegs.
    ///
    /// The layout's symmetries must keep that class.
    pub fn down_to(
        pegs: usize,
        layout: Layout,
        problem: &Problem,
        context: &Context,
    ) -> Result<Self, Limit> {
        let context = &context.in_memory();
        let plan = Arc::new(Plan::new(layout, problem.start(), &context.budget)?);
        let ends = plan.with_pegs(pegs);
        let mut sweep = Sweep::new(&plan, Direction::Backwards, Keeping::All, ends, context)?;
        sweep.finish()?;
        Ok(Self::new(plan.clone(), sweep.into_levels()))
    }

    /// The positions that lie on a solution of the problem.
    pub fn on_solutions(
        layout: Layout,
        problem: &Problem,
        context: &Context,
    ) -> Result<Self, Limit> {
        let context = &context.in_memory();
        let plan = Arc::new(Plan::new(layout, problem.start(), &context.budget)?);
        let mut sweep = passes::on_solutions(&plan, problem, Keeping::All, context)?;
        sweep.finish()?;
        Ok(Self::new(plan.clone(), sweep.into_levels()))
    }

    /// The games that end after each number of jumps, unless there are 2¹²⁸ or more of one length.
    pub fn games_by_length(
        layout: Layout,
        problem: &Problem,
        context: &Context,
    ) -> Result<Option<Vec<u128>>, Limit> {
        let context = &context.in_memory();
        let plan = Plan::new(layout, problem.start(), &context.budget)?;
        let mut sweep = passes::from_start(&plan, problem, Keeping::All, 0, context)?;
        sweep.finish()?;
        games::by_length(&plan, &sweep.into_levels(), problem, context)
    }

    /// Whether it holds `position`, which must have its class.
    pub fn contains(&self, position: Position) -> bool {
        self.contains_word(position.words()[0])
    }

    /// The same, for the one word of a position.
    #[inline(always)]
    pub fn contains_word(&self, word: u64) -> bool {
        let Place { level, row, bit } = self.plan.locate(word);
        is_set(self.levels.level(level).row(row), bit)
    }

    /// The same for up to 64 positions, with a bit for each. Their misses of the cache overlap.
    #[inline(always)]
    pub fn contains_each(&self, words: impl Iterator<Item = u64>) -> u64 {
        let mut places = [(&0, 0); 64];
        let mut count = 0;
        for word in words {
            let Place { level, row, bit } = self.plan.locate(word);
            places[count] = (word_of(self.levels.level(level).row(row), bit), bit % 64);
            count += 1;
        }
        let mut found = 0;
        for &(word, bit) in places[..count].iter().rev() {
            found = found << 1 | *word >> bit & 1;
        }
        found
    }

    /// A solution, if there is one. This must be the table of the problem's winning positions.
    pub fn solution(&self, problem: &Problem) -> Option<Vec<Jump>> {
        let wins = |position| problem.goal().is_met(position);
        self.line(problem.board(), problem.start(), &wins)
    }

    /// The jumps from `position` to an end, if the table holds it. This must be the table of the
    /// positions that can reach such an end.
    pub fn line(
        &self,
        board: &Board,
        mut position: Position,
        is_end: &dyn Fn(Position) -> bool,
    ) -> Option<Vec<Jump>> {
        if !self.contains(position) {
            return None;
        }
        let mut jumps = Vec::new();
        while !is_end(position) {
            let wins = |jump: &Jump| self.contains(jump.toggle(position));
            let jump = board.legal_jumps(position).find(wins);
            let jump = jump.expect("a winning position meets the goal or has a winning jump");
            position = jump.toggle(position);
            jumps.push(jump);
        }
        Some(jumps)
    }
}

impl PositionSet for Table {
    fn contains_words(&self, words: &[u64]) -> bool {
        self.contains_word(words[0])
    }

    fn count_solutions(
        &self,
        problem: &Problem,
        context: &Context,
    ) -> Result<Option<(u128, f64)>, Limit> {
        games::solutions(&self.plan, &self.levels, problem, context)
    }
}
