//! The news of a long search for the fewest moves: each shorter game, and each higher bound.

use std::sync::Mutex;
use std::time::Instant;

use pegsol_api::runtime::{Progress, Stage};
use pegsol_api::text::count;

use super::progress::DELAY;

pub struct Improvements {
    began: Instant,
    /// The stage that was told last.
    told: Mutex<Option<Stage>>,
}

impl Improvements {
    pub fn new() -> Self {
        Self {
            began: Instant::now(),
            told: Mutex::default(),
        }
    }

    /// A sentence, if either bound has moved since the last. Quick work gets none.
    pub fn news(&self, Progress { stage, .. }: Progress) -> Option<String> {
        let Stage::Shortest { at_least, best } = stage else {
            return None;
        };
        let elapsed = self.began.elapsed();
        if elapsed < DELAY || self.told.lock().ok()?.replace(stage) == Some(stage) {
            return None;
        }
        let (seconds, best) = (elapsed.as_secs(), count(best, "move"));
        Some(format!(
            "after {seconds} s, the best game has {best}, and none has fewer than {at_least}."
        ))
    }
}
