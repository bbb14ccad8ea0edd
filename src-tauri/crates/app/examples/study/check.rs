//! The live estimate and then a final check, against the truth.

use tagalong_learn::{Design, Estimate, FinalCheck, Label, Ledger, Simulation};
use tagalong_pipeline::simulate::Prepared;

use crate::{Failure, each_run};

const LABELS: usize = 300;
const CHECKED: usize = 200;

pub const COLUMNS: &[&str] = &[
    "Held at 30",
    "Held at 100",
    "Held at 300",
    "Estimate less truth at 300",
    "Half-width at 300",
    "Final check held",
    "Its figure less truth",
    "Its half-width",
];

pub fn study(prepared: &mut Prepared, runs: u64) -> Result<Vec<Vec<f64>>, Failure> {
    prepared.simulation.budget = LABELS;
    each_run(runs, |seed| {
        let mut checked = None;
        let run = prepared.run(seed, &mut |ledger, round| {
            if ledger.own_labels().count() == LABELS {
                checked = final_check(&prepared.simulation, ledger, &round.predicted, seed);
            }
        })?;
        let at = |labels: usize| {
            let point = run.curve.iter().find(|point| point.labels == labels)?;
            Some((point.estimate?, point.accuracy_plus))
        };
        let [early, middle, late, checked] = [at(30), at(100), at(LABELS), checked].map(judged);
        Ok([&early[..1], &middle[..1], &late, &checked].concat())
    })
}

/// Whether the interval holds the truth, how far off the figure is, and the half-width.
fn judged(found: Option<(Estimate, f64)>) -> [f64; 3] {
    found.map_or([f64::NAN; 3], |(Estimate { value, low, high }, truth)| {
        [f64::from((low - 1e-9..=high + 1e-9).contains(&truth)), value - truth, (high - low) / 2.0]
    })
}

/// Its figure, and the share of the rows that would truly be exported right after it.
fn final_check(
    simulation: &Simulation,
    ledger: &Ledger,
    predicted: &[Label],
    seed: u64,
) -> Option<(Estimate, f64)> {
    let Simulation { pool, answers, classes, .. } = simulation;
    let mut check =
        FinalCheck::new(Design::draw(pool, ledger, predicted, *classes, (seed, 1, CHECKED)))?;
    Vec::from_iter(check.unseen()).into_iter().for_each(|row| check.record(row, answers[row]));
    let right = pool.occurrences().filter(|at| {
        let label = ledger.own_label(at.row).or(ledger.label(at.document));
        check.has(at.row) || label.or(Some(predicted[at.document])) == answers[at.row]
    });
    Some((check.accuracy_plus()?, right.count() as f64 / pool.rows_with_text() as f64))
}
