//! One early bulk label, for the documents most like one that was read: what it does to the rest.

use std::sync::Arc;

use tagalong_learn::{Learner, Ledger, Schedule, Want, accuracy_plus};
use tagalong_pipeline::simulate::Prepared;

use crate::{Failure, each_run};

const BEFORE: usize = 15;
const SELECTED: usize = 40;
/// The labels at which accuracy+ is taken.
const SCORED: [usize; 3] = [BEFORE, 50, 150];

pub const COLUMNS: &[&str] =
    &["Without, at 15", "At 50", "At 150", "With, at 15", "At 50", "At 150"];

pub fn study(prepared: &mut Prepared, runs: u64) -> Result<Vec<Vec<f64>>, Failure> {
    each_run(runs, |seed| Ok([run(prepared, seed, 0)?, run(prepared, seed, SELECTED)?].concat()))
}

/// The selection holds only documents that are truly of the class, so any loss is the model's.
fn run(prepared: &Prepared, seed: u64, selected: usize) -> Result<Vec<f64>, Failure> {
    let (simulation, pool) = (&prepared.simulation, &prepared.simulation.pool);
    let schedule = Arc::new(Schedule::new(pool.clone(), seed));
    let mut learner = Learner::new(
        simulation.features.clone(),
        schedule.clone(),
        simulation.classes,
        prepared.plan()?,
    );
    let (mut ledger, mut scores) = (Ledger::default(), Vec::new());
    for labels in (0..=SCORED[2]).step_by(5) {
        if let Some((model, label)) = ledger.labelled().last().filter(|_| labels == BEFORE) {
            let unread = pool.document_ids().filter(|&d| !ledger.contains(d));
            let alike = Vec::from_iter(
                unread.filter(|&d| simulation.answers[pool.first_row(d)] == Some(label)),
            );
            let mut alike =
                Vec::from_iter(simulation.features.likeness(model, &alike).into_iter().zip(alike));
            alike.sort_by(|a, b| b.0.total_cmp(&a.0));
            ledger.label_in_bulk(&Vec::from_iter(
                alike.iter().take(selected).map(|one| (pool.first(one.1), Some(label))),
            ));
        }
        let round = learner.round(&ledger, Want { picks: 5, assessment: false })?;
        if SCORED.contains(&labels) {
            scores.push(
                accuracy_plus(pool, &ledger, &round.predicted, &simulation.answers)
                    .unwrap_or(f64::NAN),
            );
        }
        for ask in schedule.queue(&ledger, &round.picks, 5) {
            let at = pool.occurrence(ask.row).ok_or("a row without text")?;
            ledger.record(at, simulation.answers[ask.row], ask.reason);
        }
    }
    Ok(scores)
}
