//! The estimate's error at 500 labels, before and after the checks that are offered are labelled again.

use tagalong_learn::{Ledger, Reason, Want, accuracy_plus, second_looks};
use tagalong_pipeline::simulate::Prepared;

use crate::{Failure, each_run, learner};

pub const COLUMNS: &[&str] = &[
    "No slips: estimate less truth",
    "After the second look",
    "Rows asked again",
    "One in 10 wrong: estimate less truth",
    "After the second look",
    "Rows asked again",
];

pub fn study(prepared: &mut Prepared, runs: u64) -> Result<Vec<Vec<f64>>, Failure> {
    let mut all = vec![Vec::new(); runs as usize];
    for slips in [0.0, 0.1] {
        (prepared.simulation.slips, prepared.simulation.budget) = (slips, 500);
        let figures = each_run(runs, |seed| errors(prepared, seed))?;
        all.iter_mut().zip(figures).for_each(|(row, more)| row.extend(more));
    }
    Ok(all)
}

fn errors(prepared: &Prepared, seed: u64) -> Result<Vec<f64>, Failure> {
    let (simulation, mut ledger) = (&prepared.simulation, Ledger::default());
    prepared.run(seed, &mut |given, _| ledger.clone_from(given))?;
    let mut learner = learner(prepared, seed)?;
    let mut judge = |ledger: &Ledger| -> Result<_, Failure> {
        let round = learner.round(ledger, Want { picks: 0, assessment: true })?;
        let truth = accuracy_plus(&simulation.pool, ledger, &round.predicted, &simulation.answers);
        let error = round.assessment.estimate.zip(truth).map(|(own, truth)| own.value - truth);
        Ok((error.ok_or("no estimate")?, round.assessment))
    };
    let (before, assessment) = judge(&ledger)?;
    let rows = second_looks(&assessment.held_out, &assessment.confidence, &ledger);
    for at in rows.iter().filter_map(|&row| simulation.pool.occurrence(row)) {
        // The person slips as often as before, but not on the same rows.
        ledger.record(at, simulation.label(at.row, !seed), Reason::Chosen);
    }
    Ok(vec![before, judge(&ledger)?.0, rows.len() as f64])
}
