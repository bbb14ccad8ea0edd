//! The final checks that the log holds, and which of them stands.

use std::collections::HashSet;
use std::sync::Arc;

use tagalong_ids::{DocumentId, EventId};
use tagalong_learn::{FinalCheck, Ledger, Pool};
use tagalong_project::{Change, CheckDesign, ClassEdit, Decision, Event, Reason, Scope};

use super::saved;
use crate::{Codebook, Coverage};

/// A final check that was begun.
#[derive(Clone)]
pub struct Attempt {
    pub event: EventId,
    pub check: FinalCheck,
    /// Whether any of its rows was ever decided. No undo takes back what the person has seen.
    pub touched: bool,
    /// The classes as they were then, in which its labels are.
    pub book: Arc<Codebook>,
    draws_copies: bool,
    coverage: u64,
    /// The documents that got their first label from it. Their copies keep the frozen one.
    pub(super) first_labelled: HashSet<DocumentId>,
}

#[derive(Clone, Default)]
pub(super) struct Checks {
    /// Every one begun, even if that has been undone.
    pub attempts: Vec<Attempt>,
    /// The one that nothing but its own rows has followed.
    current: Option<usize>,
}

impl Checks {
    /// `None` if the design makes no sense.
    pub fn begin(
        &mut self,
        event: EventId,
        design: &CheckDesign,
        book: &Arc<Codebook>,
    ) -> Option<()> {
        let (check, draws_copies) =
            (FinalCheck::new(saved::design(design, book)?)?, design.draws_copies);
        let (book, first_labelled) = (book.clone(), HashSet::new());
        self.attempts.push(Attempt {
            event,
            check,
            touched: false,
            book,
            draws_copies,
            coverage: design.coverage,
            first_labelled,
        });
        Some(())
    }

    pub fn touch(&mut self, decisions: &[Decision]) {
        if let Some(last) = self.attempts.last_mut() {
            let is_answer = |one: &&Decision| one.reason == Reason::Final || !last.draws_copies;
            last.touched |= decisions.iter().filter(is_answer).any(|one| last.check.has(one.row));
        }
    }

    pub fn standing(&self) -> Option<&Attempt> {
        self.current.map(|index| &self.attempts[index])
    }

    pub fn end(&mut self) {
        self.current = None;
    }

    /// One that was drawn from other rows than today's says nothing of these.
    pub fn end_unless_of(&mut self, coverage: &Coverage) {
        if self.standing().is_some_and(|attempt| attempt.coverage != coverage.fingerprint()) {
            self.end();
        }
    }

    pub fn forget_answers(&mut self) {
        self.end();
        for attempt in &mut self.attempts {
            attempt.check.forget_answers();
            attempt.first_labelled.clear();
        }
    }

    /// Begins, answers or ends a final check. `ledger` is as it was before the step.
    pub fn follow(&mut self, Event { id, change, .. }: &Event, ledger: &Ledger, pool: &Pool) {
        match (change, self.current) {
            (Change::BeginCheck(_), _) => {
                self.current = self.attempts.iter().position(|attempt| attempt.event == *id);
                let begun = self.current.map(|index| &mut self.attempts[index]);
                if let Some(attempt) = begun.filter(|attempt| !attempt.draws_copies) {
                    attempt.check.unsampled = ledger.unread_copies(pool);
                }
            }
            (Change::Decide(decisions), Some(index)) => {
                if !decisions.iter().all(|one| self.attempts[index].answer(one, ledger, pool)) {
                    self.end();
                }
            }
            (Change::Share(_) | Change::Lock(_), _) => {}
            (Change::Classes(_), _)
                if change.class_edits().iter().all(|edit| matches!(edit, ClassEdit::Change(_))) => {
            }
            (Change::Merge(merge), _) if merge.classes.is_empty() => {}
            _ => self.end(),
        }
    }
}

impl Attempt {
    /// Says whether the decision was an answer. One given in sight of some label is none.
    fn answer(&mut self, decision: &Decision, ledger: &Ledger, pool: &Pool) -> bool {
        let document = pool.document(decision.row);
        let reaches = |row| match decision.scope {
            Scope::Row => row == decision.row,
            Scope::Document => !self.draws_copies && pool.document(row) == document,
        };
        let rows = Vec::from_iter(
            self.check.design().rows.iter().map(|one| one.0).filter(|&row| reaches(row)),
        );
        if rows.is_empty() || !matches!(decision.reason, Reason::Final | Reason::Chosen) {
            return false;
        }
        let label = decision.classes.as_ref().and_then(|classes| self.book.label(classes));
        rows.into_iter().for_each(|row| self.check.record(row, label));
        let is_first = |&document: &DocumentId| {
            decision.scope == Scope::Row && ledger.label(document).is_none()
        };
        self.first_labelled.extend(document.filter(is_first));
        true
    }
}
