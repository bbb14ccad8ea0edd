//! Which row is put before the person, and logging what they decide.

use tagalong_learn::{Ask, Reason};
use tagalong_project::{Change, Decision};

use super::Labelling;
use crate::Error;
use crate::history::{Act, saved_reason};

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
            self.revisiting.retain(|&document| self.history.ledger().class(document).is_none());
            let parked =
                self.revisiting.pop_front().map(|document| self.pool().first_row(document));
            let parked = parked.map(|row| Ask { row, reason: Reason::Chosen });
            let checked = self.history.current().is_some_and(|attempt| attempt.check.is_complete());
            self.showing = parked.or_else(|| self.queue(usize::from(!checked)).pop());
        }
        self.showing
    }

    /// The parked documents. While a final check stands, only its own: another would end it.
    pub(crate) fn parked(&self) -> impl Iterator<Item = usize> {
        let check = self.history.current().map(|attempt| &attempt.check);
        self.history.ledger().parked().filter(move |&d| check.is_none_or(|check| check.has(d)))
    }

    /// Puts the parked documents ahead of the queue, once each.
    pub(crate) fn revisit(&mut self) {
        self.revisiting = self.parked().collect();
        self.showing = None;
    }

    /// Labels a row, or with `None` parks it. The decision is on disk when this returns.
    pub(crate) fn decide(&mut self, row: usize, class: Option<usize>) -> Result<(), Error> {
        // A row counts as a check only if the loop asked for it, never because a person chose it.
        let asked = self.showing.into_iter().chain(self.queue(1)).find(|ask| ask.row == row);
        self.decide_for(asked.map_or(Reason::Chosen, |ask| ask.reason), row, class)
    }

    pub(crate) fn decide_for(
        &mut self,
        reason: Reason,
        row: usize,
        class: Option<usize>,
    ) -> Result<(), Error> {
        let rows = self.pool().rows();
        if row >= rows {
            return Err(Error::NoSuchRow { row: row.wrapping_add(1), rows });
        }
        self.pool().document(row).ok_or(Error::EmptyRow(row + 1))?;
        let id = |class: usize| {
            let unknown =
                || Error::NoSuchClass { name: class.to_string(), known: self.classes.listed() };
            self.class_ids.get(class).copied().ok_or_else(unknown)
        };
        let classes = class.map(id).transpose()?.into_iter().collect();
        self.append(&Change::Decide(Decision { row, classes, reason: saved_reason(reason) }), None)
    }

    /// Takes back the last step. A row that was asked about shows again, for the same reason.
    pub(crate) fn undo(&mut self) -> Result<(), Error> {
        let again = match self.history.undoable().ok_or(Error::NothingToUndo)? {
            Act::Decide { row, reason, .. } if reason != Reason::Review => {
                Some(Ask { row, reason })
            }
            _ => None,
        };
        self.append(&Change::Undo(self.history.tip()), again)
    }

    pub(super) fn append(&mut self, change: &Change, then_show: Option<Ask>) -> Result<(), Error> {
        let model = self.outcome.as_ref().map(|outcome| outcome.model());
        self.project.append(&self.coder, change, model.as_deref())?;
        self.logged(then_show)
    }

    pub(super) fn logged(&mut self, then_show: Option<Ask>) -> Result<(), Error> {
        (self.showing, self.unsaved) = (then_show, true);
        self.history.catch_up(&self.project, &self.class_ids, self.schedule.pool())
    }
}
