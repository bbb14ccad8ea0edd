//! Reading scores, and measuring against right answers.

use statrs::distribution::{ContinuousCDF, StudentsT};

use crate::{Label, Ledger, Occurrence, Pool};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Verdict {
    /// The column with the highest score.
    pub best: usize,
    /// Its margin over the second highest.
    pub margin: f32,
}

pub(crate) fn verdict(scores: &[f32]) -> Verdict {
    let (mut best, mut second) = (0, f32::NEG_INFINITY);
    for (column, &score) in scores.iter().enumerate().skip(1) {
        if score > scores[best] {
            second = scores[best];
            best = column;
        } else {
            second = second.max(score);
        }
    }
    Verdict { best, margin: scores[best] - second }
}

/// The share of rows that carry their right answer, whether a person or the machine gave it.
/// Rows without text or without an answer do not count. `predicted` has a label for each
/// document, or is empty while there is no model.
pub fn accuracy_plus(
    pool: &Pool,
    ledger: &Ledger,
    predicted: &[Label],
    answers: &[Option<Label>],
) -> Option<f64> {
    let (mut right, mut counted) = (0u32, 0u32);
    for (row, answer) in pool.row_ids().zip(answers) {
        let (Some(document), Some(_)) = (pool.document(row), answer) else { continue };
        let machine = predicted.get(document.index()).copied();
        let label = ledger.label_of_row(Occurrence { row, document }).or(machine);
        right += u32::from(label == *answer);
        counted += 1;
    }
    (counted > 0).then(|| f64::from(right) / f64::from(counted))
}

/// The trapezoidal area under a curve of `(x, y)`, divided by its width.
pub fn area_under(curve: &[(f64, f64)]) -> f64 {
    match curve {
        [] => 0.0,
        [(_, only)] => *only,
        [(left, _), .., (right, _)] => {
            let strips = curve.windows(2).map(|w| (w[1].0 - w[0].0) * (w[0].1 + w[1].1) / 2.0);
            strips.sum::<f64>() / (right - left)
        }
    }
}

/// The mean and the sample standard deviation, which one value does not have.
pub fn mean_and_sd(values: &[f64]) -> (f64, Option<f64>) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (values.len() > 1).then(|| (squares / (count - 1.0)).sqrt()))
}

/// Whether `first` exceeds `second` by more than chance, pair by pair: a paired t-test at the
/// two-sided 5% level. False with fewer than two pairs.
pub fn is_reliably_greater(first: &[f64], second: &[f64]) -> bool {
    let differences = Vec::from_iter(first.iter().zip(second).map(|(a, b)| a - b));
    let ((mean, sd), pairs) = (mean_and_sd(&differences), differences.len() as f64);
    let student = StudentsT::new(0.0, 1.0, pairs - 1.0).ok();
    sd.zip(student).is_some_and(|(sd, t)| mean > t.inverse_cdf(0.975) * sd / pairs.sqrt())
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::Reason;
    use crate::testing::nth;

    #[test]
    fn accuracy_plus_counts_rows_with_text_and_an_answer() {
        let pool = Pool::new(vec![Some(0), Some(1), None, Some(0), Some(2), Some(3)]).unwrap();
        let answers = [Some(1), Some(0), Some(0), Some(1), Some(1), None].map(|a| a.map(Label::of));
        let mut ledger = Ledger::default();
        ledger.record(nth(0), Some(Label::of(1)), Reason::Start);
        // The person's label covers rows 0 and 3; the machine is right on row 1, wrong on row 4.
        assert_eq!(accuracy_plus(&pool, &ledger, &[Label::of(0); 4], &answers), Some(0.75));
        assert_eq!(accuracy_plus(&pool, &ledger, &[], &answers), Some(0.5));
        assert_eq!(accuracy_plus(&pool, &ledger, &[], &[None; 6]), None);
    }

    #[test]
    fn area_weighs_each_strip_by_its_width() {
        // (10 × 0.6 + 30 × 0.8) / 40
        assert!((area_under(&[(10.0, 0.5), (20.0, 0.7), (50.0, 0.9)]) - 0.75).abs() < 1e-12);
    }

    #[test]
    fn a_difference_is_reliable_only_if_it_is_steady() {
        // scipy's ttest_rel gives p = 0.006, and p = 0.22.
        let (first, lower) = ([0.80, 0.70, 0.90], [0.76, 0.65, 0.86]);
        assert!(is_reliably_greater(&first, &lower) && !is_reliably_greater(&lower, &first));
        assert!(!is_reliably_greater(&first, &[0.70, 0.71, 0.80]));
        assert!(!is_reliably_greater(&[0.9], &[0.1]) && !is_reliably_greater(&[], &[]));
    }

    #[test]
    fn the_critical_values_are_those_of_the_printed_table() {
        for (pairs, critical) in (2..).zip([12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26])
        {
            let noise = Vec::from_iter((0..pairs).map(f64::from));
            let (mean, sd) = mean_and_sd(&noise);
            let error = sd.unwrap() / f64::from(pairs).sqrt();
            let at = |t: f64| is_reliably_greater(&vec![mean + t * error; noise.len()], &noise);
            assert!(at(critical + 0.005) && !at(critical - 0.005), "{pairs}");
        }
    }

    #[test]
    fn spread_needs_two_values() {
        assert_eq!(mean_and_sd(&[1.0, 3.0, 5.0]), (3.0, Some(2.0)));
        assert_eq!(mean_and_sd(&[0.5]), (0.5, None));
    }
}
