//! How long work is watched and stopped.

use crate::{Error, Processor};

pub(crate) const ROWS_BETWEEN_REPORTS: usize = 5000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Counted in rows.
    Importing,
    /// Counted in bytes of the model.
    Downloading,
    /// Counted in bytes of text.
    Encoding,
    /// Counted in steps of training.
    Tuning,
    /// Counted in labels, over all runs.
    Simulating,
    /// Counted in rows.
    Exporting,
}

pub trait Watcher: Sync {
    fn progress(&self, _stage: Stage, _done: u64, _total: u64) {}

    /// Says what is encoding: at the start, and again if that changes.
    fn processor(&self, _processor: &Processor) {}

    /// Something that the person should know but need not act on.
    fn notice(&self, _message: &str) {}

    fn cancelled(&self) -> bool {
        false
    }
}

/// For work that nobody is watching.
pub(crate) struct Quiet;

impl Watcher for Quiet {}

/// Reports progress, and fails if the work has been cancelled.
pub(crate) fn step(
    watcher: &dyn Watcher,
    stage: Stage,
    done: usize,
    total: usize,
) -> Result<(), Error> {
    watcher.progress(stage, done as u64, total as u64);
    if watcher.cancelled() { Err(Error::Cancelled) } else { Ok(()) }
}

/// A watcher, as the encoder sees it during one stage.
pub(crate) struct During<'a>(pub Stage, pub &'a dyn Watcher);

impl tagalong_encode::Monitor for During<'_> {
    fn progress(&self, done: u64, total: u64) {
        self.1.progress(self.0, done, total);
    }

    fn processor(&self, processor: &Processor) {
        self.1.processor(processor);
    }

    fn cancelled(&self) -> bool {
        self.1.cancelled()
    }
}
