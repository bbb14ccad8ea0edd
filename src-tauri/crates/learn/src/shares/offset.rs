//! What being in a group adds to the logit of a class.

/// A probability whose odds have been multiplied.
pub(super) fn shifted(p: f64, odds: f64) -> f64 {
    p * odds / (1.0 - p + p * odds)
}

#[derive(Clone, Copy)]
pub(super) struct Offset {
    /// The factor that this is on the odds.
    pub odds: f64,
    pub variance: f64,
    /// Of the outcomes under its prior, by Laplace's approximation.
    pub log_evidence: f64,
}

impl Offset {
    /// The posterior mode. Each outcome is a probability, and whether the thing was so.
    pub fn fit(outcomes: &[(f64, bool)], spread: f64) -> Self {
        let (prior, mut offset) = (spread.powi(-2), 0.0f64);
        let mut curvature = prior;
        for _ in 0..20 {
            let (odds, mut slope) = (offset.exp(), -offset * prior);
            curvature = prior;
            for (p, is_so) in outcomes.iter().map(|&(p, is_so)| (shifted(p, odds), is_so)) {
                (slope, curvature) = (slope + f64::from(is_so) - p, curvature + p * (1.0 - p));
            }
            offset += (slope / curvature).clamp(-1.0, 1.0);
            if (slope / curvature).abs() < 1e-3 {
                break;
            }
        }
        let odds = offset.exp();
        let fit =
            outcomes.iter().map(|&(p, is_so)| (f64::from(!is_so) - shifted(p, odds)).abs().ln());
        let log_evidence =
            fit.sum::<f64>() - (offset * offset * prior + (curvature / prior).ln()) / 2.0;
        Self { odds, variance: 1.0 / curvature, log_evidence }
    }
}
