//! The probability that a machine label is right, given its gap: sigmoid(a + b · gap).

/// Normal priors `(mean, standard deviation)` on `a` and `b`. They suit scores for which a
/// clear case has a gap of about 1, and keep the fit sane on a handful of labels.
const PRIORS: [(f64, f64); 2] = [(0.0, 1.5), (5.0, 5.0)];

#[derive(Debug, Clone, Copy)]
pub(crate) struct Calibration {
    a: f64,
    b: f64,
}

impl Calibration {
    /// The posterior mode given held-out `(gap, was right)` pairs, by Newton's method.
    pub fn fit(outcomes: &[(f32, bool)]) -> Self {
        let [(mean_a, sd_a), (mean_b, sd_b)] = PRIORS;
        // The likelihood is most curved at zero, so steps from there do not overshoot.
        let mut fit = Self { a: 0.0, b: 0.0 };
        for _ in 0..50 {
            let (mut aa, mut ab, mut bb) = (sd_a.powi(-2), 0.0, sd_b.powi(-2));
            let (mut slope_a, mut slope_b) = ((mean_a - fit.a) * aa, (mean_b - fit.b) * bb);
            for &(gap, right) in outcomes {
                let (p, gap) = (fit.probability(gap), f64::from(gap));
                let (residual, variance) = (f64::from(right) - p, p * (1.0 - p));
                slope_a += residual;
                slope_b += residual * gap;
                aa += variance;
                ab += variance * gap;
                bb += variance * gap * gap;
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

    /// With `a` moved so that the mean probability over these `(gap, rows)` is `mean`.
    pub fn averaging(self, gaps: &[(f32, usize)], mean: f64) -> Self {
        let rows = gaps.iter().map(|&(_, rows)| rows as f64).sum::<f64>();
        let mut fit = self;
        for _ in 0..20 {
            let (mut excess, mut slope) = (-mean.clamp(0.005, 0.995) * rows, 1e-9);
            for &(gap, rows) in gaps {
                let p = fit.probability(gap);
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

    pub fn probability(&self, gap: f32) -> f64 {
        1.0 / (1.0 + (-self.a - self.b * f64::from(gap)).exp())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
