//! How far a search has got.

use serde::Serialize;
use tagalong_learn::Task;
use ts_rs::TS;

use crate::Question;

/// Counted in rows, as the export has them.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Search {
    /// Those with a label of their own, and those that take a copy's or a selection's.
    pub read: usize,
    pub unread_labelled: usize,
    pub unscreened: usize,
    /// Among those read, and how many of them are no part of the stopping test.
    pub found: usize,
    pub untested: usize,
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
        let counts = question.history().counts();
        let (found, unread_labelled) = (counts.by_class[class], counts.copies + counts.bulk);
        let asked = ledger.read_in_order().filter(|given| given.contains(class)).count();
        let recall = question.latest_round().and_then(|round| round.ranked()?.recall);
        Some(Self {
            read: counts.given,
            unread_labelled,
            unscreened: question.pool().rows() - counts.given - unread_labelled,
            found,
            untested: found.saturating_sub(asked),
            recall_at_least: recall.and_then(|recall| recall.at_least()),
            most_missed: recall.map(|recall| recall.most_missed),
            stop: recall.is_some_and(|recall| recall.reaches(question.target)),
        })
    }
}
