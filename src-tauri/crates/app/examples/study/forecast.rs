//! The forecast that is made at 500 labels, against what labelling on then brings.

use tagalong_learn::Forecast;
use tagalong_pipeline::simulate::Prepared;

use crate::{Failure, each_run};

pub const COLUMNS: &[&str] =
    &["Forecast at 1,000", "Accuracy+ then", "More labels forecast for 90%", "Needed"];
const TARGET: f64 = 0.9;

pub fn study(prepared: &mut Prepared, runs: u64) -> Result<Vec<Vec<f64>>, Failure> {
    prepared.simulation.budget = 3000;
    let pool = &prepared.simulation.pool;
    each_run(runs, |seed| {
        let mut forecast = None;
        let run = prepared.run(seed, &mut |ledger, round| {
            if let (500, Some(estimate)) = (ledger.own_labels().count(), round.assessment.estimate)
            {
                forecast =
                    Forecast::new(estimate.value, &round.assessment.confidence, pool, ledger);
            }
        })?;
        let forecast = forecast.ok_or("no forecast")?;
        let then = run.curve.iter().find(|point| point.labels == 1000);
        let reached = run.curve.iter().find(|p| p.labels >= 500 && p.accuracy_plus >= TARGET);
        Ok(vec![
            forecast.after(500),
            then.map_or(f64::NAN, |point| point.accuracy_plus),
            forecast.labels_to(TARGET) as f64,
            reached.map_or(f64::NAN, |point| (point.labels - 500) as f64),
        ])
    })
}
