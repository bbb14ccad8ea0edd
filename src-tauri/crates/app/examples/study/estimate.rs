//! The live estimate, the confidence and the stopping advice, against the truth.

use tagalong_ids::RowId;
use tagalong_learn::{Advice, Label, Ledger, Point, Prospect, Round, Simulation, advise};
use tagalong_pipeline::simulate::Prepared;

use crate::{Failure, each_run};

pub const COLUMNS: &[&str] = &[
    "AULC",
    "Held at 200",
    "Held at 500",
    "Held at 1,000",
    "Error at 500",
    "Absolute",
    "Half-width at 500",
    "Calibration error",
    "Surer half right",
    "Other half right",
    "Check advised",
    "Target true then",
    "Flat advised",
    "Gain in the next 200",
];
const TARGET: f64 = 0.9;

pub fn study(prepared: &mut Prepared, runs: u64) -> Result<Vec<Vec<f64>>, Failure> {
    let simulation = &prepared.simulation;
    each_run(runs, |seed| {
        let (mut confidence, mut unread) = ([f64::NAN; 3], Vec::new());
        let run = prepared.run(seed, &mut |ledger, round| {
            let labels = ledger.own_labels().count();
            unread.push((labels, ledger.unread_rows(&simulation.pool)));
            if labels == 500 {
                confidence = calibration(simulation, ledger, round);
            }
        })?;
        let at = |labels: usize| {
            let point = run.curve.iter().find(|point| point.labels == labels)?;
            Some((point.estimate?, point.accuracy_plus))
        };
        let held = |labels| {
            at(labels).map_or(f64::NAN, |(e, truth)| f64::from((e.low..=e.high).contains(&truth)))
        };
        let [error, width] =
            at(500).map_or([f64::NAN; 2], |(e, truth)| [e.value - truth, (e.high - e.low) / 2.0]);
        let figures = [run.aulc, held(200), held(500), held(1000), error, error.abs(), width];
        Ok([
            &figures[..],
            &confidence,
            &advice(&run.curve, &unread, simulation.pool.rows_with_text()),
        ]
        .concat())
    })
}

/// Over the rows that the machine labels: the error over ten equal bins, then the share right in
/// the surer half and in the other.
fn calibration(simulation: &Simulation, ledger: &Ledger, round: &Round) -> [f64; 3] {
    let judged = |(row, answer): (RowId, &Option<Label>)| {
        let document = simulation.pool.document(row).filter(|&d| ledger.label(d).is_none())?;
        let right = Some(*round.predicted.get(document.index())?) == *answer;
        Some((f64::from(round.assessment.confidence[document]), f64::from(right)))
    };
    let mut rows =
        Vec::from_iter(simulation.pool.row_ids().zip(&simulation.answers).filter_map(judged));
    let mut excess = [0.0; 10];
    rows.iter().for_each(|&(sure, right)| excess[((10.0 * sure) as usize).min(9)] += sure - right);
    rows.sort_by(|a, b| b.0.total_cmp(&a.0));
    let right = |half: &[(f64, f64)]| half.iter().map(|row| row.1).sum::<f64>() / half.len() as f64;
    let (surer, other) = rows.split_at(rows.len() / 2);
    [
        excess.iter().map(|bin| bin.abs()).sum::<f64>() / rows.len() as f64,
        right(surer),
        right(other),
    ]
}

/// Whether a check is ever advised, and whether the target is then truly met. Whether a curve with
/// a target out of reach is ever called flat, and how much it then truly gains.
fn advice(curve: &[Point], unread: &[(usize, usize)], rows: usize) -> [f64; 4] {
    let estimates =
        Vec::from_iter(curve.iter().filter_map(|p| Some((p.labels, p.estimate?.value))));
    let says = |point: &Point, target: f64| {
        let &(_, unread) = unread.iter().find(|(labels, _)| *labels == point.labels)?;
        let prospect = Prospect { rows, unread, number: 1, expected: point.estimate?.cautious() };
        Some(advise(
            &estimates[..estimates.partition_point(|e| e.0 <= point.labels)],
            prospect,
            target,
        ))
    };
    let check = curve.iter().find(|point| matches!(says(point, TARGET), Some(Advice::Check(_))));
    let flat = curve.iter().find(|point| says(point, 1.0) == Some(Advice::Flat));
    let gain = flat.and_then(|from| {
        Some(
            curve.iter().find(|p| p.labels == from.labels + 200)?.accuracy_plus
                - from.accuracy_plus,
        )
    });
    let met = check.map_or(f64::NAN, |point| f64::from(point.accuracy_plus >= TARGET));
    [f64::from(check.is_some()), met, f64::from(flat.is_some()), gain.unwrap_or(f64::NAN)]
}
