//! Which row is put before the person.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Deserialize;
use tagalong_ids::{DocumentId, RowId};
use tagalong_learn::{Ask, Reason};
use ts_rs::TS;

use crate::Question;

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

impl Pile {
    /// While a final check stands, only its own documents: another would end it.
    pub fn documents(self, question: &Question) -> Vec<DocumentId> {
        let (history, ledger) = (question.history(), question.ledger());
        let mut documents: Vec<_> = match self {
            Self::Parked => ledger.parked().collect(),
            Self::OutdatedChecks => ledger.outdated_checks().collect(),
            Self::Colleagues => {
                let all = history.effect().opinions.documents.iter();
                all.filter(|(_, v)| v.own.is_none() && !v.settled).map(|(&d, _)| d).collect()
            }
        };
        documents.retain(|&d| history.standing_check().is_none_or(|attempt| attempt.check.has(d)));
        documents
    }
}

#[derive(Clone, Default)]
pub struct Queue {
    /// The row on the screen. A refit never replaces it while the person reads.
    showing: Option<Ask>,
    /// What is left of the pile that the person is going through.
    revisiting: Arc<VecDeque<DocumentId>>,
}

impl Queue {
    /// The last finished round's picks, less those decided since, with the checks in their turns.
    /// A final check under way has the queue to itself.
    pub fn upcoming(question: &Question, count: usize) -> Vec<Ask> {
        let history = question.history();
        if let Some(attempt) = history.standing_check().filter(|a| !a.check.is_complete()) {
            let rows = attempt.check.unseen(question.pool()).into_iter().take(count);
            return rows.map(|row| Ask { row, reason: Reason::Final }).collect();
        }
        let picks = question.latest_round().map_or(&[][..], |round| &round.picks);
        question.schedule.queue(history.ledger(), picks, count)
    }

    /// Puts these ahead of the rest, once each.
    pub(crate) fn through(documents: Vec<DocumentId>) -> Self {
        Self { showing: None, revisiting: Arc::new(documents.into()) }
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

    /// As it is once a document has been decided.
    pub(crate) fn without(&self, document: DocumentId, question: &Question) -> Self {
        let is_other = |ask: &Ask| question.pool().document(ask.row) != Some(document);
        let left = self.revisiting.iter().copied().filter(|&other| other != document);
        Self { showing: self.showing.filter(is_other), revisiting: Arc::new(left.collect()) }
    }

    /// Fills an empty screen. It stays empty if all are decided, if no round has finished yet, and
    /// after a final check, which one more key press would put out of date.
    pub(crate) fn advance(&mut self, question: &Question) {
        let piled = self.revisiting.front().map(|&document| question.pool().first_row(document));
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
