//! The log as it stands after undos, and what it says about each row.

use std::collections::HashMap;

use tagalong_learn::{Ledger, Pool, Reason};
use tagalong_project::{Change, ClassId, Event, EventId, Project};

use crate::Error;

/// A decision that has not been undone.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Step {
    pub event: EventId,
    pub row: usize,
    /// `None` for "decide later".
    pub class: Option<usize>,
    pub reason: Reason,
}

/// A label that was given to this very row, not to its twin.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Given {
    pub class: usize,
    pub imported: bool,
}

#[derive(Default)]
pub(crate) struct History {
    steps: Vec<Step>,
    seen: EventId,
    ledger: Ledger,
    given: HashMap<usize, Given>,
}

impl History {
    /// Takes in what has been logged since last time, by this program or another.
    pub fn catch_up(
        &mut self,
        project: &Project,
        classes: &[ClassId],
        pool: &Pool,
    ) -> Result<(), Error> {
        let mut folded = self.steps.len();
        for Event { id, change } in project.events_after(self.seen)? {
            match change {
                Change::Decide(decision) => {
                    let class =
                        decision.classes.first().map(|id| classes.iter().position(|c| c == id));
                    if class == Some(None) || decision.row >= pool.rows() {
                        return Err(project.damaged("a label names no row or no class").into());
                    }
                    let reason = learn_reason(decision.reason);
                    self.steps.push(Step {
                        event: id,
                        row: decision.row,
                        class: class.flatten(),
                        reason,
                    });
                }
                Change::Undo(event) => {
                    self.steps.retain(|step| step.event != event);
                    (folded, self.ledger, self.given) = Default::default();
                }
            }
            self.seen = id;
        }
        for &Step { row, class, reason, .. } in &self.steps[folded..] {
            if let Some(document) = pool.document(row) {
                self.ledger.record(document, class, reason);
            }
            if let Some(class) = class {
                self.given.insert(row, Given { class, imported: reason == Reason::Imported });
            }
        }
        Ok(())
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// By row.
    pub fn given(&self) -> &HashMap<usize, Given> {
        &self.given
    }

    /// The last decision. Undo takes decisions back newest first, so a tip that still stands
    /// vouches for the whole log up to it.
    pub fn tip(&self) -> EventId {
        self.steps.last().map_or_else(EventId::default, |step| step.event)
    }

    pub fn stands(&self, tip: EventId) -> bool {
        tip == EventId::default()
            || self.steps.binary_search_by_key(&tip, |step| step.event).is_ok()
    }

    /// What Undo would take back.
    pub fn undoable(&self) -> Option<Step> {
        self.steps.last().copied().filter(|step| step.reason != Reason::Imported)
    }
}

/// The file's reasons are a released format, and the loop's are free to change.
pub(crate) fn learn_reason(reason: tagalong_project::Reason) -> Reason {
    use tagalong_project::Reason as Saved;
    match reason {
        Saved::Start => Reason::Start,
        Saved::Strategy => Reason::Strategy,
        Saved::Check => Reason::Check,
        Saved::Chosen => Reason::Chosen,
        Saved::Imported => Reason::Imported,
    }
}

pub(crate) fn saved_reason(reason: Reason) -> tagalong_project::Reason {
    use tagalong_project::Reason as Saved;
    match reason {
        Reason::Start => Saved::Start,
        Reason::Strategy => Saved::Strategy,
        Reason::Check => Saved::Check,
        Reason::Chosen => Saved::Chosen,
        Reason::Imported => Saved::Imported,
    }
}
