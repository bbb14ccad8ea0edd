//! What a numeric variable's format says its numbers are, and their text in cells.

use super::SYSTEM_MISSING;
use crate::moment::{DAY, Moment};
use crate::{Kind, number};

/// SPSS counts seconds from 14 October 1582.
const UNIX_EPOCH: i128 = 141_428 * DAY;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Form {
    Number,
    Date,
    DateTime,
    Clock,
}

impl Form {
    pub fn of(format: i32) -> Self {
        match format >> 16 {
            // DATE, ADATE, JDATE, MOYR, QYR, WKYR, EDATE and SDATE.
            20 | 23 | 24 | 28..=30 | 38 | 39 => Self::Date,
            // DATETIME and YMDHMS.
            22 | 41 => Self::DateTime,
            // TIME, DTIME and MTIME.
            21 | 25 | 40 => Self::Clock,
            _ => Self::Number,
        }
    }

    /// F, SDATE, DATETIME or TIME. Dates have a width of their own, and ignore `digits`.
    pub fn format(self, digits: usize, decimals: usize) -> i32 {
        let (code, digits, decimals) = match self {
            Self::Number => (5, digits, decimals.min(16)),
            Self::Date => (39, 10, 0),
            Self::DateTime => (22, 20, decimals),
            Self::Clock => (21, digits, decimals),
        };
        let width = (digits + decimals + usize::from(decimals > 0)).clamp(8, 40);
        (code << 16 | width << 8 | decimals) as i32
    }

    /// What can be no date, such as -99 for no answer, is shown as a number.
    pub fn shown(self, value: f64) -> (String, Kind) {
        if value == SYSTEM_MISSING || value.is_nan() {
            return Default::default();
        }
        let time = self.moment(value).and_then(Moment::text);
        // Adding zero takes the sign off -0.
        time.map_or_else(|| number::shown(value + 0.0), |text| (text, Kind::Time))
    }

    /// The reverse of [`Self::shown`]. `None` if something of the text would be lost.
    pub fn value(self, text: &str) -> Option<f64> {
        if text.is_empty() {
            return Some(SYSTEM_MISSING);
        }
        if let Some(value) = number::exact::<f64>(text) {
            return (value > SYSTEM_MISSING && self.moment(value).is_none()).then_some(value);
        }
        let nanos = match (self, Moment::parse(text)?) {
            (Self::Clock, Moment::Clock(nanos)) => nanos,
            (Self::Date | Self::DateTime, Moment::Date(nanos) | Moment::DateTime(nanos)) => {
                nanos + UNIX_EPOCH
            }
            _ => return None,
        };
        let value = number::with_point(nanos, 9).parse().ok()?;
        (self.moment(value).is_some() && in_nanos(value) == Some(nanos)).then_some(value)
    }

    fn moment(self, seconds: f64) -> Option<Moment> {
        // From 15 October 1582 to the end of 9999.
        let is_date = (86_400.0..265_621_680_000.0).contains(&seconds);
        match self {
            Self::Date if is_date => Some(Moment::Date(in_nanos(seconds)? - UNIX_EPOCH)),
            Self::DateTime if is_date => Some(Moment::DateTime(in_nanos(seconds)? - UNIX_EPOCH)),
            Self::Clock if seconds.abs() < 1e12 => Some(Moment::Clock(in_nanos(seconds)?)),
            _ => None,
        }
    }
}

/// By way of the fewest decimal digits, so that a tenth of a second is not 0.099998474.
fn in_nanos(seconds: f64) -> Option<i128> {
    let shortest = number::without_point(&seconds.to_string(), 9);
    shortest.or_else(|| number::without_point(&format!("{seconds:.9}"), 9))
}
