//! The lower bounds and the exact search in a checkpoint.
//!
//! Its pagoda functions and its tables are not saved. They only prune, and are soon made again.

use serde::{Deserialize, Serialize};

use super::rising::RisingBound;
use super::side::Side;
use crate::bitboard::Key;
use crate::context::Context;
use crate::external::{Checkpointer, PartRef};
use crate::frontier::{FrontierRecord, SavedFrontier};
use crate::runtime::Limit;
use crate::shortest::space::MoveSpace;

const ENTRY: &str = "shortest/exact";

#[derive(Serialize, Deserialize)]
struct Record {
    bounds: Vec<usize>,
    search: Option<SearchRecord>,
}

#[derive(Serialize, Deserialize)]
struct SearchRecord {
    problem: usize,
    /// For each side, its levels after the first. The entry's parts are these levels, in order.
    sides: Vec<Vec<FrontierRecord>>,
}

impl<const N: usize> RisingBound<N> {
    pub fn save(&mut self, checkpointer: &Checkpointer) -> Result<(), Limit> {
        let mut record = Record {
            bounds: self.bounds.clone(),
            search: None,
        };
        let mut parts = Vec::new();
        if let Some(attempt) = &mut self.attempt {
            let board = self.problems[0].board();
            let mut sides = Vec::new();
            for side in &mut attempt.search.sides {
                for level in &side.levels[1 + side.saved.len()..] {
                    side.saved
                        .push(SavedFrontier::write(level, board, checkpointer)?);
                }
                sides.push(side.saved.iter().map(|saved| saved.record).collect());
                parts.extend(side.saved.iter().map(|saved| saved.part.clone()));
            }
            record.search = Some(SearchRecord {
                problem: attempt.problem,
                sides,
            });
        }
        checkpointer.save(ENTRY, &record, parts)
    }

    /// Goes on from the checkpoint, if that has an entry. A search that does not fit in memory
    /// starts afresh.
    pub fn resume(&mut self, checkpointer: &Checkpointer, context: &Context) -> Result<(), Limit> {
        let Some((record, parts)) = checkpointer.load::<Record>(ENTRY)? else {
            return Ok(());
        };
        let fits = record.bounds.len() == self.bounds.len() && !record.bounds.contains(&0);
        checkpointer.require(fits, "its lower bounds do not fit its problems")?;
        self.bounds = record.bounds;
        self.attempt = None;
        let Some(search) = record.search else {
            return Ok(());
        };
        match self.resume_search(search, parts, checkpointer, context) {
            Err(Limit::Memory) => self.attempt = None,
            resumed => resumed?,
        }
        Ok(())
    }

    fn resume_search(
        &mut self,
        record: SearchRecord,
        parts: Vec<PartRef>,
        checkpointer: &Checkpointer,
        context: &Context,
    ) -> Result<(), Limit> {
        const FAULT: &str = "its levels do not fit its problem";
        let lowest = self.lower_bound();
        let moves: usize = record.sides.iter().map(Vec::len).sum();
        let is_lowest = self.bounds.get(record.problem) == Some(&lowest);
        checkpointer.require(is_lowest && moves < lowest && moves == parts.len(), FAULT)?;

        self.begin(record.problem, &context.budget)?;
        let search = &mut self.attempt.as_mut().expect("it has just begun").search;
        let fits = search.sides.len() == record.sides.len();
        checkpointer.require(fits && self.bounds[record.problem] == lowest, FAULT)?;
        let mut parts = parts.into_iter();
        for (side, levels) in search.sides.iter_mut().zip(record.sides) {
            for (record, part) in levels.into_iter().zip(&mut parts) {
                let saved = SavedFrontier { record, part };
                read_level(side, saved, &search.space, checkpointer, context)?;
            }
        }
        Ok(())
    }
}

fn read_level<const N: usize>(
    side: &mut Side<N>,
    saved: SavedFrontier,
    space: &MoveSpace<N>,
    checkpointer: &Checkpointer,
    context: &Context,
) -> Result<(), Limit> {
    let belongs = |key: Key<N>| !key.is_empty() && space.graph.symmetries.canonical(key) == key;
    let level = saved.read_stored(&space.graph.board, &belongs, checkpointer, context)?;
    checkpointer.require(!level.is_empty(), "a level is empty")?;
    side.levels.push(level);
    side.saved.push(saved);
    Ok(())
}
