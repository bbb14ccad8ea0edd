//! Beginning and ending a final check, and what stands while one does.

use std::sync::Arc;

use tagalong_learn::{Design, Estimate, Finding, Prospect};
use tagalong_project::Change;

use super::Labelling;
use crate::Error;
use crate::history::saved_design;
use crate::outcome::Outcome;

impl Labelling {
    /// Freezes the last round, which must be up to date, and draws `size` rows.
    pub(crate) fn begin_check(&mut self, size: usize) -> Result<(), Error> {
        self.can_check()?;
        let outcome = self.settled().filter(|outcome| !outcome.predicted.is_empty());
        let outcome = outcome.ok_or(Error::NoCheck("the machine has not labelled anything yet"))?;
        if size == 0 {
            return Err(Error::NoCheck("it needs at least one row"));
        }
        let draw = (self.schedule.seed(), self.history.next_check(), size);
        let (ledger, book) = (self.history.ledger(), self.book());
        let design = Design::draw(self.pool(), ledger, &outcome.predicted, book.count(), draw);
        let (about, predictions) = outcome.pack(None, None);
        self.project.begin_check(&self.coder, saved_design(&design, book), &about, &predictions)?;
        self.revisiting.clear();
        self.logged(None)
    }

    /// Lets the model learn again. A check that was complete becomes out of date.
    pub(crate) fn stop_check(&mut self) -> Result<(), Error> {
        if self.history.current().is_none() {
            Ok(())
        } else {
            self.append(&Change::StopCheck, None)
        }
    }

    pub(crate) fn can_check(&self) -> Result<(), Error> {
        let ledger = self.history.ledger();
        Err(Error::NoCheck(if self.is_search() {
            "a search is judged by its stopping test"
        } else if self.history.is_checking() {
            "one is under way"
        } else if ledger.labels() == self.pool().documents() {
            "every row has been read, so no label comes from the machine"
        } else if !self.can_predict() {
            "the machine labels nothing until two classes have an example"
        } else if self.history.next_check() > Design::MOST_TRIES {
            "so many have been tried that another could show nothing"
        } else {
            return Ok(());
        }))
    }

    /// What the current final check shows, once it is complete.
    pub(crate) fn finding(&self) -> Option<Finding> {
        self.history.current()?.check.finding()
    }

    /// The finding's accuracy+ alone, without the work of every class's share.
    pub(crate) fn checked(&self) -> Option<Estimate> {
        self.history.current()?.check.accuracy_plus()
    }

    /// The rows that a check would draw from.
    pub(crate) fn unread_rows(&self) -> usize {
        self.pool().rows_with_text() - self.history.ledger().labelled_rows(self.pool())
    }

    /// A check begun now, if there is an estimate to plan it on.
    pub(crate) fn prospect(&self) -> Option<Prospect> {
        let [value, low, high] = self.curve().pop()?.estimate?;
        Some(Prospect {
            rows: self.pool().rows_with_text(),
            unread: self.unread_rows(),
            number: self.history.next_check(),
            expected: Estimate { value, low, high }.cautious(),
        })
    }

    /// The round whose labels an export gets: the one that a current check froze, or else the
    /// last if it is up to date.
    pub(crate) fn exported(&self) -> Result<Option<Arc<Outcome>>, Error> {
        let Some(attempt) = self.history.current() else { return Ok(self.settled().cloned()) };
        if let Some((_, frozen)) = self.frozen.borrow().as_ref().filter(|f| f.0 == attempt.event) {
            return Ok(Some(frozen.clone()));
        }
        let frozen = Outcome::unpack(self.project.frozen(attempt.event)?, self);
        let frozen = frozen.filter(|outcome| !outcome.predicted.is_empty());
        let frozen = frozen.ok_or_else(|| self.project.damaged("a final check does not fit it"))?;
        Ok(Some(self.frozen.borrow_mut().insert((attempt.event, Arc::new(frozen))).1.clone()))
    }

    /// The round whose labels a list shows: the same, but never waiting for the latest.
    pub(crate) fn shown(&self) -> Result<Option<Arc<Outcome>>, Error> {
        if self.hides_guesses() { Ok(None) } else { Ok(self.exported()?.or(self.outcome.clone())) }
    }
}
