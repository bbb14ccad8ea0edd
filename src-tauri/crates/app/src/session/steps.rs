//! A step of the log in words, for Undo and Redo.

use serde::Serialize;
use tagalong_project::{Change, ClassEdit, Decision, Event, Reason};
use ts_rs::TS;

use crate::document::excerpt;
use crate::report::count;
use crate::{Error, Labelling};

#[derive(Debug, Clone, Serialize, TS)]
pub struct Step {
    what: String,
    /// Of the document, if it was about one.
    excerpt: Option<String>,
}

impl Step {
    pub(super) fn of(event: &Event, open: &Labelling) -> Result<Self, Error> {
        let label = |decision: &Decision| {
            let label = open.book().label(decision.classes.as_ref()?)?;
            Some(open.book().write(label))
                .filter(|names| !names.is_empty())
                .or(Some("None of these".into()))
        };
        let mut shown = None;
        let what = match (&event.change, event.change.decisions()) {
            (Change::Merge { colleague, .. }, _) => format!("Took labels from {colleague}"),
            (_, all @ [first, ..]) if first.reason == Reason::Imported => {
                format!("Took {} from a file", count(all.len(), "label"))
            }
            (_, [first, ..]) if first.reason == Reason::Bulk => match label(first) {
                Some(names) => format!("Labelled a selection as {names}"),
                None => "Cleared a selection’s labels".into(),
            },
            (_, [one, ..]) => {
                shown = Some(excerpt(&open.text(one.row)?, 120));
                label(one).unwrap_or_else(|| "Put aside".into())
            }
            (Change::Classes(ClassEdit::Add(class)), _) => {
                format!("Added the class {}", class.name)
            }
            (Change::Classes(ClassEdit::Change(class)), _) => {
                format!("Changed the class {}", class.name)
            }
            (Change::Classes(ClassEdit::Merge { .. }), _) => "Merged two classes".into(),
            (Change::Classes(ClassEdit::Delete(_)), _) => "Deleted a class".into(),
            (Change::BeginCheck(_), _) => "Began the final check".into(),
            _ => "Ended the final check".into(),
        };
        Ok(Self { what, excerpt: shown })
    }
}
