//! Whether to go on labelling. This never says that a target is met: only a final check can.

use crate::{Estimate, Prospect};

/// A check is worth its rows if it needs no more than the labels given so far, within these limits.
const AFFORDABLE: (usize, usize) = (100, 500);
/// Gains are judged between the last two stretches of this many labels.
const STRETCH: usize = 100;
const FLAT: f64 = 0.005;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    GoOn,
    Flat,
    /// A final check of this many rows would probably show the target.
    Check(usize),
}

impl Estimate {
    /// What a check is planned on. It leans toward the low end, since a check that falls short
    /// makes the next one stricter.
    pub fn cautious(self) -> f64 {
        self.value - (self.value - self.low) / 3.0
    }
}

/// `curve` has the estimate at each number of labels, rising.
pub fn advise(curve: &[(usize, f64)], prospect: Prospect, target: f64) -> Advice {
    let (first, last) = (curve.first().map_or(0, |p| p.0), curve.last().map_or(0, |p| p.0));
    if let Some(size) = prospect.size_for(target, last.clamp(AFFORDABLE.0, AFFORDABLE.1)) {
        return Advice::Check(size);
    }
    let mean = |back: usize| {
        let within = curve.iter().filter(|(labels, _)| (last - labels) / STRETCH == back);
        let (sum, count) = within.fold((0.0, 0.0), |(sum, count), p| (sum + p.1, count + 1.0));
        sum / count
    };
    // The first stretches rest on too few checks to show a slope.
    if last >= first + 3 * STRETCH && mean(0) - mean(1) < FLAT && mean(0) - mean(2) < 2.0 * FLAT {
        Advice::Flat
    } else {
        Advice::GoOn
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn advice(labels: usize, target: f64, curve: fn(f64) -> f64) -> Advice {
        let points = Vec::from_iter((30..=labels).map(|n| (n, curve(n as f64))));
        let (unread, expected) = (10_000 - labels, curve(labels as f64));
        advise(&points, Prospect { rows: 10_000, unread, number: 1, expected }, target)
    }

    #[test]
    fn it_goes_on_while_the_curve_climbs_and_says_when_it_has_stopped() {
        let levelling = |labels: f64| 0.85 - 0.3 * (-labels / 150.0).exp();
        assert_eq!(advice(400, 0.9, levelling), Advice::GoOn);
        assert_eq!(advice(900, 0.9, levelling), Advice::Flat);
        assert_eq!(advice(200, 0.9, |_| 0.8), Advice::GoOn);
    }

    #[test]
    fn the_check_is_advised_only_with_room_to_spare() {
        assert_eq!(advice(200, 0.9, |_| 0.91), Advice::GoOn);
        assert!(matches!(advice(200, 0.9, |_| 0.97), Advice::Check(60..=120)));
    }
}
