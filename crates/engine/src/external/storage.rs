//! Says where a computation may keep its work, besides this process's memory.

use std::sync::Arc;

use super::checkpoint::Checkpoint;
use super::checkpointer::Checkpointer;
use super::communicator::{Communicator, Ranks};
use super::disk::Spill;

/// A disk to spill to, a checkpoint and other ranks. The default has none of them.
///
/// Only a census, a count and the solving of one problem make use of them. The search for the fewest
/// moves uses the checkpoint alone.
#[derive(Clone, Default)]
pub struct Storage {
    pub(crate) spill: Option<Arc<dyn Spill>>,
    pub(crate) checkpointer: Option<Checkpointer>,
    pub(crate) communicator: Option<Arc<dyn Communicator>>,
}

impl Storage {
    /// Lets a run keep on disk the levels and layers that do not fit in memory.
    #[must_use]
    pub fn with_spill(mut self, spill: Arc<dyn Spill>) -> Self {
        self.spill = Some(spill);
        self
    }

    /// Goes on from a checkpoint, and keeps it up to date.
    ///
    /// A checkpoint serves one problem. It is rejected if it holds the work of another.
    #[must_use]
    pub fn with_checkpoint(mut self, checkpoint: Arc<dyn Checkpoint>) -> Self {
        self.checkpointer = Some(Checkpointer::new(checkpoint));
        self
    }

    /// Shares sweeps with other ranks.
    ///
    /// Those must call [`follow`](crate::follow), with a checkpoint if the leader has one.
    #[must_use]
    pub fn with_communicator(mut self, communicator: Arc<dyn Communicator>) -> Self {
        self.communicator = Some(communicator);
        self
    }

    pub(crate) fn ranks(&self) -> Ranks<'_> {
        Ranks(self.communicator.as_deref())
    }
}
