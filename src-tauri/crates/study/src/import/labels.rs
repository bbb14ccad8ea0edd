//! Labels from a file, for the rows of a project under way.

use std::borrow::Cow;
use std::collections::HashSet;

use tagalong_corpus::unguarded;
use tagalong_ids::{ClassId, RowId};
use tagalong_learn::Occurrence;
use tagalong_messages::{Message, message};
use tagalong_project::{Change, Decision, Reason, Scope};

use super::table::Import;
use crate::matching::Matcher;
use crate::{Edit, Error, Study, Watcher};

/// A file's labels, matched to the rows that have the same texts.
pub struct FileLabels {
    labels: Vec<(Occurrence, Vec<ClassId>)>,
    /// The rows whose text is not in the project.
    strangers: usize,
}

impl FileLabels {
    /// The slow part, which holds for as long as the study has these rows.
    pub fn read(study: &Study, import: &Import<'_>, watcher: &dyn Watcher) -> Result<Self, Error> {
        let book = study.question().book();
        let mut matcher = Matcher::of(study, import.also.iter().flatten().count(), watcher)?;
        let mut found = Self { labels: Vec::new(), strangers: 0 };
        for (index, cells) in import.table.rows().enumerate() {
            // The file may be Tagalong's own CSV.
            let bare = Vec::from_iter(cells.iter().map(|cell| Cow::from(unguarded(cell))));
            let label_in = |cells| import.label_in(RowId::at(index), cells, import.labels, book);
            let label = label_in(&cells).or_else(|_| label_in(&bare))?;
            let at = matcher
                .next(import.document_in(&cells))
                .or_else(|| matcher.next(import.document_in(&bare)));
            match (label, at) {
                (Some(label), Some(at)) => found.labels.push((at, book.ids(label))),
                (Some(_), None) => found.strangers += 1,
                (None, _) => {}
            }
        }
        Ok(found)
    }

    /// The edit that gives them to the rows that only the machine has labelled, and what will have
    /// come of it.
    pub fn add_to(&self, study: &Study) -> Result<(Edit, Message), Error> {
        let (question, ledger) = (study.question(), study.question().ledger());
        let (mut decisions, mut taken, mut differing) = (Vec::new(), HashSet::new(), 0);
        for &(Occurrence { row, document }, ref classes) in &self.labels {
            let label = question.book().chosen(classes)?;
            match ledger.own_label(row).or(ledger.label(document)).or(ledger.bulk_label(document)) {
                Some(own) => differing += usize::from(own != label),
                None if taken.insert(row) => {
                    let classes = Some(classes.clone());
                    decisions.push(Decision {
                        row,
                        classes,
                        reason: Reason::Imported,
                        scope: Scope::Row,
                    });
                }
                None => {}
            }
        }
        let said = [
            Some(message!("labels-took", labels = decisions.len())),
            (differing > 0).then(|| message!("labels-kept", rows = differing)),
            (self.strangers > 0).then(|| message!("labels-strangers", rows = self.strangers)),
        ];
        let change = (!decisions.is_empty()).then_some(Change::Decide(decisions));
        Ok((
            Edit::new(change, study.queue().clone()),
            Message::paragraph(said.into_iter().flatten()),
        ))
    }
}
