//! Which row is put before the person, and logging what they decide.

use serde::Deserialize;
use tagalong_ids::{DocumentId, RowId};
use tagalong_learn::{Ask, Label, Reason};
use tagalong_project::{Change, Decision, Reason as Saved};
use ts_rs::TS;

use super::Labelling;
use crate::Error;
use crate::history::{learn_reason, saved_reason};
use crate::indexed::{IndexedLedger, IndexedPool};

/// Documents that the person can ask to go through.
#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pile {
    Parked,
    /// Random checks that were labelled before a class was added.
    OutdatedChecks,
    /// Those that a colleague has labelled, and the person has not.
    Colleagues,
}

impl Labelling {
    /// The last finished round's picks, less those decided since, with the checks in their turns.
    /// A final check under way has the queue to itself.
    pub(super) fn queue(&self, count: usize) -> Vec<Ask> {
        if let Some(attempt) = self.history.current().filter(|a| !a.check.is_complete()) {
            let rows = attempt.check.unseen(self.pool()).into_iter().take(count);
            return rows.map(|row| Ask { row, reason: Reason::Final }).collect();
        }
        let picks = self.outcome.as_ref().map_or(&[][..], |outcome| &outcome.picks);
        self.schedule.queue(self.history.ledger(), picks, count)
    }

    /// The row to show. `None` if all are decided, if no round has finished yet, or after a final
    /// check, which one more key press would put out of date.
    pub(crate) fn showing(&mut self) -> Option<Ask> {
        if self.showing.is_none() {
            let piled = self.revisiting.front().map(|&document| self.pool().first_row_at(document));
            let piled = piled.map(|row| Ask { row: RowId::at(row), reason: Reason::Chosen });
            let checked = self.history.current().is_some_and(|attempt| attempt.check.is_complete());
            self.showing = piled.or_else(|| self.queue(usize::from(!checked)).pop());
        }
        self.showing
    }

    /// The documents whose machine label must stay out of sight for a fair check: the one that is
    /// showing, if it is a check, and those that were put aside.
    pub(crate) fn hidden_documents(&self) -> Vec<usize> {
        let ledger = self.history.ledger();
        let asked = self.showing.filter(|ask| ask.reason == Reason::Check);
        let parked =
            ledger.parked().filter(|&document| ledger.was_drawn(document)).map(DocumentId::index);
        parked.chain(asked.and_then(|ask| self.pool().document_at(ask.row.index()))).collect()
    }

    /// Whether all of them must.
    pub(crate) fn hides_guesses(&self) -> bool {
        self.history.is_checking() || self.errand.as_ref().is_some_and(|errand| errand.blind)
    }

    /// While a final check stands, only its own documents: another would end it.
    pub(crate) fn pile(&self, pile: Pile) -> Vec<usize> {
        let (ledger, opinions) = (self.history.ledger(), &self.history.effect().opinions);
        let mut documents: Vec<usize> = match pile {
            Pile::Parked => ledger.parked().map(DocumentId::index).collect(),
            Pile::OutdatedChecks => ledger.outdated_checks().map(DocumentId::index).collect(),
            Pile::Colleagues => {
                let unseen =
                    opinions.documents.iter().filter(|(_, v)| v.own.is_none() && !v.settled);
                unseen.map(|(&document, _)| document).collect()
            }
        };
        documents.retain(|&d| {
            self.history.current().is_none_or(|attempt| attempt.check.has(DocumentId::at(d)))
        });
        documents
    }

    /// Puts a pile ahead of the queue, once each. With `None`, goes back to the queue.
    pub(crate) fn revisit(&mut self, pile: Option<Pile>) {
        self.revisiting = pile.map(|pile| self.pile(pile)).unwrap_or_default().into();
        self.showing = None;
    }

    pub(crate) fn left_to_revisit(&self) -> usize {
        self.revisiting.len()
    }

    /// Labels a row, or with `None` parks it. The decision is on disk when this returns.
    pub(crate) fn decide(&mut self, row: usize, label: Option<Label>) -> Result<(), Error> {
        // A row counts as a check only if the loop asked for it, never because a person chose it.
        let asked =
            self.showing.into_iter().chain(self.queue(1)).find(|ask| ask.row.index() == row);
        self.decide_for(asked.map_or(Saved::Chosen, |ask| saved_reason(ask.reason)), row, label)
    }

    /// Labels or corrects a row that the person has looked up, or with `None` takes its label away.
    pub(crate) fn mark(&mut self, row: usize, label: Option<Label>) -> Result<(), Error> {
        let is_new =
            label.is_some() && self.history.ledger().label_at(self.document(row)?).is_none();
        self.decide_for(if is_new { Saved::Chosen } else { Saved::Review }, row, label)
    }

    pub(crate) fn decide_for(
        &mut self,
        reason: Saved,
        row: usize,
        label: Option<Label>,
    ) -> Result<(), Error> {
        let (document, classes) = (self.document(row)?, label.map(|label| self.book().ids(label)));
        let is_other = |ask: &Ask| self.pool().document_at(ask.row.index()) != Some(document);
        let stays = self.showing.filter(is_other);
        self.append(&Change::Decide(vec![Decision { row, classes, reason }]), stays)?;
        self.revisiting.retain(|&other| other != document);
        Ok(())
    }

    /// Labels documents unread, or with `None` forgets their labels.
    pub(crate) fn sweep(&mut self, documents: &[usize], label: Option<Label>) -> Result<(), Error> {
        let classes = label.map(|label| self.book().ids(label));
        let decision = |&document: &usize| Decision {
            row: self.pool().first_row_at(document),
            classes: classes.clone(),
            reason: Saved::Bulk,
        };
        self.append(&Change::Decide(documents.iter().map(decision).collect()), None)
    }

    /// Takes back the last step. A row that was asked about shows again, for the same reason.
    pub(crate) fn undo(&mut self) -> Result<(), Error> {
        let step = self.history.undoable().ok_or(Error::NothingToUndo)?;
        let again = match (&step.change, step.change.decisions()) {
            (Change::Decide(_), &[Decision { row, reason, .. }]) => match reason {
                Saved::Review | Saved::Settled | Saved::Bulk | Saved::Imported => self.showing,
                asked => Some(Ask { row: RowId::at(row), reason: learn_reason(asked) }),
            },
            _ => None,
        };
        self.append(&Change::Undo(step.id), again)
    }

    pub(crate) fn redo(&mut self) -> Result<(), Error> {
        let step = self.history.redoable().ok_or(Error::NothingToRedo)?;
        self.append(&Change::Redo(step.id), None)
    }

    pub(crate) fn append(&mut self, change: &Change, then_show: Option<Ask>) -> Result<(), Error> {
        let model = self.outcome.as_ref().map(|outcome| outcome.model());
        self.project.append(&self.coder, change, model.as_deref())?;
        self.logged(then_show)
    }

    pub(super) fn logged(&mut self, then_show: Option<Ask>) -> Result<(), Error> {
        let caught_up = self.catch_up();
        let in_check = self.history.current().is_some();
        self.showing = then_show.filter(|ask| ask.reason != Reason::Final || in_check);
        self.unsaved = true;
        caught_up
    }
}
