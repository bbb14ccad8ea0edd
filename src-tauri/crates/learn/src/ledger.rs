//! What is known of each document: the decisions so far, folded into their present effect.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use tagalong_ids::DocumentId;

use crate::{Label, Pool};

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

#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub document: DocumentId,
    /// `None` while the document is parked.
    pub label: Option<Label>,
    /// That of the first decision.
    pub reason: Reason,
    pub reviewed: bool,
    /// The places in [`Ledger::added`] of the classes that have been added since it was labelled.
    pub unoffered: Range<usize>,
    /// Of those that it was asked about again for, and whether that changed its label.
    pub asked_again: (Range<usize>, bool),
    /// It was decided before rows were added, so it is no sample of today's pool.
    pub superseded: bool,
}

impl Entry {
    fn was_drawn(&self) -> bool {
        matches!(self.reason, Reason::Check | Reason::Final)
    }

    pub fn is_check(&self) -> bool {
        self.reason == Reason::Check && !self.superseded
    }
}

#[derive(Debug, Clone, Default)]
pub struct Ledger {
    /// In order of first decision.
    entries: Vec<Entry>,
    places: HashMap<DocumentId, usize>,
    /// Labels given to whole selections, unread. They stay when a document is read later, so that
    /// a check can score them. Shared, since it can be large and a ledger is often copied.
    bulk: Arc<HashMap<DocumentId, Label>>,
    added: Vec<usize>,
    turns: usize,
    checks: usize,
    labels: usize,
}

impl Ledger {
    /// Gives a document a label, or with `None` parks it. A later label replaces an earlier one,
    /// and parking takes no label away. The first decision alone settles whether it is a check.
    pub fn record(&mut self, document: DocumentId, label: Option<Label>, reason: Reason) {
        let place = *self.places.entry(document).or_insert_with(|| {
            self.turns += usize::from(!matches!(reason, Reason::Imported | Reason::Final));
            self.checks += usize::from(reason == Reason::Check);
            self.entries.push(Entry {
                document,
                label: None,
                reason,
                reviewed: false,
                unoffered: 0..0,
                asked_again: (0..0, false),
                superseded: false,
            });
            self.entries.len() - 1
        });
        let entry = &mut self.entries[place];
        self.labels += usize::from(entry.label.is_none() && label.is_some());
        let before = entry.label;
        entry.label = label.or(before);
        entry.reviewed |= reason == Reason::Review;
        if reason == Reason::Again {
            entry.asked_again = (entry.unoffered.clone(), entry.label != before);
        }
        if reason == Reason::Again || label.is_some() {
            entry.unoffered = self.added.len()..self.added.len();
        }
    }

    /// Takes a document's label away, and parks it.
    pub fn withdraw(&mut self, document: DocumentId, reason: Reason) {
        self.record(document, None, reason);
        Arc::make_mut(&mut self.bulk).remove(&document);
        let entry = &mut self.entries[self.places[&document]];
        self.labels -= usize::from(entry.label.take().is_some());
        entry.unoffered = 0..0;
    }

    /// Labels documents without their being read, or with `None` forgets their labels. What was
    /// decided about them before goes, unless they were drawn as checks.
    pub fn label_in_bulk(&mut self, documents: &[DocumentId], label: Option<Label>) {
        let (mut gone, bulk) = (vec![false; self.entries.len()], Arc::make_mut(&mut self.bulk));
        for &document in documents {
            match label {
                Some(label) => bulk.insert(document, label),
                None => bulk.remove(&document),
            };
            if let Some(&place) = self.places.get(&document) {
                gone[place] = !self.entries[place].was_drawn();
            }
        }
        let mut gone = gone.into_iter();
        self.entries.retain(|_| gone.next() == Some(false));
        self.places = self.entries.iter().map(|entry| entry.document).zip(0..).collect();
        self.labels = self.labelled().count();
    }

    /// Notes that the labels so far were given without this class on offer.
    pub fn add_class(&mut self, class: usize) {
        self.added.push(class);
        for entry in self.entries.iter_mut().filter(|entry| entry.label.is_some()) {
            entry.unoffered.end = self.added.len();
        }
    }

    /// Begins the checks and the stopping test afresh, since the pool has grown.
    pub fn add_rows(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.superseded = true);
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

    pub fn bulk_count(&self) -> usize {
        self.bulk.len() - self.labelled().filter(|(d, _)| self.bulk.contains_key(d)).count()
    }

    /// Whether the document was first decided as a random or a final check.
    pub fn was_drawn(&self, document: DocumentId) -> bool {
        self.entry(document).is_some_and(Entry::was_drawn)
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

    /// The labels of the documents that were read in the strategy's order, from today's pool.
    pub fn read_in_order(&self) -> impl Iterator<Item = Label> {
        let asked = self.entries.iter().filter(|e| e.reason == Reason::Strategy && !e.superseded);
        asked.filter_map(|entry| entry.label)
    }

    /// The number of rows that carry a given label, copies included.
    pub fn labelled_rows(&self, pool: &Pool) -> usize {
        self.labelled().map(|(document, _)| pool.copies(document)).sum()
    }

    pub fn parked(&self) -> impl Iterator<Item = DocumentId> {
        self.entries.iter().filter(|entry| entry.label.is_none()).map(|entry| entry.document)
    }

    /// The number of random checks drawn, parked ones included.
    pub fn checks(&self) -> usize {
        self.checks
    }

    /// The random checks that were labelled before a class was added.
    pub fn outdated_checks(&self) -> impl Iterator<Item = DocumentId> {
        let outdated = self.entries.iter().filter(|e| e.is_check() && !e.unoffered.is_empty());
        outdated.map(|entry| entry.document)
    }

    /// The number of documents that a person has seen, outside final checks.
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
