//! Accuracy+ without the right answers.
//!
//! Held-out accuracy on the labelled documents is no guide, since the strategy chose them for
//! being hard. So the calibrated confidence of the unlabelled rows gives a first figure, and the
//! random checks correct it. An old check may stand for rows that have since left the pool, so
//! each is weighted by the share of rows with a margin like its own that are still unlabelled.
//!
//! Unread copies of a labelled document are a second stratum, which only their own checks speak for.

use statrs::distribution::{ContinuousCDF, Normal};
use tagalong_ids::DocumentId;

use crate::calibration::Calibration;

/// The quantiles of the margin at which bins end. Narrow at the bottom, where the strategy digs.
const BIN_ENDS: [f64; 6] = [0.05, 0.10, 0.15, 0.20, 0.30, 0.50];
/// The first figure is worth one check for this many documents seen, up to a limit.
const TURNS_A_CHECK: f64 = 10.0;
const MOST_WORTH: f64 = 50.0;
/// The share of that worth which narrows the interval. The figure's error is a bias of the corpus
/// in hand, which more labels do not average out.
const NARROWING: f64 = 2.0 / 3.0;

/// With few checks of their own, copies are taken to be about as often right as the machine.
const MACHINES_WORTH_FOR_COPIES: f64 = 2.0;

/// Estimated accuracy+ and its 95% interval. A row's own label is taken to be right.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// What the model makes of one document.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Evidence {
    pub margin: f32,
    /// The rows that the machine labels, or 1 for a labelled document.
    pub rows: usize,
    /// For a labelled document, whether the model is right when that label is held out.
    pub right: Option<bool>,
}

/// Rows that nobody has read, and what is known of the share of them that is labelled right.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Unread {
    rows: f64,
    pub right: f64,
    low: f64,
    high: f64,
}

impl Unread {
    /// `shares` is the share right, then that with parked checks as wrong, and as right. `checks` is
    /// what it is worth in checks.
    fn new(rows: f64, [right, low, high]: [f64; 3], checks: f64) -> Self {
        // The rows left are themselves a sample, which matters when they are few.
        let size = 1.0 / (1.0 / checks + 1.0 / rows);
        Self {
            rows,
            right,
            low: wilson(low, size).0.min(right),
            high: wilson(high, size).1.max(right),
        }
    }

    /// `machine` is the share that the machine gets right of the rows that it labels.
    pub fn copies(rows: usize, checks: &[Option<bool>], machine: f64) -> Self {
        let count = |outcome| checks.iter().filter(|&&own| own == outcome).count() as f64;
        let (right, parked, all) = (count(Some(true)), count(None), checks.len() as f64);
        let share = (right + MACHINES_WORTH_FOR_COPIES * machine)
            / (all - parked + MACHINES_WORTH_FOR_COPIES);
        Self::new(rows as f64, [share, right / all.max(1.0), (right + parked) / all.max(1.0)], all)
    }
}

/// Jeffreys' estimate of a share that was seen in `size` trials. No sample makes it 0 or 1.
pub(crate) fn shrunk(share: f64, size: f64) -> f64 {
    (share * size + 0.5) / (size + 1.0)
}

/// The strata's margins add in quadrature, and the interval is rounded outward to whole rows.
pub(crate) fn estimate(rows: usize, strata: &[Unread]) -> Estimate {
    let wrong: f64 = strata.iter().map(|one| one.rows * (1.0 - one.right)).sum();
    let margin = |to: fn(&Unread) -> f64| {
        strata.iter().map(|one| one.rows * (to(one) - one.right)).fold(0.0, f64::hypot)
    };
    let (all, right) = (rows as f64, rows as f64 - wrong);
    let low = (right - margin(|one| one.low) + 1e-9).floor();
    let high = (right + margin(|one| one.high) - 1e-9).ceil().min(all);
    Estimate { value: right / all, low: low / all, high: high / all }
}

/// The rows that the machine labels, if there are any. `sample` indexes `documents`.
pub(crate) fn machine(
    documents: &[Evidence],
    sample: &[DocumentId],
    calibration: &Calibration,
    turns: usize,
) -> Option<Unread> {
    let edges = bin_edges(documents)?;
    let bin = |margin: f32| edges.partition_point(|&edge| edge < margin);
    let (mut rows, mut unlabelled) = ([0.0; BIN_ENDS.len() + 1], [0.0; BIN_ENDS.len() + 1]);
    let mut expected_right = 0.0;
    for document in documents {
        rows[bin(document.margin)] += document.rows as f64;
        if document.right.is_none() {
            unlabelled[bin(document.margin)] += document.rows as f64;
            expected_right += document.rows as f64 * calibration.probability(document.margin);
        }
    }

    let weight =
        |check: &Evidence| unlabelled[bin(check.margin)] / rows[bin(check.margin)].max(1.0);
    let checks = || sample.iter().map(|&document| &documents[document]);
    let weights: f64 = checks().map(weight).sum();
    let squares: f64 = checks().map(|check| weight(check).powi(2)).sum();
    let left = Some(unlabelled.iter().sum::<f64>()).filter(|&left| left > 0.0)?;
    let size = weights * weights / squares.max(f64::MIN_POSITIVE);
    let worth = (turns as f64 / TURNS_A_CHECK).min(MOST_WORTH);
    let accuracy = |parked_as: Option<bool>| {
        let residual = |check: &Evidence| match check.right.or(parked_as) {
            Some(right) => {
                weight(check) * (f64::from(right) - calibration.probability(check.margin))
            }
            None => 0.0,
        };
        let correction = checks().map(residual).sum::<f64>() / weights.max(f64::MIN_POSITIVE);
        (expected_right / left + correction * size / (size + worth).max(1e-9)).clamp(0.0, 1.0)
    };

    let shares =
        [shrunk(accuracy(None), size + worth), accuracy(Some(false)), accuracy(Some(true))];
    Some(Unread::new(left, shares, size + NARROWING * worth))
}

fn bin_edges(documents: &[Evidence]) -> Option<[f32; BIN_ENDS.len()]> {
    let mut margins: Vec<f32> =
        documents.iter().flat_map(|d| std::iter::repeat_n(d.margin, d.rows)).collect();
    let last = margins.len().checked_sub(1)? as f64;
    Some(
        BIN_ENDS.map(|share| {
            *margins.select_nth_unstable_by((share * last) as usize, f32::total_cmp).1
        }),
    )
}

/// Wilson's 95% score interval, in a form that gives 0 to 1 for a sample of size zero.
pub(crate) fn wilson(share: f64, size: f64) -> (f64, f64) {
    let z = Normal::standard().inverse_cdf(0.975);
    let z2 = z * z;
    let centre = (size * share + z2 / 2.0) / (size + z2);
    let half = z * (size * share * (1.0 - share) + z2 / 4.0).sqrt() / (size + z2);
    ((centre - half).clamp(0.0, share), (centre + half).clamp(share, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::ids;

    fn close(found: f64, expected: f64) {
        assert!((found - expected).abs() < 1e-4, "{found} is not {expected}");
    }

    /// A hundred documents of one margin; the first twenty are checks, sixteen of them right.
    fn hundred() -> Vec<Evidence> {
        (0..100)
            .map(|d| Evidence { margin: 0.3, rows: 1, right: (d < 20).then_some(d < 16) })
            .collect()
    }

    fn estimate(documents: &[Evidence], sample: &[DocumentId], turns: usize) -> (Estimate, f64) {
        let found = machine(documents, sample, &Calibration::fit(&[]), turns).unwrap();
        (super::estimate(documents.len(), &[found]), found.right)
    }

    #[test]
    fn checks_that_were_all_right_do_not_make_it_a_hundred_percent() {
        let mut documents = hundred();
        documents[..20].iter_mut().for_each(|document| document.right = Some(true));
        close(estimate(&documents, &ids(0..20), 0).0.value, 0.2 + 0.8 * 20.5 / 21.0);
    }

    #[test]
    fn copies_count_as_their_own_checks_say_and_without_any_may_all_be_wrong() {
        let checks = [[Some(true); 10], [Some(false); 10]].concat();
        let found = super::estimate(100, &[Unread::copies(80, &checks, 0.5)]);
        // 20 checks of 80 rows count as 16, which give 22.4 to 57.6 rows right.
        assert_eq!(found, Estimate { value: 0.6, low: 0.42, high: 0.78 });
        let found = super::estimate(100, &[Unread::copies(80, &[], 0.75)]);
        assert_eq!(found, Estimate { value: 0.8, low: 0.2, high: 1.0 });
    }

    #[test]
    fn wilson_matches_the_textbook() {
        let (low, high) = wilson(0.8, 20.0);
        close(low, 0.5840);
        close(high, 0.9193);
        assert_eq!(wilson(0.8, 0.0), (0.0, 1.0));
    }

    #[test]
    fn with_equal_margins_it_is_the_checks_own_accuracy() {
        let found = estimate(&hundred(), &ids(0..20), 0).0;
        close(found.value, 0.2 + 0.8 * 16.5 / 21.0);
        // 20 checks of 80 rows count as 16, which give 44.5 to 74.2 rows right.
        close(found.low, 0.2 + 0.44);
        close(found.high, 0.2 + 0.75);
    }

    #[test]
    fn the_confidence_counts_as_a_check_for_every_ten_labels() {
        // sigmoid(5 × 0.3) = .81757 is worth 30 checks, beside 20 that gave .8.
        let (found, machine) = estimate(&hundred(), &ids(0..20), 300);
        close(machine, (0.81054 * 50.0 + 0.5) / 51.0);
        close(found.low, 0.2 + 0.50);
    }

    #[test]
    fn the_last_few_rows_may_all_be_right() {
        let mut documents = hundred();
        documents[20..96].iter_mut().for_each(|document| document.right = Some(true));
        let (found, _) = estimate(&documents, &ids(0..20), 96);
        assert_eq!((found.low, found.high), (0.97, 1.0));
    }

    #[test]
    fn a_parked_check_is_wrong_below_and_right_above() {
        let mut documents = hundred();
        documents[0].right = None;
        let found = estimate(&documents, &ids(0..20), 0).0;
        // 15 of 20 give at least 40.9 of the 81 rows left, and 16 of 20 at most 75.1.
        close(found.low, 0.19 + 0.40);
        close(found.high, 0.19 + 0.76);
    }

    #[test]
    fn a_check_whose_like_are_all_labelled_no_longer_counts() {
        let mut documents = hundred();
        documents.extend([Evidence { margin: 0.01, rows: 1, right: Some(false) }; 10]);
        let sample = ids((0..20).chain(100..110));
        let found = estimate(&documents, &sample, 0).0;
        close(found.value, (30.0 + 80.0 * 16.5 / 21.0) / 110.0);
    }
}
