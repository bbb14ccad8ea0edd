//! Finding more of one class: its likeliest rows are shown, and the person ticks those that belong.

use tagalong_ids::{ClassId, DocumentId, RowId};
use tagalong_learn::Occurrence;
use tagalong_project::{Change, Decision, Reason, Scope};

use crate::withheld::Withheld;
use crate::{Capability, Edit, Error, Question, Study};

pub fn is_allowed(question: &Question) -> Result<(), Error> {
    may_show_guesses(question)?;
    if question.is_all_locked() { Err(crate::NoCheck::AllIsLocked.into()) } else { Ok(()) }
}

/// A list of likely rows gives the machine's guess away.
pub(crate) fn may_show_guesses(question: &Question) -> Result<(), Error> {
    question.task().require(Capability::Classifying)?;
    match question.is_blind() || question.history().is_checking() {
        true => Err(Error::GuessIsHidden),
        false => Ok(()),
    }
}

/// The undecided documents that may be shown, less those of the rows `passed` over already.
pub fn candidates(study: &Study, passed: &[RowId]) -> Result<Vec<DocumentId>, Error> {
    let (question, withheld) = (study.question(), Withheld::asked_and_coming(study));
    is_allowed(question)?;
    let (pool, ledger) = (question.pool(), question.ledger());
    let mut open = vec![true; pool.documents()];
    passed.iter().filter_map(|&row| pool.document(row)).for_each(|d| open[d] = false);
    let is_open = |&document: &DocumentId| {
        open[document]
            && !ledger.contains(document)
            && ledger.bulk_label(document).is_none()
            && question.schedule.is_unlocked(document, ledger)
            && ledger.is_in_own_part(document)
            && !withheld.has(document)
    };
    Ok(pool.document_ids().filter(is_open).collect())
}

/// Labels the ticked rows as one step. They were read, but chosen, so none is a check.
pub fn label(study: &Study, ticked: &[(RowId, Vec<ClassId>)]) -> Result<Edit, Error> {
    let (question, mut decisions) = (study.question(), Vec::new());
    let (book, mut queue) = (question.book(), study.queue().clone());
    for (row, classes) in ticked {
        let Occurrence { row, document } = question.occurrence(*row)?;
        let classes = Some(book.ids(book.chosen(classes)?));
        // Another program may have labelled it since it was shown.
        if question.ledger().label(document).is_none() {
            decisions.push(Decision {
                row,
                classes,
                reason: Reason::Chosen,
                scope: Scope::Document,
            });
            queue = queue.without(row, tagalong_learn::Scope::Document, question);
        }
    }
    if decisions.is_empty() {
        return Err(Error::NothingSelected);
    }
    Ok(Edit::new(Change::Decide(decisions), queue))
}
