//! A project that looks for a rare class: how far the search has got.

use serde::Serialize;
use ts_rs::TS;

use crate::Labelling;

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
    pub(crate) fn of(labelling: &Labelling) -> Option<Self> {
        let (class, ledger) = (labelling.goal.find?, labelling.history().ledger());
        let finds = || ledger.labelled().filter(|&(_, given)| given.contains(class));
        let asked = ledger.read_in_order().filter(|given| given.contains(class));
        let recall = labelling.latest().and_then(|outcome| outcome.recall);
        Some(Self {
            read: ledger.labels(),
            unread: labelling.pool().documents() - ledger.labels(),
            found: finds().count(),
            known: finds().count() - asked.count(),
            recall_at_least: recall.and_then(|recall| recall.at_least()),
            most_missed: recall.map(|recall| recall.most_missed),
            stop: recall.is_some_and(|recall| recall.reaches(labelling.goal.target)),
        })
    }
}
