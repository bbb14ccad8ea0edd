//! An annotator who makes mistakes: what they cost, and how many the doubtful labels catch.

use tagalong_learn::doubtful;
use tagalong_pipeline::simulate::Prepared;

use crate::{Failure, each_run};

pub const COLUMNS: &[&str] = &[
    "One in 10 wrong: AULC",
    "Estimate less truth at 500",
    "One in 20 wrong: caught in the top 25",
    "in the top 50",
    "in the whole list",
    "Length of the list",
];

pub fn study(prepared: &mut Prepared, runs: u64) -> Result<Vec<Vec<f64>>, Failure> {
    prepared.simulation.slips = 0.1;
    let costs = each_run(runs, |seed| {
        let run = prepared.run(seed, &mut |_, _| ())?;
        let point = run.curve.iter().find(|point| point.labels == 500);
        let bias = point.and_then(|point| Some(point.estimate?.value - point.accuracy_plus));
        Ok(vec![run.aulc, bias.unwrap_or(f64::NAN)])
    })?;

    (prepared.simulation.slips, prepared.simulation.budget) = (0.05, 500);
    let simulation = &prepared.simulation;
    each_run(runs, |seed| {
        let mut caught = [f64::NAN; 4];
        prepared.run(seed, &mut |ledger, round| {
            let slipped = |d| {
                ledger
                    .representative(d)
                    .is_some_and(|row| ledger.label(d) != simulation.answers[row])
            };
            let all = ledger.labelled().filter(|&(document, _)| slipped(document)).count() as f64;
            let list = doubtful(&round.assessment.held_out, ledger);
            let top = |count| {
                list.iter().take(count).filter(|held| slipped(held.document)).count() as f64 / all
            };
            caught = [top(25), top(50), top(list.len()), list.len() as f64];
        })?;
        Ok([&costs[seed as usize][..], &caught].concat())
    })
}
