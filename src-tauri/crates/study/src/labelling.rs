//! What a person does while labelling. Each function checks it against the rules, and gives the
//! [`Edit`] that would carry it out.

use tagalong_ids::{ClassId, EventId, RowId};
use tagalong_learn::{Ask, Scope};
use tagalong_project::{Change, Decision, Event, Reason};

use crate::codebook::ClassChange;
use crate::history::{History, learn_reason, saved_reason, saved_scope};
use crate::{Edit, Error, Pile, Queue, Study};

/// The classes of a label, as the person chose them.
type Chosen<'a> = Option<&'a [ClassId]>;

/// Labels a row, or with `None` puts it aside.
pub fn decide(study: &Study, row: RowId, label: Chosen<'_>) -> Result<Edit, Error> {
    let question = study.question();
    let row = question.coverage().duplicate_of(row).unwrap_or(row);
    let reason = match question.history().standing_check() {
        Some(attempt) if attempt.check.has(row) => Reason::Final,
        // A row counts as a check only if the loop asked for it, never because a person chose it.
        _ => study.queue().reason_for(row, question).map_or(Reason::Chosen, saved_reason),
    };
    decide_for(reason, None, study, row, label)
}

/// Labels or corrects a row that the person has looked up, or with `None` takes its label away.
/// With no `scope`, it has the usual one.
pub fn mark(
    study: &Study,
    row: RowId,
    label: Chosen<'_>,
    scope: Option<Scope>,
) -> Result<Edit, Error> {
    let question = study.question();
    let (at, check) = (question.occurrence(row)?, question.history().standing_check());
    let is_answer = check.is_some_and(|one| one.check.has(row)) && question.given(row).is_none();
    match label {
        Some(_) if is_answer => decide_for(Reason::Final, None, study, row, label),
        Some(_) if question.ledger().label(at.document).is_none() => {
            decide_for(Reason::Chosen, None, study, row, label)
        }
        _ => decide_for(Reason::Review, scope, study, row, label),
    }
}

/// Has the last word on a document about which the coders disagree.
pub fn settle(study: &Study, row: RowId, label: &[ClassId]) -> Result<Edit, Error> {
    decide_for(Reason::Settled, Some(Scope::Document), study, row, Some(label))
}

fn decide_for(
    reason: Reason,
    scope: Option<Scope>,
    study: &Study,
    row: RowId,
    label: Chosen<'_>,
) -> Result<Edit, Error> {
    let question = study.question();
    let scope = scope
        .unwrap_or(question.ledger().usual_scope(question.occurrence(row)?, learn_reason(reason)));
    let classes = label
        .map(|ids| question.book().chosen(ids))
        .transpose()?
        .map(|label| question.book().ids(label));
    let decision = Decision { row, classes, reason, scope: saved_scope(scope) };
    Ok(Edit::new(Change::Decide(vec![decision]), study.queue().without(row, scope, question)))
}

pub fn change_class(study: &Study, change: &ClassChange) -> Result<Edit, Error> {
    let book = study.question().book();
    let edit = book.edit_for(change, study.project().next_class_id()?);
    let change = edit.map(Change::Classes);
    change.as_ref().map(|change| book.edited(&change.class_edits())).transpose()?;
    // The document on the screen stays, since it is often the very one that needed the new class.
    Ok(Edit::new(change, study.queue().clone()))
}

/// An empty text removes the row's note.
pub fn note(study: &Study, row: RowId, text: &str) -> Edit {
    Edit { notes: vec![(row, text.trim().into())], ..Edit::new(None, study.queue().clone()) }
}

/// Goes through a pile, or with `None` back to the loop's own order.
pub fn revisit(study: &Study, pile: Option<Pile>) -> Edit {
    let rows = pile.map(|pile| pile.rows(study.question()));
    Edit::new(None, Queue::through(rows.unwrap_or_default()))
}

/// Takes back the last step, which must be the one `named` if any is. A row that was asked about
/// shows again, for the same reason.
pub fn undo(study: &Study, named: Option<EventId>) -> Result<Edit, Error> {
    let step = as_named(study.question().history().undoable().ok_or(Error::NothingToUndo)?, named)?;
    if let Change::Import { .. } = step.change {
        study.require_shared(step, History::undoable)?;
    }
    let again = match (&step.change, step.change.decisions()) {
        (Change::Decide(_), &[Decision { row, reason, .. }]) => match reason {
            Reason::Review | Reason::Settled | Reason::Bulk | Reason::Imported => {
                study.queue().showing()
            }
            asked => Some(Ask { row, reason: learn_reason(asked) }),
        },
        _ => None,
    };
    Ok(Edit::new(Change::Undo(step.id), study.queue().show(again)))
}

pub fn redo(study: &Study, named: Option<EventId>) -> Result<Edit, Error> {
    let step = as_named(study.question().history().redoable().ok_or(Error::NothingToRedo)?, named)?;
    if let Change::Import { .. } = step.change {
        study.require_shared(step, History::redoable)?;
    }
    Ok(Edit::new(Change::Redo(step.id), study.queue().show(None)))
}

fn as_named(step: &Event, named: Option<EventId>) -> Result<&Event, Error> {
    if named.is_none_or(|id| id == step.id) { Ok(step) } else { Err(Error::OtherStep) }
}
