//! What a person does while labelling. Each function checks it against the rules, and gives the
//! [`Edit`] that would carry it out.

use tagalong_ids::{ClassId, DocumentId, RowId};
use tagalong_learn::Ask;
use tagalong_project::{Change, Decision, Reason};

use crate::codebook::ClassChange;
use crate::history::{learn_reason, saved_reason};
use crate::{Edit, Error, Pile, Question, Queue, Study};

/// The classes of a label, as the person chose them.
type Chosen<'a> = Option<&'a [ClassId]>;

/// Labels a row, or with `None` puts it aside.
pub fn decide(study: &Study, row: RowId, label: Chosen<'_>) -> Result<Edit, Error> {
    // A row counts as a check only if the loop asked for it, never because a person chose it.
    let asked = study.queue().reason_for(row, study.question());
    decide_for(asked.map_or(Reason::Chosen, saved_reason), study, row, label)
}

/// Labels or corrects a row that the person has looked up, or with `None` takes its label away.
pub fn mark(study: &Study, row: RowId, label: Chosen<'_>) -> Result<Edit, Error> {
    let question = study.question();
    let is_new = label.is_some() && question.ledger().label(question.document(row)?).is_none();
    decide_for(if is_new { Reason::Chosen } else { Reason::Review }, study, row, label)
}

/// Has the last word on a row about which the coders disagree.
pub fn settle(study: &Study, row: RowId, label: &[ClassId]) -> Result<Edit, Error> {
    decide_for(Reason::Settled, study, row, Some(label))
}

fn decide_for(reason: Reason, study: &Study, row: RowId, label: Chosen<'_>) -> Result<Edit, Error> {
    let question = study.question();
    let decision = Decision { row, classes: checked(question, label)?, reason };
    let queue = study.queue().without(question.document(row)?, question);
    Ok(Edit::new([Change::Decide(vec![decision])], queue))
}

fn checked(question: &Question, label: Chosen<'_>) -> Result<Option<Vec<ClassId>>, Error> {
    label.map(|ids| Ok(question.book().ids(question.book().chosen(ids)?))).transpose()
}

/// The documents of some rows, by what a bulk label would do to them.
pub struct Selected {
    pub unread: Vec<DocumentId>,
    pub read: Vec<DocumentId>,
    /// Labelled as checks. They keep their labels, and score the bulk label for the others.
    pub checks: Vec<DocumentId>,
}

/// What a bulk label does with the labels that have been given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GivenLabels {
    Keep,
    Replace,
}

impl Selected {
    pub fn of(question: &Question, rows: &[RowId]) -> Self {
        let (pool, ledger) = (question.pool(), question.ledger());
        let mut documents = Vec::from_iter(rows.iter().filter_map(|&row| pool.document(row)));
        documents.sort_unstable();
        documents.dedup();
        let (unread, read): (Vec<_>, Vec<_>) =
            documents.into_iter().partition(|&document| ledger.label(document).is_none());
        let (checks, read) = read.into_iter().partition(|&document| ledger.was_drawn(document));
        Self { unread, read, checks }
    }
}

/// Labels rows unread, or with `None` forgets their labels.
pub fn label_in_bulk(
    study: &Study,
    rows: &[RowId],
    label: Chosen<'_>,
    given: GivenLabels,
) -> Result<Edit, Error> {
    let question = study.question();
    let Selected { unread: mut documents, read, checks } = Selected::of(question, rows);
    documents.extend(read.into_iter().filter(|_| given == GivenLabels::Replace));
    if documents.is_empty() {
        return Err(Error::NothingSelected);
    }
    let classes = checked(question, label)?;
    let decision = |document| Decision {
        row: question.pool().first_row(document),
        classes: classes.clone(),
        reason: Reason::Bulk,
    };
    let decisions = documents.into_iter().chain(checks).map(decision).collect();
    Ok(Edit::new([Change::Decide(decisions)], study.queue().show(None)))
}

pub fn change_class(study: &Study, change: &ClassChange) -> Result<Edit, Error> {
    let book = study.question().book();
    let edit = book.edit_for(change, study.project().next_class_id()?);
    edit.as_ref().map(|edit| book.edited(edit)).transpose()?;
    // The document on the screen stays, since it is often the very one that needed the new class.
    Ok(Edit::new(edit.map(Change::Classes), study.queue().clone()))
}

/// An empty text removes the row's note.
pub fn note(study: &Study, row: RowId, text: &str) -> Edit {
    Edit { notes: vec![(row, text.trim().into())], ..Edit::new([], study.queue().clone()) }
}

/// Goes through a pile, or with `None` back to the loop's own order.
pub fn revisit(study: &Study, pile: Option<Pile>) -> Edit {
    let documents = pile.map(|pile| pile.documents(study.question()));
    Edit::new([], Queue::through(documents.unwrap_or_default()))
}

/// Takes back the last step. A row that was asked about shows again, for the same reason.
pub fn undo(study: &Study) -> Result<Edit, Error> {
    let step = study.question().history().undoable().ok_or(Error::NothingToUndo)?;
    let again = match (&step.change, step.change.decisions()) {
        (Change::Decide(_), &[Decision { row, reason, .. }]) => match reason {
            Reason::Review | Reason::Settled | Reason::Bulk | Reason::Imported => {
                study.queue().showing()
            }
            asked => Some(Ask { row, reason: learn_reason(asked) }),
        },
        _ => None,
    };
    Ok(Edit::new([Change::Undo(step.id)], study.queue().show(again)))
}

pub fn redo(study: &Study) -> Result<Edit, Error> {
    let step = study.question().history().redoable().ok_or(Error::NothingToRedo)?;
    Ok(Edit::new([Change::Redo(step.id)], study.queue().show(None)))
}
