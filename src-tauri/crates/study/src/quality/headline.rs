//! The one figure that the window and the report lead with.

use serde::Serialize;
use tagalong_learn::{Estimate, Schedule};
use ts_rs::TS;

use super::search::Search;
use crate::Question;
use crate::labels::Tally;

#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct Interval {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl From<Estimate> for Interval {
    fn from(Estimate { value, low, high }: Estimate) -> Self {
        Self { value, low, high }
    }
}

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
    /// Against the right answers, which `answered` of the `texts` rows with text have.
    Measured {
        value: Option<f64>,
        answered: usize,
        texts: usize,
    },
    /// A final check is under way, and gives no figure yet.
    Checking {
        seen: usize,
        rows: usize,
    },
    /// Every row of a final check was put aside, so it gives none.
    Undecided {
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
    /// Accuracy+, however it is known.
    pub(super) fn value(&self) -> Option<f64> {
        match *self {
            Self::Estimated { value, .. } | Self::Checked { value, .. } => Some(value),
            Self::Measured { value, .. } => value,
            _ => None,
        }
    }

    pub fn of(question: &Question) -> Self {
        if let Some(search) = Search::of(question) {
            return Self::Search(search);
        }
        if let Some(check) = question.history().standing_check().map(|attempt| &attempt.check) {
            let (rows, confidence) = (check.design().rows.len(), check.design().confidence());
            return match check.accuracy_plus() {
                None if check.is_complete() => Self::Undecided { rows },
                None => Self::Checking { seen: check.seen(), rows },
                Some(Estimate { value, low, high }) => Self::Checked {
                    value,
                    low,
                    high,
                    confidence,
                    rows,
                    met: low >= question.target,
                },
            };
        }
        let (point, ledger) = (question.latest_point(), question.ledger());
        if question.answers().is_some() {
            let (answered, texts) = (question.answered(), question.pool().rows_with_text());
            return Self::Measured {
                value: point.and_then(|point| point.accuracy_plus),
                answered,
                texts,
            };
        }
        match point.and_then(|point| point.estimate) {
            Some([value, low, high]) => {
                // An earlier version may have saved an estimate of 100% for rows that are unread.
                let value = if value < 1.0 { value } else { (value + low) / 2.0 };
                Self::Estimated { value, low, high, checks: ledger.answered_checks() }
            }
            None => Self::Pending {
                share_labelled: question.share_labelled(),
                documents_to_go: Schedule::turns_to_estimate(ledger).min(question.undecided()),
            },
        }
    }
}

/// What can be said of the labels that an export would hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Trust {
    /// For these five, the figures are the [`Quality`]'s.
    Search,
    Checked,
    Checking,
    Estimated,
    Measured,
    /// Rows are left without a label, since two classes have no example yet.
    CannotPredict,
    NoEstimate,
    NoMachine,
}

impl Trust {
    pub fn of(question: &Question, tally: &Tally) -> Self {
        match Quality::of(question) {
            Quality::Search(_) => Self::Search,
            Quality::Checked { .. } => Self::Checked,
            Quality::Checking { .. } => Self::Checking,
            _ if !question.can_predict() && tally.none > 0 => Self::CannotPredict,
            Quality::Estimated { .. } if tally.unread() > 0 => Self::Estimated,
            Quality::Measured { value: Some(_), .. } => Self::Measured,
            _ if tally.unread() > 0 => Self::NoEstimate,
            _ => Self::NoMachine,
        }
    }
}
