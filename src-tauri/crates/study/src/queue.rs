//! Which row is put before the person.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Deserialize;
use tagalong_ids::RowId;
use tagalong_learn::{Ask, Reason, Scope, second_looks};
use ts_rs::TS;

use crate::{Capability, Question};

/// Rows that the person can ask to go through.
#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pile {
    Parked,
    /// Random checks that were labelled before a class was added.
    OutdatedChecks,
    /// Random checks that may have been slips, among as many others.
    SecondLook,
    /// Those that a colleague has labelled, and the person has not.
    Colleagues,
}

impl Pile {
    /// While a final check stands, only its own rows: another would end it.
    pub fn rows(self, question: &Question) -> Vec<RowId> {
        let (history, ledger) = (question.history(), question.ledger());
        let mut rows: Vec<_> = match self {
            Self::Parked => ledger.parked().iter().map(|at| at.row).collect(),
            Self::OutdatedChecks if !question.task().allows(Capability::FinalCheck) => Vec::new(),
            Self::OutdatedChecks => ledger.outdated_checks().collect(),
            Self::SecondLook => {
                let classified = question.latest_round().and_then(|round| round.classified());
                let sought = classified.filter(|_| !question.is_blind());
                sought
                    .map_or(Vec::new(), |all| second_looks(&all.held_out, &all.confidence, ledger))
            }
            Self::Colleagues => {
                let awaiting = history
                    .effect()
                    .opinions
                    .documents
                    .iter()
                    .filter(|(_, views)| views.awaits_own());
                awaiting.map(|(&document, _)| question.representative(document)).collect()
            }
        };
        rows.retain(|&row| !question.is_locked(row));
        rows.retain(|&row| history.standing_check().is_none_or(|attempt| attempt.check.has(row)));
        rows
    }
}

#[derive(Clone, Default)]
pub struct Queue {
    /// The row on the screen. A refit never replaces it while the person reads.
    showing: Option<Ask>,
    /// What is left of the pile that the person is going through.
    revisiting: Arc<VecDeque<RowId>>,
}

impl Queue {
    /// The last finished round's picks, less those decided since, with the checks in their turns.
    /// A final check under way has the queue to itself.
    pub fn upcoming(question: &Question, count: usize) -> Vec<Ask> {
        let history = question.history();
        if let Some(attempt) = history.standing_check().filter(|a| !a.check.is_complete()) {
            let rows = attempt.check.unseen().take(count);
            return rows.map(|row| Ask { row, reason: Reason::Final }).collect();
        }
        if question.is_sampling {
            return question.schedule.random_sample(history.ledger(), count);
        }
        let picks = question.latest_round().map_or(&[][..], |round| &round.picks);
        question.schedule.queue(history.ledger(), picks, count)
    }

    /// Puts these ahead of the rest, once each.
    pub(crate) fn through(rows: Vec<RowId>) -> Self {
        Self { showing: None, revisiting: Arc::new(rows.into()) }
    }

    pub fn showing(&self) -> Option<Ask> {
        self.showing
    }

    pub fn left_to_revisit(&self) -> usize {
        self.revisiting.len()
    }

    /// With `None`, the next in turn will be shown.
    pub(crate) fn show(&self, showing: Option<Ask>) -> Self {
        Self { showing, ..self.clone() }
    }

    /// As it is once a row has been decided.
    pub(crate) fn without(&self, row: RowId, scope: Scope, question: &Question) -> Self {
        let is_other = |other: RowId| match scope {
            Scope::Row => other != row,
            Scope::Document => question.pool().document(other) != question.pool().document(row),
        };
        let left = self.revisiting.iter().copied().filter(|&other| is_other(other));
        Self {
            showing: self.showing.filter(|ask| is_other(ask.row)),
            revisiting: Arc::new(left.collect()),
        }
    }

    /// Less what a step has made pointless to ask, whichever program took that step.
    pub(crate) fn kept_for(&self, question: &Question) -> Self {
        let (ledger, check) = (question.ledger(), question.history().standing_check());
        let is_open = |&Ask { row, reason }: &Ask| {
            question.pool().document(row).is_some_and(|document| match reason {
                _ if question.is_locked(row) => false,
                Reason::Final => {
                    check.is_some_and(|one| one.check.unseen().any(|unseen| unseen == row))
                }
                Reason::Chosen | Reason::Imported | Reason::Review => true,
                _ if question.history().is_checking() => false,
                Reason::Start | Reason::Strategy => !ledger.contains(document),
                Reason::Check => ledger.own_label(row).is_none() && !ledger.is_parked(row),
                Reason::Again => ledger.label(document).is_some(),
            })
        };
        let left =
            self.revisiting.iter().copied().filter(|&row| question.pool().document(row).is_some());
        Self { showing: self.showing.filter(is_open), revisiting: Arc::new(left.collect()) }
    }

    /// Fills an empty screen. It stays empty if all are decided, if no round has finished yet, and
    /// after a final check, which one more key press would put out of date.
    pub(crate) fn advance(&mut self, question: &Question) {
        let piled = self.revisiting.front().copied();
        let is_checked = question.history().standing_check().is_some_and(|a| a.check.is_complete());
        self.showing = self
            .showing
            .or(piled.map(|row| Ask { row, reason: Reason::Chosen }))
            .or_else(|| Self::upcoming(question, usize::from(!is_checked)).pop());
    }

    /// Why the loop is asking about this row, if it is.
    pub(crate) fn reason_for(&self, row: RowId, question: &Question) -> Option<Reason> {
        let mut asked = self.showing.into_iter().chain(Self::upcoming(question, 1));
        asked.find(|ask| ask.row == row).map(|ask| ask.reason)
    }
}
