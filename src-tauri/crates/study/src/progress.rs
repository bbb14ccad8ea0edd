//! How long work reports its progress, and learns that it is no longer wanted.

use tagalong_messages::Message;

use crate::Error;

/// Rows read or written between two reports. It is also as many as are read from a project in one
/// go, so that a label never waits long for the connection.
pub(crate) const CHUNK: usize = 2000;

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

    /// Something that the person should know but need not act on.
    fn notice(&self, _message: Message) {}

    fn cancelled(&self) -> bool {
        false
    }

    /// Fails if the work has been cancelled.
    fn go_on(&self) -> Result<(), Error> {
        if self.cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// To be called for each row of a pass over a table.
    fn at_row(&self, stage: Stage, index: usize, rows: usize) -> Result<(), Error> {
        if !index.is_multiple_of(CHUNK) {
            return Ok(());
        }
        self.progress(stage, index as u64, rows as u64);
        self.go_on()
    }
}

pub struct Unwatched;

impl Watcher for Unwatched {}
