//! A step of the log in words, for Undo and Redo.

use serde::Serialize;
use tagalong_ids::{EventId, RowId};
use tagalong_messages::{Message, message};
use tagalong_project::{Change, Decision, Event, Merge, Reason, Regrouping, Share};
use tagalong_study::Study;
use tagalong_study::codebook::ClassChange;
use tagalong_study::text::excerpt;
use ts_rs::TS;

use crate::Error;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Step {
    #[ts(type = "number")]
    id: EventId,
    what: Message,
    /// If it was about one row: that, and the start of its text.
    row: Option<RowId>,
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
        let mut row = None;
        let what = match (&event.change, event.change.decisions()) {
            (Change::Import { .. }, _) => message!("step-added-rows"),
            (Change::Share(Share { colleague, .. }), _) => message!("step-shared", colleague),
            (Change::Merge(Merge { colleague, returns: Some(_), .. }), []) => {
                message!("step-reclaimed", colleague)
            }
            (Change::Merge(Merge { colleague, .. }), _) => message!("step-merged", colleague),
            (_, all @ [first, ..]) if first.reason == Reason::Imported => {
                message!("step-imported", labels = all.len())
            }
            (_, all @ [first, _, ..]) if first.reason == Reason::Chosen => {
                message!("step-found", rows = all.len())
            }
            (_, [first, others @ ..])
                if others
                    .iter()
                    .any(|one| one.classes != first.classes || one.reason != Reason::Bulk) =>
            {
                message!("step-bulk-amended")
            }
            (_, [first, ..]) if first.reason == Reason::Bulk => match label(first) {
                Some(label) => message!("step-bulk", label),
                None => message!("step-cleared"),
            },
            (_, [one, ..]) => {
                row = Some(one.row);
                label(one).unwrap_or_else(|| message!("step-put-aside"))
            }
            (Change::Classes(edit), _) => ClassChange::describe(edit),
            (Change::Regroup(Regrouping::Merge { .. }), _) => message!("step-merged-records"),
            (Change::Regroup(Regrouping::Part { .. }), _) => message!("step-parted-records"),
            (Change::Lock(_), _) => message!("step-locked"),
            (Change::Unlock, _) => message!("step-unlocked"),
            (Change::BeginCheck(_), _) => message!("step-began-check"),
            _ => message!("step-ended-check"),
        };
        let text = row.map(|row| study.text(row)).transpose()?;
        Ok(Self { id: event.id, what, row, excerpt: text.map(|text| excerpt(&text, 120)) })
    }
}
