//! All levels that a sweep holds.

use std::mem;

use pegsol_rules::Position;

use super::arena::Arena;
use super::fetch::fetch;
use super::fetched::Rows;
use super::level::Level;
use super::row::Format;
use super::stretch::RowRef;
use crate::context::Context;
use crate::runtime::Limit;
use crate::sweep::plan::{Direction, Place, Plan, is_set};

/// A level for each weight. One that has not been computed, or has been dropped, is empty.
pub struct LevelStore {
    levels: Vec<Level>,
}

impl LevelStore {
    pub fn new(plan: &Plan) -> Self {
        let weights = 0..=plan.layout.top_level();
        Self {
            levels: weights.map(|_| Level::default()).collect(),
        }
    }

    #[inline]
    pub fn level(&self, weight: usize) -> &Level {
        &self.levels[weight]
    }

    /// The level of this weight, if there is one and it has a position.
    pub fn occupied_level(&self, weight: usize) -> Option<&Level> {
        self.levels
            .get(weight)
            .filter(|level| !level.chunks.is_empty())
    }

    /// The levels that have a position, the lightest first.
    pub fn occupied_levels(&mut self) -> impl Iterator<Item = &mut Level> {
        self.levels
            .iter_mut()
            .filter(|level| !level.chunks.is_empty())
    }

    pub fn insert(&mut self, weight: usize, level: Level) {
        self.levels[weight] = level;
    }

    /// Takes out a level. A weight that no level has gives an empty one.
    pub fn remove(&mut self, weight: usize) -> Level {
        self.levels
            .get_mut(weight)
            .map(mem::take)
            .unwrap_or_default()
    }

    /// Whether any bit can be looked up at once.
    pub fn is_plain_and_in_memory(&self) -> bool {
        let is_ready = |level: &Level| level.format == Format::Plain && level.is_in_memory();
        self.levels.iter().all(is_ready)
    }

    /// Spills the oldest level that is in memory, for a sweep in this direction, and says whether
    /// that freed any.
    pub fn spill_oldest(&mut self, direction: Direction, context: &Context) -> Result<bool, Limit> {
        let mut in_memory = self.levels.iter_mut().filter(|level| level.takes_memory());
        let oldest = match direction {
            Direction::Forwards => in_memory.next_back(),
            Direction::Backwards => in_memory.next(),
        };
        match oldest {
            Some(level) => level.spill(context),
            None => Ok(false),
        }
    }

    /// Whether it holds a position of the plan's class, wherever its row is. All ranks ask together.
    pub fn contains(
        &self,
        plan: &Plan,
        position: Position,
        context: &Context,
    ) -> Result<bool, Limit> {
        let Place { level, row, bit } = plan.locate(position.words()[0]);
        let levels = &[self.level(level)];
        let mut wanted = Vec::new();
        if levels[0].must_fetch(row) {
            wanted.push(RowRef::new(0, row));
        }
        let fetched = &fetch(levels, wanted, &Arena::new(0, &context.budget), context)?;
        let stored = Rows { levels, fetched }.get(0, row);
        let units = stored.to_plain(plan.row_len(level, row), context.backend);
        Ok(is_set(&units, bit))
    }
}
