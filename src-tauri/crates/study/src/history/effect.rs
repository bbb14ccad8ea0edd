//! What the steps of the log add up to, for each row and each document.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use tagalong_ids::{ClassId, DocumentId, EventId, RowId};
use tagalong_learn::{Half, Label, Ledger, Occurrence, Pool};
use tagalong_project::{
    Change, ClassEdit, Decision, Delivery, Event, Merge, Reason, Scope, Share, Work,
};

use super::opinions::Opinions;
use super::saved::{learn_reason, learn_scope};
use crate::Codebook;
use crate::labels::{Labelled, Source};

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
    /// The last for each row. The ledger knows which of them still stand.
    given: HashMap<RowId, Given>,
    pub opinions: Opinions,
    /// Colleagues' notes, by row and then by name.
    pub remarks: BTreeMap<RowId, BTreeMap<String, String>>,
    /// The colleagues who have a part of the documents, each with the seed of their half.
    pub divided: Vec<(String, u64)>,
    /// For each locked row.
    pub(crate) delivered: Arc<[Option<Labelled>]>,
    /// Whether rows have been added while others were locked.
    has_closed_rows: bool,
    /// Rows whose label has gone with a class, each with the class whose deletion took it.
    unlabelled_by_deletion: Vec<(ClassId, Occurrence)>,
}

/// The step that is being taken, with today's codebook, so that labels follow their classes.
#[derive(Clone, Copy)]
struct Context<'a> {
    event: EventId,
    book: &'a Codebook,
    pool: &'a Pool,
}

impl Context<'_> {
    fn label(self, decision: &Decision) -> Option<Label> {
        self.book.label(decision.classes.as_ref()?)
    }
}

impl Effect {
    pub(super) fn within(halves: Vec<Half>) -> Self {
        let mut effect = Self::default();
        effect.ledger.divide(halves);
        effect
    }

    pub fn given(&self, row: RowId, pool: &Pool) -> Option<Given> {
        let stands = || pool.document(row).is_none() || self.ledger.own_label(row).is_some();
        self.given.get(&row).copied().filter(|_| stands())
    }

    /// In no order.
    pub fn all_given(&self, pool: &Pool) -> impl Iterator<Item = (RowId, Given)> {
        self.given.keys().filter_map(|&row| Some((row, self.given(row, pool)?)))
    }

    /// Says whether a colleague's label became the project's.
    pub(super) fn take(&mut self, step: &Event, book: &Codebook, pool: &Pool) -> bool {
        let context = Context { event: step.id, book, pool };
        for edit in step.change.class_edits() {
            match edit {
                ClassEdit::Add(added) => {
                    book.index(added.id).into_iter().for_each(|class| self.ledger.add_class(class))
                }
                ClassEdit::Split { from, new } => match (book.label(&[from]), book.index(new.id)) {
                    (Some(from), Ok(new)) => {
                        from.classes().for_each(|from| self.ledger.split_class(from, new))
                    }
                    _ => continue,
                },
                ClassEdit::Delete(class) => self.forget_bulk_after(class),
                _ => {}
            }
        }
        match &step.change {
            Change::Import { labels, .. } => self.import(labels, context),
            Change::Decide(all) => {
                all.iter()
                    .filter(|one| one.reason != Reason::Bulk)
                    .for_each(|one| self.decide(one, context));
                self.label_in_bulk(all, context);
            }
            Change::Share(Share { colleague, work: Work::Half(seed) }) => {
                self.divided.push((colleague.clone(), *seed));
                self.ledger
                    .divide([self.ledger.halves(), &[Half { seed: *seed, heads: false }]].concat());
            }
            Change::Lock(delivery) => self.lock(delivery, context),
            Change::Unlock => {
                self.lock(&Delivery { rows: 0, labels: Vec::new() }, context);
                if std::mem::take(&mut self.has_closed_rows) {
                    self.ledger.add_rows();
                }
            }
            Change::Merge(merge) => return self.merge(merge, context),
            _ => {}
        }
        false
    }

    fn lock(&mut self, delivery: &Delivery, Context { book, pool, .. }: Context<'_>) {
        let rows = delivery.rows.min(pool.rows());
        let (mut labels, mut delivered) = (vec![None; rows], vec![None; rows]);
        for one in delivery.labels.iter().filter(|one| one.row.index() < rows) {
            labels[one.row] = book.label(&one.classes);
            let (source, confidence) = (Source::from_saved(&one.source), one.confidence);
            delivered[one.row] =
                labels[one.row].map(|label| Labelled { label, source, confidence });
        }
        self.ledger.lock(labels);
        self.delivered = delivered.into();
    }

    /// A row that arrives with a label keeps it, but gives none to a document that has one.
    fn import(&mut self, labels: &[Decision], context: Context<'_>) {
        self.ledger.add_rows();
        self.has_closed_rows = self.ledger.locked_rows() > 0;
        let has_label =
            |row| context.pool.document(row).is_some_and(|d| self.ledger.label(d).is_some());
        let scopes =
            labels.iter().map(|one| if has_label(one.row) { Scope::Row } else { one.scope });
        for (scope, decision) in Vec::from_iter(scopes).into_iter().zip(labels) {
            self.decide(&Decision { scope, ..decision.clone() }, context);
        }
    }

    fn decide(&mut self, decision: &Decision, context: Context<'_>) {
        let (label, saved) = (context.label(decision), decision.reason);
        let origin = match saved {
            Reason::Imported => Origin::Import,
            Reason::Merged => Origin::Colleague,
            _ => Origin::Person,
        };
        if let Some(label) = label {
            self.given.insert(decision.row, Given { label, origin, event: context.event });
        }
        let Some(at) = context.pool.occurrence(decision.row) else { return };
        let (scope, reason) = (learn_scope(decision.scope), learn_reason(saved));
        let represents =
            decision.scope == Scope::Document || self.ledger.label(at.document).is_none();
        match (label, decision.classes.as_deref()) {
            // Its class has been deleted. Nobody here has seen it, so it simply goes back to the pool.
            (None, _) if origin != Origin::Person => {}
            (None, Some(classes)) => {
                self.ledger.withdraw(scope, at, reason);
                self.unlabelled_by_deletion.extend(
                    classes.iter().filter_map(|&id| Some((context.book.deleted_with(id)?, at))),
                );
            }
            (None, None) if saved == Reason::Review => self.ledger.withdraw(scope, at, reason),
            _ => self.ledger.record_in(scope, at, label, reason),
        }
        let Some(label) = label else { return };
        if origin == Origin::Import {
            self.ledger.record_in(learn_scope(Scope::Row), at, Some(label), reason);
        }
        // Asking again shows the label so far, which may be a colleague's, but no disagreement.
        if represents && origin != Origin::Colleague && saved != Reason::Again {
            self.opinions.decide(
                at.document,
                label,
                matches!(saved, Reason::Review | Reason::Settled),
            );
        }
    }

    /// A check that a later selection passed over does not fall back on that selection's label.
    fn forget_bulk_after(&mut self, deleted: ClassId) {
        for &(_, at) in self.unlabelled_by_deletion.iter().filter(|&&(class, _)| class == deleted) {
            if self.ledger.is_parked(at.row) && self.ledger.label(at.document).is_none() {
                self.ledger.forget_bulk_label(at.document);
            }
        }
    }

    /// Says whether there were any.
    fn label_in_bulk(&mut self, all: &[Decision], context: Context<'_>) -> bool {
        let bulk = all.iter().filter(|one| one.reason == Reason::Bulk);
        let bulk = Vec::from_iter(
            bulk.filter_map(|one| Some((context.pool.occurrence(one.row)?, context.label(one)))),
        );
        if !bulk.is_empty() {
            self.ledger.label_in_bulk(&bulk);
        }
        !bulk.is_empty()
    }

    fn merge(&mut self, merge: &Merge, context: Context<'_>) -> bool {
        for (row, note) in &merge.notes {
            self.remarks.entry(*row).or_default().insert(merge.colleague.clone(), note.clone());
        }
        let is_kept = |seed| Some(seed) != merge.returns;
        self.divided.retain(|&(_, seed)| is_kept(seed));
        self.ledger.divide(
            self.ledger.halves().iter().copied().filter(|half| is_kept(half.seed)).collect(),
        );

        let mut read = Vec::from_iter(merge.labels.iter().filter(|one| one.reason != Reason::Bulk));
        read.sort_by_key(|one| one.scope == Scope::Row);
        let mut adopted = false;
        for decision in read {
            let Some((document, label)) =
                context.pool.document(decision.row).zip(context.label(decision))
            else {
                continue;
            };
            // The person's own labels, from another copy of the file, are nobody's opinion.
            let reason =
                if decision.reason == Reason::Chosen { Reason::Chosen } else { Reason::Merged };
            let is_opinion = reason == Reason::Merged && decision.scope == Scope::Document;
            if !is_opinion || self.hear(merge, decision, document, label) {
                self.decide(&Decision { reason, ..decision.clone() }, context);
                adopted = true;
            }
        }
        self.label_in_bulk(&merge.labels, context) || adopted
    }

    fn hear(
        &mut self,
        merge: &Merge,
        decision: &Decision,
        document: DocumentId,
        label: Label,
    ) -> bool {
        let blind = decision.reason == Reason::Merged;
        self.opinions.hear(&merge.colleague, document, label, blind, self.ledger.label(document))
    }
}
