//! Accuracy+ without the right answers.
//!
//! Held-out accuracy on the labelled documents is no guide, since the strategy chose them for
//! being hard. So the calibrated confidence of the unlabelled rows gives a first figure, and the
//! random checks correct it. An old check may stand for rows that have since left the pool, so
//! each is weighted by the share of rows with a margin like its own that are still unlabelled.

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

/// Estimated accuracy+ and its 95% interval. Given labels are taken to be right.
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
    pub rows: usize,
    /// For a labelled document, whether the model is right when that label is held out.
    pub right: Option<bool>,
}

/// `sample` indexes `documents`, of which at least one is unlabelled. A parked check counts as
/// wrong for the lower bound and right for the upper. Also gives the machine's own accuracy.
pub(crate) fn estimate(
    documents: &[Evidence],
    sample: &[DocumentId],
    calibration: &Calibration,
    turns: usize,
) -> (Estimate, f64) {
    let edges = bin_edges(documents);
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

    let weight = |check: &Evidence| unlabelled[bin(check.margin)] / rows[bin(check.margin)];
    let checks = || sample.iter().map(|&document| &documents[document]);
    let weights: f64 = checks().map(weight).sum();
    let squares: f64 = checks().map(|check| weight(check).powi(2)).sum();
    let (all, left) = (rows.iter().sum::<f64>(), unlabelled.iter().sum::<f64>());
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

    // The rows left are themselves a sample, which matters when they are few. So do whole rows.
    let size = 1.0 / (1.0 / (size + NARROWING * worth) + 1.0 / left);
    let low = (left * wilson(accuracy(Some(false)), size).0).floor();
    let high = (left * wilson(accuracy(Some(true)), size).1).ceil();
    let [value, low, high] =
        [left * accuracy(None), low, high].map(|right| (all - left + right) / all);
    (Estimate { value, low, high }, accuracy(None))
}

fn bin_edges(documents: &[Evidence]) -> [f32; BIN_ENDS.len()] {
    let mut margins: Vec<f32> =
        documents.iter().flat_map(|d| std::iter::repeat_n(d.margin, d.rows)).collect();
    let last = (margins.len() - 1) as f64;
    BIN_ENDS.map(|share| *margins.select_nth_unstable_by((share * last) as usize, f32::total_cmp).1)
}

/// Wilson's 95% score interval, in a form that gives 0 to 1 for a sample of size zero.
fn wilson(share: f64, size: f64) -> (f64, f64) {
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

    #[test]
    fn wilson_matches_the_textbook() {
        let (low, high) = wilson(0.8, 20.0);
        close(low, 0.5840);
        close(high, 0.9193);
        assert_eq!(wilson(0.8, 0.0), (0.0, 1.0));
    }

    #[test]
    fn with_equal_margins_it_is_the_checks_own_accuracy() {
        let found = estimate(&hundred(), &ids(0..20), &Calibration::fit(&[]), 0).0;
        close(found.value, 0.2 + 0.8 * 0.8);
        // 20 checks of 80 rows count as 16, which give 44.5 to 74.2 rows right.
        close(found.low, 0.2 + 0.44);
        close(found.high, 0.2 + 0.75);
    }

    #[test]
    fn the_confidence_counts_as_a_check_for_every_ten_labels() {
        // sigmoid(5 × 0.3) = .81757 is worth 30 checks, beside 20 that gave .8.
        let (found, machine) = estimate(&hundred(), &ids(0..20), &Calibration::fit(&[]), 300);
        close(machine, 0.81054);
        close(found.low, 0.2 + 0.50);
    }

    #[test]
    fn the_last_few_rows_may_all_be_right() {
        let mut documents = hundred();
        documents[20..96].iter_mut().for_each(|document| document.right = Some(true));
        let (found, _) = estimate(&documents, &ids(0..20), &Calibration::fit(&[]), 96);
        assert_eq!((found.low, found.high), (0.97, 1.0));
    }

    #[test]
    fn a_parked_check_is_wrong_below_and_right_above() {
        let mut documents = hundred();
        documents[0].right = None;
        let found = estimate(&documents, &ids(0..20), &Calibration::fit(&[]), 0).0;
        // 15 of 20 give at least 40.9 of the 81 rows left, and 16 of 20 at most 75.1.
        close(found.low, 0.19 + 0.40);
        close(found.high, 0.19 + 0.76);
    }

    #[test]
    fn a_check_whose_like_are_all_labelled_no_longer_counts() {
        let mut documents = hundred();
        documents.extend([Evidence { margin: 0.01, rows: 1, right: Some(false) }; 10]);
        let sample = ids((0..20).chain(100..110));
        let found = estimate(&documents, &sample, &Calibration::fit(&[]), 0).0;
        close(found.value, (30.0 + 80.0 * 0.8) / 110.0);
    }
}
