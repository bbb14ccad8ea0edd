//! What is known of each document: the decisions so far, folded into their present effect.

mod rows;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use tagalong_ids::{DocumentId, RowId};

use rows::Reading;
pub use rows::Scope;

use crate::{Half, Label, Occurrence};

/// How a document came to be decided.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// Asked without a model: one of the varied first documents, or a random one after them.
    Start,
    /// The strategy's pick.
    Strategy,
    /// A random check, on which the estimate rests.
    Check,
    /// The person named the row.
    Chosen,
    /// The label came with a file, or from a colleague.
    Imported,
    /// Drawn for a final check.
    Final,
    /// A label that was looked at beside the machine's, and confirmed or corrected.
    Review,
    /// Asked once more, since it may belong to a class that was added later.
    Again,
}

impl Reason {
    fn is_draw(self) -> bool {
        matches!(self, Self::Check | Self::Final)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub document: DocumentId,
    /// The row that represents it.
    pub row: RowId,
    /// `None` while the document is parked.
    pub label: Option<Label>,
    /// That of the first decision.
    pub reason: Reason,
    pub reviewed: bool,
    /// Whether it has been given a label more than once.
    pub relabelled: bool,
    /// The places in [`Ledger::added`] of the classes that have been added since it was labelled.
    pub unoffered: Range<usize>,
    /// Of those that it was asked about again for, and whether that changed its label.
    pub asked_again: (Range<usize>, bool),
    /// It was decided before rows were added, so it is no sample of today's pool.
    pub superseded: bool,
    /// It was chosen from one coder's part of the pool.
    from_part: bool,
}

impl Entry {
    pub fn is_check(&self) -> bool {
        self.reason == Reason::Check && !self.superseded
    }
}

#[derive(Debug, Clone, Default)]
pub struct Ledger {
    /// In order of first decision.
    entries: Vec<Entry>,
    places: HashMap<DocumentId, usize>,
    readings: HashMap<RowId, Reading>,
    /// While the work is divided, those whose documents are asked about first.
    halves: Vec<Half>,
    /// Labels given to whole selections, unread. They stay when a document is read later, so that
    /// a check can score them. Shared, since it can be large and a ledger is often copied.
    bulk: Arc<HashMap<DocumentId, Label>>,
    /// The labels that the first so many rows were handed in with, which only a label of their own changes.
    locked: Arc<[Option<Label>]>,
    added: Vec<usize>,
    splits: Vec<usize>,
    turns: usize,
    checks: usize,
    labels: usize,
}

impl Ledger {
    /// Decides a row in its [usual scope](Self::usual_scope).
    pub fn record(&mut self, at: Occurrence, label: Option<Label>, reason: Reason) {
        self.record_in(self.usual_scope(at, reason), at, label, reason);
    }

    /// Gives a row a label, or with `None` parks it. A later label replaces an earlier one, and
    /// parking takes no label away. The first decision alone settles whether it is a check.
    pub fn record_in(
        &mut self,
        scope: Scope,
        at: Occurrence,
        label: Option<Label>,
        reason: Reason,
    ) {
        let Occurrence { row, document } = at;
        let reading = self.readings.entry(row).or_insert_with(|| {
            let is_check = reason == Reason::Check;
            self.turns += usize::from(!matches!(reason, Reason::Imported | Reason::Final));
            self.checks += usize::from(is_check);
            Reading { document, label: None, reason, scope, is_check }
        });
        if label.is_some() {
            (reading.label, reading.scope) = (label, scope);
        }
        let place = *self.places.entry(document).or_insert_with(|| {
            self.entries.push(Entry {
                document,
                row,
                label: None,
                reason,
                reviewed: false,
                relabelled: false,
                unoffered: 0..0,
                asked_again: (0..0, false),
                superseded: false,
                from_part: !self.halves.is_empty(),
            });
            self.entries.len() - 1
        });
        let entry = &mut self.entries[place];
        let before = entry.label;
        if scope == Scope::Row && before.is_some() {
            return;
        }
        if label.is_some() {
            self.labels += usize::from(before.is_none());
            entry.relabelled |= before.is_some();
            (entry.label, entry.row) = (label, row);
        }
        entry.reviewed |= reason == Reason::Review;
        if reason == Reason::Again {
            entry.asked_again = (entry.unoffered.clone(), entry.label != before);
        }
        if reason == Reason::Again || label.is_some() {
            entry.unoffered = self.added.len()..self.added.len();
        }
    }

    /// Takes a row's label away, and parks it.
    pub fn withdraw(&mut self, scope: Scope, at: Occurrence, reason: Reason) {
        self.record_in(scope, at, None, reason);
        self.readings.entry(at.row).and_modify(|own| (own.label, own.scope) = (None, scope));
        if scope == Scope::Row {
            return;
        }
        self.forget_bulk_label(at.document);
        let entry = &mut self.entries[self.places[&at.document]];
        (entry.row, entry.unoffered) = (at.row, 0..0);
        if entry.label.take().is_some() {
            self.labels -= 1;
            self.readings.retain(|&row, reading| {
                reading.document != at.document || row == at.row || reading.stands_alone()
            });
        }
    }

    pub fn forget_bulk_label(&mut self, document: DocumentId) {
        if self.bulk.contains_key(&document) {
            Arc::make_mut(&mut self.bulk).remove(&document);
        }
    }

    /// Labels the documents of these rows without their being read, or with `None` forgets their
    /// labels. What was decided about them before goes, but for checks and other rows' own labels.
    pub fn label_in_bulk(&mut self, labels: &[(Occurrence, Option<Label>)]) {
        let (mut gone, bulk) = (vec![false; self.entries.len()], Arc::make_mut(&mut self.bulk));
        for &(Occurrence { row, document }, label) in labels {
            match label {
                Some(label) => bulk.insert(document, label),
                None => bulk.remove(&document),
            };
            if let Some(&place) = self.places.get(&document) {
                gone[place] = !self.entries[place].reason.is_draw();
            }
            if self.readings.get(&row).is_some_and(|reading| !reading.reason.is_draw()) {
                self.readings.remove(&row);
            }
        }
        let is_gone = |document| self.places.get(&document).is_some_and(|&place| gone[place]);
        self.readings.retain(|_, reading| !is_gone(reading.document) || reading.stands_alone());
        let mut gone = gone.into_iter();
        self.entries.retain(|_| gone.next() == Some(false));
        self.places = self.entries.iter().map(|entry| entry.document).zip(0..).collect();
        self.labels = self.labelled().count();
    }

    /// Keeps the asking to the documents that lie in all of these halves, while there are any.
    pub fn divide(&mut self, halves: Vec<Half>) {
        self.halves = halves;
    }

    pub fn halves(&self) -> &[Half] {
        &self.halves
    }

    pub fn is_in_own_part(&self, document: DocumentId) -> bool {
        self.halves.iter().all(|half| half.has(document))
    }

    /// Notes that the labels so far were given without this class on offer.
    pub fn add_class(&mut self, class: usize) {
        self.added.push(class);
        for entry in self.entries.iter_mut().filter(|entry| entry.label.is_some()) {
            entry.unoffered.end = self.added.len();
        }
    }

    /// Notes that a class was made out of a part of another, whose labels so far may now be its.
    pub fn split_class(&mut self, from: usize, class: usize) {
        let unaffected = |entry: &Entry| {
            entry.unoffered.is_empty() && !entry.label.is_some_and(|l| l.contains(from))
        };
        let unaffected = Vec::from_iter(self.entries.iter().map(unaffected));
        self.add_class(class);
        self.splits.push(class);
        for (entry, _) in self.entries.iter_mut().zip(unaffected).filter(|(_, is)| *is) {
            entry.unoffered.start = entry.unoffered.end;
        }
    }

    /// Whether a class was made in that way.
    pub(crate) fn was_split_off(&self, class: usize) -> bool {
        self.splits.contains(&class)
    }

    /// Takes a label for each of the first rows, or none to unlock them.
    pub fn lock(&mut self, labels: Vec<Option<Label>>) {
        self.locked = labels.into();
    }

    /// Begins the checks and the stopping test afresh, since the pool has grown.
    pub fn add_rows(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.superseded = true);
        self.readings.values_mut().for_each(|reading| reading.is_check = false);
        (self.turns, self.checks) = (0, 0);
    }

    /// The label of a document that was read or imported.
    pub fn label(&self, document: DocumentId) -> Option<Label> {
        self.entry(document)?.label
    }

    /// The label of a selection that the document was in, whether or not it has been read since.
    pub fn bulk_label(&self, document: DocumentId) -> Option<Label> {
        self.bulk.get(&document).copied()
    }

    /// `(document, label)` for those that have no label but a selection's, in no order.
    pub fn bulk(&self) -> impl Iterator<Item = (DocumentId, Label)> {
        self.bulk.iter().map(|(&d, &label)| (d, label)).filter(|&(d, _)| self.label(d).is_none())
    }

    /// Every document that has been in a selection, in no order.
    pub fn ever_in_bulk(&self) -> impl Iterator<Item = DocumentId> {
        self.bulk.keys().copied()
    }

    /// Whether the document was first decided as a random or a final check.
    pub fn is_drawn_document(&self, document: DocumentId) -> bool {
        self.reason(document).is_some_and(Reason::is_draw)
    }

    /// The document's label and the classes that have been added since, if any have.
    pub fn before_new_classes(&self, document: DocumentId) -> Option<(Label, Label)> {
        let entry = self.entry(document).filter(|entry| !entry.unoffered.is_empty())?;
        Some((entry.label?, self.added[entry.unoffered.clone()].iter().copied().collect()))
    }

    /// Why the document was first decided.
    pub fn reason(&self, document: DocumentId) -> Option<Reason> {
        Some(self.entry(document)?.reason)
    }

    pub(crate) fn was_chosen(&self, document: DocumentId) -> bool {
        self.reason(document) == Some(Reason::Chosen)
    }

    /// Whether the document is labelled or parked.
    pub fn contains(&self, document: DocumentId) -> bool {
        self.places.contains_key(&document)
    }

    /// The number of documents that are labelled or parked.
    pub fn decided(&self) -> usize {
        self.entries.len()
    }

    /// The number of labelled documents.
    pub fn labels(&self) -> usize {
        self.labels
    }

    /// `(document, label)`, oldest first.
    pub fn labelled(&self) -> impl Iterator<Item = (DocumentId, Label)> {
        self.entries.iter().filter_map(|entry| Some((entry.document, entry.label?)))
    }

    /// The labels of the documents that were read in the strategy's order, from all of today's pool.
    pub fn read_in_order(&self) -> impl Iterator<Item = Label> {
        let asked = self.entries.iter().filter(|entry| entry.reason == Reason::Strategy);
        asked.filter(|entry| !entry.superseded && !entry.from_part).filter_map(|entry| entry.label)
    }

    /// The number of random checks drawn, parked ones included.
    pub fn checks(&self) -> usize {
        self.checks
    }

    /// The random checks that were labelled before a class was added.
    pub fn outdated_checks(&self) -> impl Iterator<Item = RowId> {
        let outdated = self.entries.iter().filter(|e| e.is_check() && !e.unoffered.is_empty());
        outdated.map(|entry| entry.row)
    }

    /// The number of rows that a person has seen, outside final checks.
    pub(crate) fn turns(&self) -> usize {
        self.turns
    }

    /// The classes that have been added, oldest first.
    pub(crate) fn added(&self) -> &[usize] {
        &self.added
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn entry(&self, document: DocumentId) -> Option<&Entry> {
        self.places.get(&document).map(|&place| &self.entries[place])
    }

    pub(crate) fn labels_besides_checks(&self) -> usize {
        self.entries.iter().filter(|entry| entry.label.is_some() && !entry.is_check()).count()
    }
}
