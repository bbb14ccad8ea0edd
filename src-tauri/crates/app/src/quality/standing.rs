//! The one figure that the window leads with, and what to do next.

use serde::Serialize;
use tagalong_learn::{Advice, Schedule, advise};
use ts_rs::TS;

use crate::{Labelling, Search};

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Quality {
    /// `documents_to_go` is 0 if the checks are done but only one class has been seen.
    Pending {
        share_labelled: f64,
        documents_to_go: usize,
    },
    Estimated {
        value: f64,
        low: f64,
        high: f64,
        checks: usize,
    },
    /// Against the right answers.
    Measured {
        value: Option<f64>,
    },
    /// A final check is under way, and gives no figure yet.
    Checking {
        seen: usize,
        rows: usize,
    },
    /// A final check is complete and not out of date. Nothing else says that a target is met.
    Checked {
        value: f64,
        low: f64,
        high: f64,
        confidence: f64,
        rows: usize,
        met: bool,
    },
    Search(Search),
}

impl Quality {
    pub(crate) fn of(labelling: &Labelling) -> Self {
        let (point, ledger, pool) =
            (labelling.curve().pop(), labelling.history().ledger(), labelling.pool());
        if let Some(search) = Search::of(labelling) {
            return Self::Search(search);
        }
        if let Some(check) = labelling.history().current().map(|attempt| &attempt.check) {
            let (rows, confidence) = (check.design().rows.len(), check.design().confidence());
            let Some(found) = check.accuracy_plus() else {
                return Self::Checking { seen: check.seen(), rows };
            };
            let (value, low, high) = (found.value, found.low, found.high);
            return Self::Checked {
                value,
                low,
                high,
                confidence,
                rows,
                met: low >= labelling.goal.target,
            };
        }
        if labelling.has_answers() {
            return Self::Measured { value: point.and_then(|point| point.accuracy_plus) };
        }
        match point.and_then(|point| point.estimate) {
            Some([value, low, high]) => {
                Self::Estimated { value, low, high, checks: ledger.checks() }
            }
            None => Self::Pending {
                share_labelled: ledger.labelled_rows(pool) as f64 / pool.rows_with_text() as f64,
                documents_to_go: Schedule::turns_to_estimate(ledger)
                    .min(pool.documents() - ledger.decided()),
            },
        }
    }
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Next {
    GoOn,
    Flat,
    /// A final check of this many rows would probably show the target.
    Check {
        rows: usize,
    },
}

impl Next {
    pub(crate) fn of(labelling: &Labelling) -> Self {
        let Some(prospect) = labelling.prospect().filter(|prospect| prospect.unread > 0) else {
            return Self::GoOn;
        };
        let points = labelling.curve().into_iter();
        let curve =
            Vec::from_iter(points.filter_map(|p| Some((p.labels as usize, p.estimate?[0]))));
        match advise(&curve, prospect, labelling.goal.target) {
            Advice::GoOn => Self::GoOn,
            Advice::Flat => Self::Flat,
            Advice::Check(rows) => Self::Check { rows },
        }
    }
}
