//! What a simulation gives. `tagalong-cli simulate --json` prints it as it is, so these fields are
//! a contract.

use serde::Serialize;
use tagalong_ids::RowId;
use tagalong_learn::{Point, Run};

#[derive(Debug, Serialize)]
pub struct Report {
    pub aulc: f64,
    pub aulc_sd: Option<f64>,
    pub runs: Vec<RunReport>,
}

#[derive(Debug, Serialize)]
pub struct RunReport {
    pub seed: u64,
    pub aulc: f64,
    pub asked: Vec<RowId>,
    pub curve: Vec<PointReport>,
    /// Only in a search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub screening: Option<ScreeningReport>,
}

/// Shares of the rows, for a recall of 95%. `None` if the run ended first.
#[derive(Debug, Serialize)]
pub struct ScreeningReport {
    pub read_to_recall: Option<f64>,
    pub read_at_stop: Option<f64>,
    pub recall_at_stop: Option<f64>,
}

#[derive(Debug, Serialize)]
pub struct PointReport {
    pub labels: usize,
    pub accuracy_plus: f64,
    pub estimate: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub test_accuracy: Option<f64>,
}

impl RunReport {
    pub(super) fn new(seed: u64, Run { aulc, asked, curve, screening }: Run) -> Self {
        let screening = screening.map(|found| ScreeningReport {
            read_to_recall: found.read_for_recall,
            read_at_stop: found.stop.map(|(read, _)| read),
            recall_at_stop: found.stop.map(|(_, recall)| recall),
        });
        let point = |Point { labels, accuracy_plus, estimate, test_accuracy }| PointReport {
            labels,
            accuracy_plus,
            estimate: estimate.map(|estimate| estimate.value),
            low: estimate.map(|estimate| estimate.low),
            high: estimate.map(|estimate| estimate.high),
            test_accuracy,
        };
        Self { seed, aulc, asked, curve: curve.into_iter().map(point).collect(), screening }
    }
}
