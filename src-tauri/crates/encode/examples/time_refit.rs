//! `scripts/bench refit`: a whole round (fit, predict, estimate and queue) at 1,000 labels, on
//! features of the recommended recipe's shape. The word counts are real; the vectors are noise,
//! read through the cache's mapped matrices like real ones.
//!
//! Usage: time_refit ROWS...

use std::sync::Arc;
use std::time::Instant;

use tagalong_encode::{Counting, Fitted, Weights, Words, mapped_zeros};
use tagalong_ids::DocumentId;
use tagalong_learn::{
    Balanced, Committee, Confidence, Contrastive, Density, Egal, Error, Hints, Label, Learner,
    Ledger, Matrix, Plan, Pool, Random, Reason, Ridge, Schedule, Start, Strategy, Task,
    Uncertainty, Want,
};
use xxhash_rust::xxh3::xxh3_64_with_seed;

const LABELS: usize = 1000;
const CLASSES: usize = 16;
const WIDTH: usize = 384;
const WORDS_A_TEXT: usize = 40;
const VOCABULARY: f64 = 50_000.0;
const ROUNDS: usize = 9;

fn uniform(stream: usize, index: usize) -> f64 {
    xxh3_64_with_seed(&index.to_le_bytes(), stream as u64) as f64 / u64::MAX as f64
}

/// Words drawn by Zipf's law, as in real text.
fn text(row: usize) -> String {
    let word = |place| format!("w{} ", VOCABULARY.powf(uniform(place, row)) as u32);
    (0..WORDS_A_TEXT).map(word).collect()
}

/// Each strategy's first round, which has the most to work out.
fn time_strategies(
    learner: impl Fn(Box<dyn Strategy>) -> Learner,
    ledger: &Ledger,
) -> Result<(), Error> {
    let strategies: [(_, Box<dyn Strategy>); 10] = [
        ("balanced", Box::new(Balanced)),
        ("uncertainty", Box::new(Uncertainty)),
        ("random", Box::new(Random)),
        ("entropy", Box::new(Confidence::Entropy)),
        ("breaking-ties", Box::new(Confidence::BreakingTies)),
        ("least-confidence", Box::new(Confidence::Least)),
        ("density", Box::new(Density)),
        ("committee", Box::new(Committee)),
        ("egal", Box::new(Egal::default())),
        ("contrastive", Box::new(Contrastive::default())),
    ];
    for (name, strategy) in strategies {
        let (mut learner, began) = (learner(strategy), Instant::now());
        learner.round(ledger, Want { picks: 200, assessment: true })?;
        println!("  {name}: {} ms from nothing", began.elapsed().as_millis());
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for rows in std::env::args().skip(1) {
        let rows: usize = rows.parse()?;
        let texts: Vec<String> = (0..rows).map(text).collect();
        let mut vectors = Vec::new();
        for layer in 0..3 {
            let mut matrix = mapped_zeros(rows, WIDTH, Some(&std::env::temp_dir()))?;
            for row in 0..rows {
                let values = matrix.row_mut(row).iter_mut().enumerate();
                values.for_each(|(column, value)| {
                    *value = uniform(row, layer * WIDTH + column) as f32
                });
            }
            vectors.push(matrix);
        }
        let words = Some((Words::Counts(Counting::Prefixes), 0.27));
        let weights = Weights { vectors: vec![0.27, 0.27, 0.19], words, standardise: true };
        let fitted = Fitted::new(&weights, &texts, &vectors);
        let first =
            |all: &Matrix| Matrix::from_fn(CLASSES, WIDTH, |row, column| all.row(row)[column]);
        let names = Arc::new(Hints::of_names(
            fitted.transform(&texts[..CLASSES], vectors.iter().map(first).collect()),
        ));
        let (mut features, began) = (fitted.transform(&texts, vectors), Instant::now());
        features.smooth();
        println!("{rows} rows: smoothed in {:.1} s", began.elapsed().as_secs_f64());
        let features = Arc::new(features);

        let pool = Pool::new((0..rows as u32).map(Some).collect()).ok_or("not a pool")?;
        let schedule = Arc::new(Schedule::new(Arc::new(pool), 0));
        let with = |strategy| {
            let plan = Plan {
                classifier: Box::new(Ridge::default()),
                strategy,
                start: Start::Centres,
                task: Task::SingleLabel,
                hints: Some(names.clone()),
                tuned: None,
            };
            Learner::new(features.clone(), schedule.clone(), CLASSES, plan)
        };
        let mut learner = with(Box::new(Balanced));
        let (mut ledger, mut times) = (Ledger::default(), Vec::new());
        for document in 0..LABELS + ROUNDS {
            let reason = if document % 10 == 0 { Reason::Check } else { Reason::Strategy };
            ledger.record(
                schedule.pool().first(DocumentId::at(document)),
                Some(Label::of(document % CLASSES)),
                reason,
            );
            if ledger.labels() < LABELS {
                continue;
            }
            let began = Instant::now();
            let round = learner.round(&ledger, Want { picks: 200, assessment: true })?;
            assert!(
                round.assessment.estimate.is_some()
                    && schedule.queue(&ledger, &round.picks, 200).len() == 200
            );
            times.push(began.elapsed().as_millis());
        }
        let first = times.remove(0);
        times.sort_unstable();
        let (median, slowest) = (times[ROUNDS / 2], times[ROUNDS - 1]);
        println!(
            "{rows} rows: {first} ms from nothing; after a label, median {median} ms, slowest {slowest} ms"
        );
        time_strategies(with, &ledger)?;
    }
    Ok(())
}
