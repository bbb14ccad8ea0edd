//! Scores as probabilities, by sigmoid(a + b · score) fitted to held-out scores: that a machine
//! label is right, given its margin, and that a document is of each class.

use rayon::prelude::*;

use crate::Matrix;

/// Normal priors `(mean, standard deviation)` on `a` and `b`. They suit scores for which a
/// clear case has a margin of about 1, and keep the fit sane on a handful of labels.
const PRIORS: [(f64, f64); 2] = [(0.0, 1.5), (5.0, 5.0)];

/// Only enough to keep a fit finite.
const VAGUE: [(f64, f64); 2] = [(0.0, 1e3); 2];

#[derive(Debug, Clone, Copy)]
pub(crate) struct Calibration {
    a: f64,
    b: f64,
}

impl Calibration {
    /// The posterior mode given held-out `(margin, was right)` pairs.
    pub fn fit(outcomes: &[(f32, bool)]) -> Self {
        Self::by_newton(
            &Vec::from_iter(outcomes.iter().map(|&(margin, right)| (margin, right.into()))),
            PRIORS,
        )
    }

    fn by_newton(outcomes: &[(f32, f64)], priors: [(f64, f64); 2]) -> Self {
        let [(mean_a, sd_a), (mean_b, sd_b)] = priors;
        // The likelihood is most curved at zero, so steps from there do not overshoot.
        let mut fit = Self { a: 0.0, b: 0.0 };
        for _ in 0..50 {
            let (mut aa, mut ab, mut bb) = (sd_a.powi(-2), 0.0, sd_b.powi(-2));
            let (mut slope_a, mut slope_b) = ((mean_a - fit.a) * aa, (mean_b - fit.b) * bb);
            for &(margin, right) in outcomes {
                let (p, margin) = (fit.probability(margin), f64::from(margin));
                let (residual, variance) = (right - p, p * (1.0 - p));
                slope_a += residual;
                slope_b += residual * margin;
                aa += variance;
                ab += variance * margin;
                bb += variance * margin * margin;
            }
            let determinant = aa * bb - ab * ab;
            let step_a = (bb * slope_a - ab * slope_b) / determinant;
            let step_b = (aa * slope_b - ab * slope_a) / determinant;
            fit = Self { a: fit.a + step_a, b: fit.b + step_b };
            if step_a.abs() + step_b.abs() < 1e-8 {
                break;
            }
        }
        fit
    }

    /// With `a` moved so that the mean probability over these `(margin, rows)` is `mean`.
    pub fn averaging(self, margins: &[(f32, usize)], mean: f64) -> Self {
        let rows = margins.iter().map(|&(_, rows)| rows as f64).sum::<f64>();
        let mut fit = self;
        for _ in 0..20 {
            let (mut excess, mut slope) = (-mean.clamp(0.005, 0.995) * rows, 1e-9);
            for &(margin, rows) in margins {
                let p = fit.probability(margin);
                excess += rows as f64 * p;
                slope += rows as f64 * p * (1.0 - p);
            }
            fit.a -= (excess / slope).clamp(-1.0, 1.0);
            if excess.abs() < 1e-4 * rows {
                break;
            }
        }
        fit
    }

    pub fn probability(&self, margin: f32) -> f64 {
        1.0 / (1.0 + (-self.a - self.b * f64::from(margin)).exp())
    }
}

/// Platt's (1999) scaling of each class against the rest, with rows then made to sum to 1.
/// `classes` has the right one for each row of `held_out`.
pub(crate) fn platt(scores: &Matrix, held_out: &Matrix, classes: &[usize]) -> Matrix {
    let fit = |class: usize| {
        let members = classes.iter().filter(|&&own| own == class).count() as f64;
        let targets =
            [1.0 / (classes.len() as f64 - members + 2.0), (members + 1.0) / (members + 2.0)];
        let outcome = |(row, &own): (usize, &usize)| {
            (held_out.row(row)[class], targets[usize::from(own == class)])
        };
        Calibration::by_newton(&Vec::from_iter(classes.iter().enumerate().map(outcome)), VAGUE)
    };
    let fits: Vec<Calibration> = (0..scores.columns()).into_par_iter().map(fit).collect();
    let mut probabilities = scores.clone();
    probabilities.values_mut().par_chunks_mut(fits.len()).with_min_len(1000).for_each(|row| {
        row.iter_mut().zip(&fits).for_each(|(p, fit)| *p = (fit.probability(*p) as f32).max(1e-12));
        let sum: f32 = row.iter().sum();
        row.iter_mut().for_each(|p| *p /= sum);
    });
    probabilities
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn class_probabilities_agree_with_scikit_learn() {
        // CalibratedClassifierCV's sigmoid method.
        let classes = Vec::from_iter((0..12).map(|row| row % 3));
        let held_out = Matrix::from_fn(12, 3, |r, c| {
            0.5 * f32::from(classes[r] == c) + ((r * 7 + c * 5) % 9) as f32 / 10.0 - 0.4
        });
        let found = platt(&Matrix::new(1, 3, vec![0.4, 0.1, -0.3]), &held_out, &classes);
        crate::testing::assert_close(found.values(), &[0.5736, 0.3271, 0.0993], 1e-3);
    }

    #[test]
    fn no_evidence_leaves_the_prior() {
        let fit = Calibration::fit(&[]);
        assert!(fit.a.abs() < 1e-9 && (fit.b - 5.0).abs() < 1e-9);
    }

    #[test]
    fn it_can_be_moved_to_any_mean() {
        for mean in [0.2, 0.9] {
            let fit = Calibration::fit(&[]).averaging(&[(0.1, 3), (0.9, 1)], mean);
            assert!(
                (0.75 * fit.probability(0.1) + 0.25 * fit.probability(0.9) - mean).abs() < 1e-3
            );
        }
    }

    #[test]
    fn much_evidence_gives_the_observed_rates() {
        let outcomes: Vec<_> =
            (0..10_000).flat_map(|i| [(0.1, i % 10 < 4), (0.6, i % 10 < 9)]).collect();
        let fit = Calibration::fit(&outcomes);
        assert!((fit.probability(0.1) - 0.4).abs() < 1e-3);
        assert!((fit.probability(0.6) - 0.9).abs() < 1e-3);
    }
}
