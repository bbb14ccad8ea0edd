//! A class that the annotator thinks of late: how many of its earlier documents are asked about again.

use std::sync::Arc;

use tagalong_learn::{Label, Learner, Ledger, Reason, Schedule, Want};
use tagalong_pipeline::simulate::Prepared;

use crate::{Failure, each_run};

/// Labels before the class is added, and as many after.
const BEFORE: usize = 100;

pub const COLUMNS: &[&str] =
    &["Earlier documents of the class", "Asked again", "Share of them found", "Share by chance"];

/// Each run hides another class, in the one after it.
pub fn study(prepared: &mut Prepared, runs: u64) -> Result<Vec<Vec<f64>>, Failure> {
    let simulation = &prepared.simulation;
    each_run(runs, |seed| {
        let late = seed as usize % simulation.classes;
        let [own, instead] = [late, (late + 1) % simulation.classes].map(Label::of);
        let schedule = Arc::new(Schedule::new(simulation.pool.clone(), seed));
        let (features, plan) = (simulation.features.clone(), prepared.plan()?);
        let mut learner = Learner::new(features, schedule.clone(), simulation.classes, plan);
        let (mut ledger, mut hidden, mut asked, mut found) = (Ledger::default(), 0, 0, 0);
        while ledger.labels() < 2 * BEFORE {
            let picks = learner.round(&ledger, Want { picks: 1, assessment: false })?.picks;
            let ask = *schedule.queue(&ledger, &picks, 1).first().ok_or("too few documents")?;
            let at = simulation.pool.occurrence(ask.row).ok_or("a row without text")?;
            let (is_early, answer) = (ledger.labels() < BEFORE, simulation.answers[ask.row]);
            let hides = is_early && answer == Some(own);
            hidden += u32::from(hides);
            asked += u32::from(ask.reason == Reason::Again);
            found += u32::from(ask.reason == Reason::Again && answer == Some(own));
            ledger.record(at, if hides { Some(instead) } else { answer }, ask.reason);
            if is_early && ledger.labels() == BEFORE {
                ledger.add_class(late);
            }
        }
        let [hidden, asked, found] = [hidden, asked, found].map(f64::from);
        Ok(vec![hidden, asked, found / hidden, asked / BEFORE as f64])
    })
}
