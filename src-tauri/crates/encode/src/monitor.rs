//! How long work reports progress and learns that it is no longer wanted.

use crate::Processor;

pub trait Monitor: Sync {
    /// Called a few times a second. The unit is the work's own, usually bytes.
    fn progress(&self, done: u64, total: u64);

    /// Says what is encoding: at the start, and again if that changes.
    fn processor(&self, _processor: &Processor) {}

    fn cancelled(&self) -> bool {
        false
    }
}

pub struct Unwatched;

impl Monitor for Unwatched {
    fn progress(&self, _done: u64, _total: u64) {}
}
