//! What is known of each row. One that has been read has a label of its own, and the unread rows
//! of a labelled document, its *copies*, take that of the row that represents it.

use tagalong_ids::{DocumentId, RowId};

use super::{Ledger, Reason};
use crate::{Label, Occurrence, Pool};

/// How far a decision reaches.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The row and its copies.
    Document,
    /// The row alone, though a document that has no label yet takes this one.
    Row,
}

/// A row that has been decided.
#[derive(Debug, Clone)]
pub(crate) struct Reading {
    pub document: DocumentId,
    /// `None` while the row is parked.
    pub label: Option<Label>,
    /// That of the first decision.
    pub(super) reason: Reason,
    /// That of the last label.
    pub(super) scope: Scope,
    /// Whether it is one of the random checks of today's pool.
    pub is_check: bool,
}

impl Reading {
    /// Whether it outlasts its document's label: a person decided on this very row.
    pub(super) fn stands_alone(&self) -> bool {
        self.reason.is_draw() || (self.scope == Scope::Row && self.reason != Reason::Imported)
    }
}

impl Ledger {
    /// The scope that a decision has unless the person says otherwise.
    pub fn usual_scope(&self, at: Occurrence, reason: Reason) -> Scope {
        let label = self.label(at.document);
        let represents =
            self.representative(at.document) == Some(at.row) && self.own_label(at.row) == label;
        match reason {
            Reason::Final => Scope::Row,
            // The question is about the document's label, whatever the row's own is.
            Reason::Again => Scope::Document,
            _ if label.is_none() || represents => Scope::Document,
            _ => Scope::Row,
        }
    }

    /// The row whose label the document has, or at which it was parked.
    pub fn representative(&self, document: DocumentId) -> Option<RowId> {
        Some(self.entry(document)?.row)
    }

    /// The label that was given to this very row, unless a later one for its document differs.
    pub fn own_label(&self, row: RowId) -> Option<Label> {
        self.standing_label(self.readings.get(&row)?)
    }

    fn standing_label(&self, reading: &Reading) -> Option<Label> {
        reading.label.filter(|_| {
            reading.scope == Scope::Row || reading.label == self.label(reading.document)
        })
    }

    /// The rows that have a label of their own, in no order.
    pub fn own_labels(&self) -> impl Iterator<Item = (Occurrence, Label)> {
        self.readings.iter().filter_map(|(&row, reading)| {
            Some((Occurrence { row, document: reading.document }, self.standing_label(reading)?))
        })
    }

    /// Those of them that have text in this pool.
    pub(crate) fn own_labels_in(&self, pool: &Pool) -> impl Iterator<Item = Occurrence> {
        self.own_labels().map(|(at, _)| at).filter(|at| pool.document(at.row).is_some())
    }

    /// The label that a row has whatever the machine now says.
    pub fn label_of_row(&self, Occurrence { row, document }: Occurrence) -> Option<Label> {
        self.own_label(row)
            .or(self.locked_label(row))
            .or(self.label(document))
            .or(self.bulk_label(document))
    }

    pub fn locked_label(&self, row: RowId) -> Option<Label> {
        *self.locked.get(row.index())?
    }

    /// They are the first so many.
    pub fn locked_rows(&self) -> usize {
        self.locked.len()
    }

    /// The rows with text that have no label of their own.
    pub fn unread_rows(&self, pool: &Pool) -> usize {
        pool.rows_with_text() - self.own_labels_in(pool).count()
    }

    /// Those of them that take their document's label.
    pub fn unread_copies(&self, pool: &Pool) -> usize {
        let read = self.own_labels_in(pool).filter(|at| self.label(at.document).is_some());
        self.labelled().map(|(document, _)| pool.copies(document)).sum::<usize>() - read.count()
    }

    /// Whether the row was first decided as a random or a final check.
    pub fn was_drawn(&self, row: RowId) -> bool {
        self.readings.get(&row).is_some_and(|reading| reading.reason.is_draw())
    }

    /// The rows that were put aside and still wait, in the file's order. A label for the whole
    /// document answers one that was put aside for the whole document.
    pub fn parked(&self) -> Vec<Occurrence> {
        let waiting = self.readings.iter().filter(|(_, reading)| self.waits(reading));
        let mut rows =
            Vec::from_iter(waiting.map(|(&row, own)| Occurrence { row, document: own.document }));
        rows.sort_unstable_by_key(|at| at.row);
        rows
    }

    pub fn is_parked(&self, row: RowId) -> bool {
        self.readings.get(&row).is_some_and(|reading| self.waits(reading))
    }

    fn waits(&self, reading: &Reading) -> bool {
        reading.label.is_none()
            && (reading.scope == Scope::Row || self.label(reading.document).is_none())
    }

    /// How many of those have a label.
    pub fn answered_checks(&self) -> usize {
        self.readings.values().filter(|reading| reading.is_check && reading.label.is_some()).count()
    }

    pub(crate) fn reading(&self, row: RowId) -> Option<&Reading> {
        self.readings.get(&row)
    }
}
