//! Figures as the report writes them.

use crate::quality::Interval;

pub(super) fn number(value: usize) -> String {
    let digits = value.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    Vec::from_iter(groups).join(",")
}

pub(crate) fn count(value: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(value), if value == 1 { "" } else { "s" })
}

/// Never rounds up to 100%, which would claim that nothing is wrong.
pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", (100.0 * share).min(if share < 1.0 { 99.9 } else { 100.0 }))
}

/// A confidence level or a target, with only the decimals that it has.
pub(super) fn level(share: f64) -> String {
    format!("{}%", (share * 1e9).round() / 1e7)
}

/// Rounded down, so that it promises no more than was shown.
pub(super) fn at_least(share: f64) -> String {
    percent((share * 1e3 + 1e-9).floor() / 1e3)
}

pub(super) fn range(interval: Interval) -> String {
    format!(
        "{} to {:.1}%",
        at_least(interval.low),
        (interval.high * 1e3 - 1e-9).ceil().max(0.0) / 10.0
    )
}

/// `3 of 4` with its percentage, or a dash if there is nothing to divide by.
pub(super) fn ratio(part: usize, whole: usize) -> String {
    match whole {
        0 => "–".into(),
        _ => format!("{:.0}% ({part} of {whole})", (100 * part) as f64 / whole as f64),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_is_rounded_outward() {
        assert_eq!(range(Interval { value: 0.95, low: 0.89996, high: 0.9701 }), "89.9% to 97.1%");
        assert_eq!(range(Interval { value: 0.95, low: 0.9, high: 1.0 }), "90.0% to 100.0%");
        assert_eq!(
            [percent(0.99999), level(0.9875), count(1_234_567, "row")],
            ["99.9%", "98.75%", "1,234,567 rows"]
        );
    }
}
