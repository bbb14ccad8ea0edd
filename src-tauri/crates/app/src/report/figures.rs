//! Figures as the report writes them.

use tagalong_messages::{Message, message};
use tagalong_study::quality::Interval;

/// Never rounds up to 100%, which would claim that nothing is wrong.
pub fn percent(share: f64) -> String {
    format!("{:.1}%", (100.0 * share).min(if share < 1.0 { 99.9 } else { 100.0 }))
}

/// Rounded down, so that it promises no more than was shown.
pub(super) fn at_least(share: f64) -> String {
    percent((share * 1e3 + 1e-9).floor() / 1e3)
}

/// Rounded outward.
pub fn ends(low: f64, high: f64) -> [String; 2] {
    [at_least(low), format!("{:.1}%", (high * 1e3 - 1e-9).ceil().max(0.0) / 10.0)]
}

pub(super) fn range(interval: Interval) -> Message {
    let [low, high] = ends(interval.low, interval.high);
    message!("report-range", low, high)
}

/// `3 of 4` with its percentage, or a dash if there is nothing to divide by.
pub(super) fn ratio(part: usize, whole: usize) -> Message {
    let percent = format!("{:.0}%", (100 * part) as f64 / whole as f64);
    message!("report-ratio", percent, part, whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_is_rounded_outward() {
        let shown = |low, high| range(Interval { value: 0.95, low, high }).to_string();
        assert_eq!(
            [shown(0.89996, 0.9701), shown(0.9, 1.0)],
            ["89.9% to 97.1%", "90.0% to 100.0%"]
        );
        let [level, rows] = [
            message!("report-level", confidence = 0.9875),
            message!("report-rows", rows = 1_234_567),
        ]
        .map(|message| message.in_words(tagalong_messages::Digits::Grouped));
        assert_eq!([percent(0.99999), level, rows], ["99.9%", "98.75% interval", "1,234,567 rows"]);
    }
}
