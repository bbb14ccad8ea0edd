//! Labelling a selection of rows at once, unread.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};
use tagalong_ids::{ClassId, DocumentId, RowId};
use tagalong_learn::{Label, Occurrence};
use tagalong_project::{Change, Decision, Reason, Scope};
use ts_rs::TS;

use crate::history::saved_scope;
use crate::labels::Labels;
use crate::task::Cardinality;
use crate::{Edit, Error, Question, Study};

#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum BulkChange {
    /// Gives the class. Where a row may have several, it keeps those that it has.
    Add { class: ClassId },
    /// Where a row may have several classes, takes this one off.
    Remove { class: ClassId },
    /// Forgets the labels.
    Clear,
}

/// What a bulk change does with the labels that have been given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GivenLabels {
    Keep,
    Replace,
}

/// The rows that a bulk change reaches, by what they have now. That includes the selection's copies.
#[derive(Debug, Serialize, TS)]
pub struct Reach {
    unread: usize,
    read: usize,
    /// These keep their labels.
    checks: usize,
}

pub struct Selected<'a> {
    question: &'a Question,
    /// A row of each document that has no label.
    unread: Vec<Occurrence>,
    /// The row that represents each labelled document, and the others that have their own label.
    read: Vec<Occurrence>,
    /// Those that got their label as checks. They keep it, and score the bulk label for the others.
    checks: Vec<Occurrence>,
}

impl<'a> Selected<'a> {
    pub fn of(question: &'a Question, rows: &[RowId]) -> Self {
        let ledger = question.ledger();
        let (mut unread, mut read, mut checks) =
            (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        let unlocked = rows.iter().filter(|&&row| !question.is_locked(row));
        for at in unlocked.filter_map(|&row| question.pool().occurrence(row)) {
            let representative = Occurrence { row: question.representative(at.document), ..at };
            let is_read = ledger.own_label(at.row).is_some();
            if ledger.label(at.document).is_none() {
                unread.extend((!is_read).then_some((at.document, at)));
            } else if question.is_locked(representative.row) {
                // Its label stays with its document, so only a row's own can change.
            } else if ledger.is_drawn_document(at.document) {
                checks.insert(representative.row, representative);
            } else {
                read.insert(representative.row, representative);
            }
            if is_read && at != representative && !ledger.was_drawn(at.row) {
                read.insert(at.row, at);
            }
        }
        let [read, checks] = [read, checks].map(|rows| rows.into_values().collect());
        Self { question, unread: unread.into_values().collect(), read, checks }
    }

    pub fn reach(&self) -> Reach {
        let (pool, before) = (self.question.pool(), self.question.ledger());
        let rows = |some: &[Occurrence]| {
            let mut after = before.clone();
            after.label_in_bulk(&Vec::from_iter(some.iter().map(|&at| (at, None))));
            let documents: HashSet<_> =
                some.iter().map(|at| at.document).filter(|&d| after.label(d).is_none()).collect();
            let kept =
                after.own_labels().filter(|(at, _)| documents.contains(&at.document)).count();
            let alone = some.iter().filter(|at| !documents.contains(&at.document)).count();
            documents.iter().map(|&document| pool.copies(document)).sum::<usize>() - kept + alone
        };
        Reach { unread: rows(&self.unread), read: rows(&self.read), checks: self.checks.len() }
    }
}

pub fn change(
    study: &Study,
    rows: &[RowId],
    change: BulkChange,
    given: GivenLabels,
) -> Result<Edit, Error> {
    let (book, mut selected) = (study.question().book(), Selected::of(study.question(), rows));
    selected.read.retain(|_| given == GivenLabels::Replace);
    let (decisions, checks) = match (change, book.task().cardinality()) {
        (BulkChange::Clear, _) => selected.replaced(None),
        (BulkChange::Add { class }, Cardinality::One) => {
            selected.replaced(Some(Label::of(book.index(class)?)))
        }
        (BulkChange::Remove { .. }, Cardinality::One) => return Err(Error::OneClassEach),
        (BulkChange::Add { class }, Cardinality::Any) => {
            let class = Label::of(book.index(class)?);
            selected.amended(&Labels::latest(study)?, |label| Some(Label::union([label, class])))
        }
        (BulkChange::Remove { class }, Cardinality::Any) => {
            let class = book.index(class)?;
            let without = |label: Label| label.classes().filter(|&other| other != class).collect();
            selected.amended(&Labels::latest(study)?, |label| {
                label.contains(class).then(|| without(label))
            })
        }
    };
    if decisions.is_empty() {
        return Err(Error::NothingSelected);
    }
    Ok(Edit::new(Change::Decide([decisions, checks].concat()), study.queue().show(None)))
}

/// Each gives the decisions that change a row, and those by which the checks will score them.
impl Selected<'_> {
    fn replaced(&self, label: Option<Label>) -> (Vec<Decision>, Vec<Decision>) {
        let decision = |at: &Occurrence| self.in_bulk(at.row, label);
        (
            self.unread.iter().chain(&self.read).map(decision).collect(),
            self.checks.iter().map(decision).collect(),
        )
    }

    /// An unread row's label so far, which may be the machine's, becomes a bulk label with the
    /// change made. A row that was read stays so. `amend` gives `None` for a label that it leaves.
    fn amended(
        &self,
        labels: &Labels<'_>,
        amend: impl Fn(Label) -> Option<Label>,
    ) -> (Vec<Decision>, Vec<Decision>) {
        let (book, ledger) = (self.question.book(), self.question.ledger());
        let so_far = |at: &Occurrence| labels.of(at.row).map_or(Label::EMPTY, |own| own.label);
        let unread = self
            .unread
            .iter()
            .filter_map(|at| Some(self.in_bulk(at.row, Some(amend(so_far(at))?))));
        let read = self.read.iter().filter_map(|at| {
            let classes = Some(book.ids(amend(so_far(at)).filter(|&label| label != so_far(at))?));
            let scope = saved_scope(ledger.usual_scope(*at, tagalong_learn::Reason::Review));
            Some(Decision { row: at.row, classes, reason: Reason::Review, scope })
        });
        // A check stands for an unread row, so it begins from what the machine would say unaided.
        let held_out = labels
            .round
            .and_then(|round| round.classified())
            .into_iter()
            .flat_map(|all| &all.held_out);
        let unaided: HashMap<DocumentId, Label> =
            held_out.map(|held| (held.document, held.predicted)).collect();
        let checks = self.checks.iter().filter_map(|at| {
            let label = ledger.bulk_label(at.document).or(unaided.get(&at.document).copied());
            Some(self.in_bulk(at.row, Some(amend(label.unwrap_or_default())?)))
        });
        (unread.chain(read).collect(), checks.collect())
    }

    fn in_bulk(&self, row: RowId, label: Option<Label>) -> Decision {
        let classes = label.map(|label| self.question.book().ids(label));
        Decision { row, classes, reason: Reason::Bulk, scope: Scope::Document }
    }
}
