//! What the steps of the log add up to, for each row and each document.

use std::collections::HashMap;

use tagalong_ids::{DocumentId, EventId, RowId};
use tagalong_learn::{Label, Ledger, Pool};
use tagalong_project::{Change, ClassEdit, Decision, Event, Reason};

use super::opinions::Opinions;
use super::saved::learn_reason;
use crate::Codebook;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Person,
    Import,
    Colleague,
}

/// A label that was given to this very row, not to a copy of it or to a selection.
#[derive(Debug, Clone, Copy)]
pub struct Given {
    pub label: Label,
    pub origin: Origin,
    pub event: EventId,
}

#[derive(Clone, Default)]
pub struct Effect {
    pub ledger: Ledger,
    pub given: HashMap<RowId, Given>,
    pub opinions: Opinions,
}

impl Effect {
    /// `book` is today's, so that labels follow their classes. Says whether a colleague's label
    /// became the project's.
    pub(super) fn take(&mut self, step: &Event, book: &Codebook, pool: &Pool) -> bool {
        let label = |decision: &Decision| book.label(decision.classes.as_ref()?);
        let (event, labels) = (step.id, self.ledger.labels());
        match &step.change {
            Change::Import { .. } => self.ledger.add_rows(),
            Change::Classes(ClassEdit::Add(added)) => {
                book.index(added.id).into_iter().for_each(|class| self.ledger.add_class(class));
            }
            Change::Decide(all) if all.first().is_some_and(|one| one.reason == Reason::Bulk) => {
                let documents = Vec::from_iter(all.iter().filter_map(|one| pool.document(one.row)));
                self.ledger.label_in_bulk(&documents, label(&all[0]));
                self.forget_withdrawn(pool);
                return false;
            }
            Change::Merge { colleague, labels } => {
                let mut adopted = false;
                for decision in labels {
                    let (Some(document), Some(label)) =
                        (pool.document(decision.row), label(decision))
                    else {
                        continue;
                    };
                    let (blind, ours) =
                        (decision.reason == Reason::Merged, self.ledger.label(document));
                    if self.opinions.hear(colleague, document, label, blind, ours) {
                        self.ledger.record(document, Some(label), learn_reason(Reason::Merged));
                        self.given.insert(
                            decision.row,
                            Given { label, origin: Origin::Colleague, event },
                        );
                        adopted = true;
                    }
                }
                return adopted;
            }
            _ => {}
        }
        // A row that arrives with a label keeps it, but takes none from an earlier copy.
        let is_import = matches!(step.change, Change::Import { .. });
        let document =
            |row| pool.document(row).filter(|&d| !is_import || self.ledger.label(d).is_none());
        let documents = Vec::from_iter(step.change.decisions().iter().map(|one| document(one.row)));
        for (decision, document) in step.change.decisions().iter().zip(documents) {
            self.decide(decision, label(decision), event, document);
        }
        if self.ledger.labels() < labels {
            self.forget_withdrawn(pool);
        }
        false
    }

    fn decide(
        &mut self,
        decision: &Decision,
        label: Option<Label>,
        event: EventId,
        document: Option<DocumentId>,
    ) {
        let Decision { row, reason, ref classes } = *decision;
        let origin = if reason == Reason::Imported { Origin::Import } else { Origin::Person };
        if let Some(label) = label {
            self.given.insert(row, Given { label, origin, event });
        }
        let Some(document) = document else { return };
        match label {
            // Its class has been deleted. Nobody has seen it, so it simply goes back to the pool.
            None if origin == Origin::Import => {}
            None if classes.is_some() || reason == Reason::Review => {
                self.ledger.withdraw(document, learn_reason(reason));
            }
            _ => self.ledger.record(document, label, learn_reason(reason)),
        }
        // Asking again shows the label so far, which may be a colleague's, but no disagreement.
        if let Some(label) = label.filter(|_| reason != Reason::Again) {
            self.opinions.decide(
                document,
                label,
                matches!(reason, Reason::Review | Reason::Settled),
            );
        }
    }

    fn forget_withdrawn(&mut self, pool: &Pool) {
        let ledger = &self.ledger;
        self.given.retain(|&row, _| pool.document(row).is_none_or(|d| ledger.label(d).is_some()));
    }
}
