//! A change to a study that the rules have allowed, and that has yet to be committed.

use tagalong_ids::RowId;
use tagalong_project::Change;

use crate::Queue;

#[must_use]
pub struct Edit {
    /// One step for Undo.
    pub(crate) change: Option<Change>,
    /// Notes are outside the log.
    pub(crate) notes: Vec<(RowId, String)>,
    /// The queue as it is to be afterwards.
    pub(crate) queue: Queue,
}

impl Edit {
    pub(crate) fn new(change: impl Into<Option<Change>>, queue: Queue) -> Self {
        Self { change: change.into(), notes: Vec::new(), queue }
    }
}
