//! Dates and times as the text of cells, and back.

use jiff::SignedDuration;
use jiff::civil::DateTime;

use crate::number;

pub(crate) const SECOND: i128 = 1_000_000_000;
pub(crate) const DAY: i128 = 86_400 * SECOND;
const EPOCH: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);

/// In nanoseconds, since 1970 for those that have a date.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Moment {
    Date(i128),
    DateTime(i128),
    /// A time of day, or a duration.
    Clock(i128),
}

impl Moment {
    /// `None` outside the years 0 to 9999. A date that is not at midnight shows its time.
    pub fn text(self) -> Option<String> {
        let date = |nanos: i128| {
            let seconds = nanos.div_euclid(SECOND).try_into().ok()?;
            let moment = EPOCH.checked_add(SignedDuration::from_secs(seconds)).ok()?;
            (moment.year() >= 0).then(|| moment.date().to_string())
        };
        match self {
            Self::Date(nanos) if nanos % DAY == 0 => date(nanos),
            Self::Date(nanos) | Self::DateTime(nanos) => {
                Some(format!("{} {}", date(nanos)?, clock(nanos.rem_euclid(DAY))))
            }
            Self::Clock(nanos) => Some(clock(nanos)),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        if let Some(nanos) = parse_clock(text) {
            return Some(Self::Clock(nanos));
        }
        let (date, time) = text.split_at_checked("2025-04-03".len())?;
        let midnight = date.parse::<DateTime>().ok()?.duration_since(EPOCH).as_nanos();
        if time.is_empty() {
            return Some(Self::Date(midnight));
        }
        let time = parse_clock(time.strip_prefix(' ')?).filter(|time| (0..DAY).contains(time))?;
        Some(Self::DateTime(midnight + time))
    }
}

fn clock(nanos: i128) -> String {
    let sign = if nanos < 0 { "-" } else { "" };
    let seconds = (nanos / SECOND).abs();
    let fraction = format!(".{:09}", (nanos % SECOND).abs());
    let fraction = fraction.trim_end_matches("000").trim_end_matches('.');
    format!("{sign}{:02}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn parse_clock(text: &str) -> Option<i128> {
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let (hours, rest) = text.split_once(':')?;
    let (minutes, seconds) = rest.split_once(':')?;
    let (hours, minutes): (u64, u8) = (hours.parse().ok()?, minutes.parse().ok()?);
    let nanos: u64 = number::without_point(seconds, 9)?;
    let (minutes, nanos) = (i128::from(minutes), i128::from(nanos));
    (minutes < 60 && nanos < 60 * SECOND)
        .then(|| sign * ((i128::from(hours) * 60 + minutes) * 60 * SECOND + nanos))
}
