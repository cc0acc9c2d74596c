//! How much work each stage of the fitted search gets, and how its training is set.

use serde::{Deserialize, Serialize};

use super::training::Batch;
use crate::options::{cost, fitted, training};
use crate::shortest::chains::End;

/// This is stored in checkpoints, so its fields keep their names.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Rounds {
    /// The rounds that have ended.
    count: u32,
    /// The work that the beam from the start should have in this round.
    beam_work: u64,
    /// The end whose turn it is, and the work that its training or its beam has had so far.
    pub end: End,
    work: u64,
    /// The batches of training so far, in all rounds.
    batches: u64,
    /// By [`End`], the work of the last beam for each unit of its width.
    work_per_width: [u64; 2],
    /// Whether the last beam from the start was as wide as the memory allows.
    is_cramped: bool,
}

impl Rounds {
    pub fn first(holes: usize) -> Self {
        Self {
            count: 0,
            beam_work: fitted::FIRST_WORK,
            end: End::Start,
            work: 0,
            batches: 0,
            work_per_width: [cost::MOVE_BEAM_FORESEEN * (holes * holes) as u64; 2],
            is_cramped: false,
        }
    }

    /// Whether a whole round has been as wide as the memory allows, and the next has not begun.
    pub fn has_filled_memory(&self) -> bool {
        self.is_cramped && self.end == End::Start && self.work == 0
    }

    pub fn add_work(&mut self, work: u64) {
        self.work = self.work.saturating_add(work);
    }

    fn beam_work(&self) -> u64 {
        match self.end {
            End::Start => self.beam_work,
            End::Goal => self.beam_work / fitted::GOAL_SHARE,
        }
    }

    /// The next batch of training, unless the beam should begin.
    pub fn next_batch(&self, holes: usize) -> Option<Batch> {
        // A model has few weights, and after a while more training only costs time.
        let enough = training::MAX_WORK_PER_PAIR * (holes * holes) as u64;
        let work = self.beam_work().min(enough);
        let work_left = work.checked_sub(self.work).filter(|&left| left > 0)?;
        // The rate falls, so that the weights settle before the beam goes by them.
        let share_left = work_left as f32 / work as f32;
        let stray_peg = training::STRAY_PEG[self.count as usize % training::STRAY_PEG.len()];
        Some(Batch {
            end: self.end,
            stray_peg: stray_peg[self.end as usize],
            rate: training::LAST_RATE + (training::FIRST_RATE - training::LAST_RATE) * share_left,
            seed: self.batches,
        })
    }

    pub fn finish_batch(&mut self, work: u64) {
        self.batches = self.batches.wrapping_add(1);
        self.add_work(work);
    }

    /// The width that the next beam would like to have.
    pub fn width(&self) -> u64 {
        (self.beam_work() / self.work_per_width[self.end as usize].max(1)).max(1)
    }

    pub fn begin_beam(&mut self, width: usize) {
        if self.end == End::Start {
            self.is_cramped = (width as u64) < self.width();
        }
        self.work = 0;
    }

    /// Turns to the other end.
    pub fn finish_beam(&mut self, width: usize) {
        self.work_per_width[self.end as usize] = self.work / width as u64;
        self.work = 0;
        self.end = self.end.opposite();
        if self.end == End::Goal {
            return;
        }
        self.count = self.count.wrapping_add(1);
        if !self.is_cramped {
            let growth = self.beam_work / fitted::GROWTH_SHARE;
            self.beam_work = self.beam_work.saturating_add(growth);
        }
    }
}
