//! The labels that an export would hold after 500 labels, class by class.

use tagalong_ids::DocumentId;
use tagalong_learn::{Label, Ledger, Simulation, mix_ups};
use tagalong_pipeline::simulate::Prepared;

use crate::{Failure, each_run, learner};

pub const COLUMNS: &[&str] = &[
    "Rows right",
    "Macro-F1",
    "Count error",
    "With counts matched: rows right",
    "Macro-F1",
    "Count error",
    "Estimate held",
    "Gain forecast from the first merger",
    "Its gain",
];

pub fn study(prepared: &mut Prepared, runs: u64) -> Result<Vec<Vec<f64>>, Failure> {
    prepared.simulation.budget = 500;
    let simulation = &prepared.simulation;
    each_run(runs, |seed| {
        let mut last = Default::default();
        let run = prepared.run(seed, &mut |ledger, round| {
            last = (ledger.clone(), round.predicted.clone(), round.assessment.held_out.clone());
        })?;
        let (ledger, predicted, held_out): (Ledger, Vec<_>, Vec<_>) = last;
        let matched = learner(prepared, seed)?.with_counts_matched(&ledger)?.ok_or("no model")?;
        let usual = exported(simulation, &ledger, |document| predicted[document]);
        let matched = exported(simulation, &ledger, |document| matched[document].0);

        let point = run.curve.last().ok_or("no curve")?;
        let estimate = point.estimate.ok_or("no estimate")?;
        let held = f64::from((estimate.low..=estimate.high).contains(&point.accuracy_plus));
        let merger = mix_ups(&held_out, &ledger).first().map_or([f64::NAN; 2], |one| {
            let merged = usual.iter().map(|pair| pair.map(|label| label.merging(one.classes)));
            let gain = right(&Vec::from_iter(merged)) - right(&usual);
            [one.share_of_mistakes * (1.0 - estimate.value), gain]
        });
        let [usual, matched] = [usual, matched].map(|rows| measures(&rows, simulation.classes));
        Ok([&usual[..], &matched, &[held], &merger].concat())
    })
}

/// Each row's label, and its right answer.
fn exported(
    Simulation { pool, answers, .. }: &Simulation,
    ledger: &Ledger,
    machine: impl Fn(DocumentId) -> Label,
) -> Vec<[Label; 2]> {
    let pair = |at: tagalong_learn::Occurrence| {
        let given = ledger.label_of_row(at);
        Some([given.unwrap_or_else(|| machine(at.document)), answers[at.row]?])
    };
    pool.occurrences().filter_map(pair).collect()
}

fn right(rows: &[[Label; 2]]) -> f64 {
    rows.iter().filter(|[label, answer]| label == answer).count() as f64 / rows.len() as f64
}

fn measures(rows: &[[Label; 2]], classes: usize) -> [f64; 3] {
    let (mut f1, mut error) = (0.0, 0.0);
    for class in 0..classes {
        let has = rows.iter().map(|pair| pair.map(|label| label.contains(class)));
        let count = |is_so: fn(&[bool; 2]) -> bool| has.clone().filter(is_so).count() as f64;
        let (given, truly) = (count(|pair| pair[0]), count(|pair| pair[1]));
        f1 += 2.0 * count(|pair| pair[0] && pair[1]) / (given + truly);
        error += (given - truly).abs() / truly;
    }
    [right(rows), f1 / classes as f64, error / classes as f64]
}
