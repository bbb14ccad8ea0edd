//! Finding the class `included`, and whether the stopping test keeps its promise.

use tagalong_pipeline::simulate::Prepared;

use crate::{Failure, each_run};

pub const COLUMNS: &[&str] = &[
    "Read for 95% recall",
    "Read when the test fires",
    "Recall then",
    "Runs with 95% recall then",
];

pub fn study(prepared: &mut Prepared, runs: u64) -> Result<Vec<Vec<f64>>, Failure> {
    each_run(runs, |seed| {
        let run = prepared.run(seed, &mut |_, _| ())?;
        let ended = run.screening.and_then(|found| found.read_for_recall.zip(found.stop));
        let (read, (read_at_stop, recall)) = ended.ok_or("a run ended early")?;
        Ok(vec![read, read_at_stop, recall, f64::from(recall >= 0.95)])
    })
}
