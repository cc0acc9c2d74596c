//! The state of a sweep in a checkpoint.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::state::{Keeping, State};
use crate::context::Context;
use crate::external::{Checkpointer, PartRef};
use crate::runtime::Limit;
use crate::sweep::kernel::Count;
use crate::sweep::layout::Shape;
use crate::sweep::plan::{Direction, Plan};
use crate::sweep::storage::{LevelStore, SavedPart, restore_level, write_share};

/// The name of its entry.
pub const ENTRY: &str = "sweep";

/// No count of a board that can be swept comes near this, so adding to one cannot overflow.
const MAX_COUNT: u64 = 1 << 62;

/// The fields of [`State`].
#[derive(Serialize, Deserialize)]
pub struct SweepRecord {
    /// With this, the checkpoint still opens when a later release would choose another layout.
    pub layout: Shape,
    pub direction: Direction,
    pub keeping: Keeping,
    last: Option<usize>,
    levels: Vec<PartRecord>,
    within: Option<Vec<PartRecord>>,
    counts: Vec<Count>,
}

/// A run of chunks of one level.
#[derive(Serialize, Deserialize)]
struct PartRecord {
    weight: usize,
    chunks: Range<usize>,
    /// Its place among the parts of the entry.
    file: usize,
}

impl SweepRecord {
    /// The entry in the leader's checkpoint, if there is one. All ranks call this together.
    pub fn load(context: &Context) -> Result<Option<(Self, Vec<PartRef>)>, Limit> {
        let Some(checkpointer) = context.checkpointer() else {
            return Ok(None);
        };
        let entry = context.ranks().agree(checkpointer.load(ENTRY))?;
        Ok(context.ranks().broadcast(entry))
    }

    /// Each rank writes its share of the levels that the checkpoint lacks. Then the leader writes
    /// the entry that names them.
    pub(super) fn save(
        state: &mut State,
        plan: &Plan,
        checkpointer: &Checkpointer,
        context: &Context,
    ) -> Result<(), Limit> {
        if let Some(within) = &mut state.within {
            write_new_levels(within, plan, checkpointer, context)?;
        }
        write_new_levels(&mut state.levels, plan, checkpointer, context)?;

        let mut parts = Vec::new();
        let record = Self {
            layout: plan.layout.shape().clone(),
            direction: state.direction,
            keeping: state.keeping,
            last: state.last,
            levels: list_parts(&mut state.levels, &mut parts),
            within: state
                .within
                .as_mut()
                .map(|within| list_parts(within, &mut parts)),
            counts: state.counts.clone(),
        };
        let ranks = context.ranks();
        ranks.agree(if ranks.is_leader() {
            checkpointer.save(ENTRY, &record, parts)
        } else {
            Ok(())
        })
    }

    /// The state that was saved. `weights` are the levels of the sweep, in order.
    pub(super) fn restore(
        self,
        parts: &[PartRef],
        weights: &[usize],
        plan: &Plan,
        checkpointer: &Checkpointer,
        context: &Context,
    ) -> Result<State, Limit> {
        // All ranks have the same record, so they all come to the same conclusion here.
        checkpointer.require(
            self.is_consistent(weights, plan),
            "its sweep cannot have been in the state that it has saved",
        )?;
        let restore = |records: &[PartRecord]| {
            context
                .ranks()
                .agree(restore_levels(records, parts, plan, checkpointer, context))
        };
        Ok(State {
            direction: self.direction,
            keeping: self.keeping,
            last: self.last,
            levels: restore(&self.levels)?,
            within: self.within.as_deref().map(restore).transpose()?,
            counts: self.counts,
        })
    }

    fn is_consistent(&self, weights: &[usize], plan: &Plan) -> bool {
        let finished = match self.last {
            None => &[],
            Some(last) => match weights.iter().position(|&weight| weight == last) {
                Some(index) => &weights[..=index],
                None => return false,
            },
        };
        let is_possible =
            |count: &Count| count.dead_ends <= count.positions && count.positions <= MAX_COUNT;
        // Only a sweep back from the goal keeps within another one.
        self.within.is_some() == (self.direction == Direction::Backwards)
            && self
                .levels
                .iter()
                .all(|part| finished.contains(&part.weight))
            && self.counts.len() == plan.layout.size() + 1
            && self.counts.iter().all(is_possible)
    }
}

/// A level never changes once it is finished, so each is written only once.
fn write_new_levels(
    store: &mut LevelStore,
    plan: &Plan,
    checkpointer: &Checkpointer,
    context: &Context,
) -> Result<(), Limit> {
    let ranks = context.ranks();
    for level in store.occupied_levels() {
        if level.saved.is_empty() {
            let part = ranks.agree(write_share(plan, level, checkpointer, context))?;
            level.saved = ranks.gather(part).into_iter().flatten().collect();
        }
    }
    Ok(())
}

/// Describes the saved levels, and adds their parts to those of the entry.
fn list_parts(store: &mut LevelStore, parts: &mut Vec<PartRef>) -> Vec<PartRecord> {
    let mut records = Vec::new();
    for level in store.occupied_levels() {
        for SavedPart { chunks, file } in &level.saved {
            records.push(PartRecord {
                weight: level.weight,
                chunks: chunks.clone(),
                file: parts.len(),
            });
            parts.push(file.clone());
        }
    }
    records
}

fn restore_levels(
    records: &[PartRecord],
    parts: &[PartRef],
    plan: &Plan,
    checkpointer: &Checkpointer,
    context: &Context,
) -> Result<LevelStore, Limit> {
    let is_known =
        |record: &PartRecord| record.weight <= plan.layout.top_level() && record.file < parts.len();
    let is_sound = records.iter().all(is_known) && records.is_sorted_by_key(|record| record.weight);
    checkpointer.require(is_sound, "its list of levels makes no sense")?;

    let mut store = LevelStore::new(plan);
    for records in records.chunk_by(|a, b| a.weight == b.weight) {
        let weight = records[0].weight;
        let saved = records.iter().map(|record| SavedPart {
            chunks: record.chunks.clone(),
            file: parts[record.file].clone(),
        });
        store.insert(
            weight,
            restore_level(plan, weight, saved.collect(), checkpointer, context)?,
        );
    }
    Ok(store)
}
