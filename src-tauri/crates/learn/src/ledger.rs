//! What is known of each document: the decisions so far, folded into their present effect.

use std::collections::HashMap;

use crate::Pool;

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
    /// The label came with the file.
    Imported,
    /// Drawn for a final check.
    Final,
    /// A doubtful label, confirmed or corrected.
    Review,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry {
    pub document: usize,
    /// `None` while the document is parked.
    pub class: Option<usize>,
    /// That of the first decision.
    pub reason: Reason,
    pub reviewed: bool,
}

impl Entry {
    pub fn is_check(&self) -> bool {
        self.reason == Reason::Check
    }
}

#[derive(Debug, Clone, Default)]
pub struct Ledger {
    /// In order of first decision.
    entries: Vec<Entry>,
    places: HashMap<usize, usize>,
    turns: usize,
    checks: usize,
    labels: usize,
}

impl Ledger {
    /// Gives a document a class, or with `None` parks it. A later class replaces an earlier one,
    /// and parking takes no class away. The first decision alone settles whether it is a check.
    pub fn record(&mut self, document: usize, class: Option<usize>, reason: Reason) {
        let place = *self.places.entry(document).or_insert_with(|| {
            self.turns += usize::from(!matches!(reason, Reason::Imported | Reason::Final));
            self.checks += usize::from(reason == Reason::Check);
            self.entries.push(Entry { document, class: None, reason, reviewed: false });
            self.entries.len() - 1
        });
        let entry = &mut self.entries[place];
        self.labels += usize::from(entry.class.is_none() && class.is_some());
        entry.class = class.or(entry.class);
        entry.reviewed |= reason == Reason::Review;
    }

    pub fn class(&self, document: usize) -> Option<usize> {
        self.entry(document)?.class
    }

    /// Why the document was first decided.
    pub fn reason(&self, document: usize) -> Option<Reason> {
        Some(self.entry(document)?.reason)
    }

    /// Whether the document is labelled or parked.
    pub fn contains(&self, document: usize) -> bool {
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

    /// `(document, class)`, oldest first.
    pub fn labelled(&self) -> impl Iterator<Item = (usize, usize)> {
        self.entries.iter().filter_map(|entry| Some((entry.document, entry.class?)))
    }

    /// The number of rows that carry a given label, twins included.
    pub fn labelled_rows(&self, pool: &Pool) -> usize {
        self.labelled().map(|(document, _)| pool.copies(document)).sum()
    }

    pub fn parked(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().filter(|entry| entry.class.is_none()).map(|entry| entry.document)
    }

    /// The number of random checks drawn, parked ones included.
    pub fn checks(&self) -> usize {
        self.checks
    }

    /// The number of documents that a person has seen, outside final checks.
    pub(crate) fn turns(&self) -> usize {
        self.turns
    }

    pub(crate) fn entry(&self, document: usize) -> Option<&Entry> {
        self.places.get(&document).map(|&place| &self.entries[place])
    }

    pub(crate) fn labels_besides_checks(&self) -> usize {
        self.entries.iter().filter(|entry| entry.class.is_some() && !entry.is_check()).count()
    }
}
