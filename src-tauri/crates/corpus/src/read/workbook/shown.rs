//! A cell's value as text, with all that tells it from another.

use calamine::{Data, ExcelDateTime};

use super::digits;
use crate::Kind;

const DAY: f64 = 86_400_000.0;
/// The serial number of the day after 9999-12-31.
const END_OF_DAYS: f64 = 2_958_466.0;

/// A number keeps all its digits whatever its `format`, unless that makes it an identifier.
pub(crate) fn shown(value: Data, format: &str) -> (String, Kind) {
    match value {
        Data::Float(number) => digits::identifier(number, format).unwrap_or_else(|| plain(number)),
        Data::Int(number) => shown(Data::Float(number as f64), format),
        Data::Bool(truth) => (truth.to_string().to_uppercase(), Kind::Truth),
        Data::DateTime(time) => serial(time, format),
        Data::DateTimeIso(text) | Data::DurationIso(text) => {
            iso(&text).map_or((text, Kind::Text), |time| (time, Kind::Time))
        }
        Data::String(text) => (text, Kind::Text),
        Data::Error(error) => (error.to_string(), Kind::Text),
        Data::Empty => Default::default(),
    }
}

fn plain(number: f64) -> (String, Kind) {
    (number.to_string(), Kind::Number)
}

fn serial(time: ExcelDateTime, format: &str) -> (String, Kind) {
    let days = time.as_f64();
    // Hours that add up to more than a day are often left in `h:mm`, and are no date in 1900.
    let is_hours = format.contains(':') && !format.contains(['d', 'y', 'D', 'Y']);
    if time.is_duration() || days.abs() < if is_hours { 366.0 } else { 1.0 } {
        return (clock(days * DAY), Kind::Time);
    } else if !(1.0..END_OF_DAYS).contains(&days) {
        return plain(days);
    }
    let (year, month, day, hour, minute, second, milli) = time.to_ymd_hms_milli();
    let seconds =
        [hour, minute, second].iter().fold(0.0, |sum, &part| sum * 60.0 + f64::from(part));
    let date = format!("{year:04}-{month:02}-{day:02}");
    (moment(&date, seconds * 1000.0 + f64::from(milli)), Kind::Time)
}

/// ISO 8601, which ods and Strict xlsx use for dates, times and durations.
fn iso(text: &str) -> Option<String> {
    let (sign, unsigned) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    if let Some(parts) = unsigned.strip_prefix('P') {
        let (days, time) = parts.split_once('T').unwrap_or((parts, ""));
        let days = sum(days, &[('D', DAY)])?;
        return Some(clock(sign * (days + sum(time, &[('H', 3.6e6), ('M', 6e4), ('S', 1e3)])?)));
    }
    let millis = |time: &str| {
        let mut parts = time.trim_end_matches('Z').split(':').zip([3.6e6, 6e4, 1e3]);
        parts.try_fold(0.0, |sum, (part, unit)| Some(sum + part.parse::<f64>().ok()? * unit))
    };
    match text.split_once('T') {
        Some(("", time)) => millis(time).map(clock),
        // Rounding must not carry it into a day that the date does not name.
        Some((date, time)) => Some(moment(date, millis(time)?.min(DAY - 1.0))),
        None if text.contains(':') => millis(text).map(clock),
        None => Some(text.into()),
    }
}

/// Of parts such as `12H30M`.
fn sum(parts: &str, units: &[(char, f64)]) -> Option<f64> {
    parts.split_inclusive(char::is_alphabetic).try_fold(0.0, |sum, part| {
        let size =
            |&(letter, unit)| Some(part.strip_suffix::<char>(letter)?.parse::<f64>().ok()? * unit);
        Some(sum + units.iter().find_map(size)?)
    })
}

fn moment(date: &str, millis: f64) -> String {
    if millis.round() == 0.0 { date.into() } else { format!("{date} {}", clock(millis)) }
}

/// The hours go on past 24.
fn clock(millis: f64) -> String {
    let (sign, millis) = (if millis.round() < 0.0 { "-" } else { "" }, millis.abs().round() as u64);
    let (seconds, part) = (millis / 1000, millis % 1000);
    let part = if part == 0 { String::new() } else { format!(".{part:03}") };
    format!("{sign}{:02}:{:02}:{:02}{part}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
