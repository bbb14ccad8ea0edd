//! How far a search has got.

use serde::Serialize;
use tagalong_learn::Task;
use ts_rs::TS;

use crate::Question;

/// Counted in distinct texts.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Search {
    pub read: usize,
    pub unread: usize,
    pub found: usize,
    /// The finds that were known beforehand or chosen, and so are no part of the stopping test.
    pub known: usize,
    /// With 95% confidence: the least share found, and the most that are left.
    pub recall_at_least: Option<f64>,
    pub most_missed: Option<usize>,
    /// Whether the stopping test has fired for the project's target.
    pub stop: bool,
}

impl Search {
    /// `None` for any other task.
    pub fn of(question: &Question) -> Option<Self> {
        let Task::Search(class) = question.book().loop_task() else { return None };
        let ledger = question.ledger();
        let found = ledger.labelled().filter(|&(_, given)| given.contains(class)).count();
        let asked = ledger.read_in_order().filter(|given| given.contains(class)).count();
        let recall = question.latest_round().and_then(|round| round.ranked()?.recall);
        Some(Self {
            read: ledger.labels(),
            unread: question.pool().documents() - ledger.labels(),
            found,
            known: found - asked,
            recall_at_least: recall.and_then(|recall| recall.at_least()),
            most_missed: recall.map(|recall| recall.most_missed),
            stop: recall.is_some_and(|recall| recall.reaches(question.target)),
        })
    }
}
