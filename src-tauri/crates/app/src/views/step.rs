//! A step of the log in words, for Undo and Redo.

use serde::Serialize;
use tagalong_messages::{Message, message};
use tagalong_project::{Change, Decision, Event, Reason};
use tagalong_study::Study;
use tagalong_study::codebook::ClassChange;
use tagalong_study::text::excerpt;
use ts_rs::TS;

use crate::Error;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Step {
    what: Message,
    /// Of the document, if it was about one.
    excerpt: Option<String>,
}

impl Step {
    pub(super) fn of(event: &Event, study: &Study) -> Result<Self, Error> {
        let book = study.question().book();
        let label = |decision: &Decision| {
            Some(match book.write(book.label(decision.classes.as_ref()?)?) {
                names if names.is_empty() => message!("step-none-of-these"),
                names => Message::verbatim(names),
            })
        };
        let mut shown = None;
        let what = match (&event.change, event.change.decisions()) {
            (Change::Merge { colleague, .. }, _) => message!("step-merged", colleague),
            (_, all @ [first, ..]) if first.reason == Reason::Imported => {
                message!("step-imported", labels = all.len())
            }
            (_, [first, ..]) if first.reason == Reason::Bulk => match label(first) {
                Some(label) => message!("step-bulk", label),
                None => message!("step-cleared"),
            },
            (_, [one, ..]) => {
                shown = Some(excerpt(&study.text(one.row)?, 120));
                label(one).unwrap_or_else(|| message!("step-put-aside"))
            }
            (Change::Classes(edit), _) => ClassChange::describe(edit),
            (Change::BeginCheck(_), _) => message!("step-began-check"),
            _ => message!("step-ended-check"),
        };
        Ok(Self { what, excerpt: shown })
    }
}
