//! A column of dates, as weeks, months, quarters or years.

use jiff::civil::Date;
use jiff::fmt::strtime::BrokenDownTime;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;

/// A time may follow. Dots and hyphens between numbers are read as slashes.
const FORMS: [&str; 13] = [
    "%Y/%m/%d",
    "%d/%m/%Y",
    "%m/%d/%Y",
    "%d/%m/%y",
    "%m/%d/%y",
    "%Y/%m",
    "%d %B %Y",
    "%d %b %Y",
    "%d/%b/%Y",
    "%d/%b/%y",
    "%B %d, %Y",
    "%b %d, %Y",
    "%B %Y",
];
/// The share of a column's values that must be dates. The rest count as blanks.
const MOSTLY: f64 = 0.9;
/// The forms are tried on about this many.
const SAMPLE: usize = 300;

/// Saved as JSON, so it is part of the file format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Period {
    Week,
    Month,
    Quarter,
    Year,
}

impl Period {
    /// The place in time of the one that a day is in, and its name. Weeks are ISO 8601's.
    pub(super) fn of(self, day: Date) -> (i32, String) {
        let (year, month) = (i32::from(day.year()), i32::from(day.month()));
        match self {
            Self::Week => {
                let since_monday =
                    day.duration_since(Date::constant(1, 1, 1)).as_hours() / (7 * 24);
                (since_monday as i32, day.strftime("%G-W%V").to_string())
            }
            Self::Month => (12 * year + month, day.strftime("%Y-%m").to_string()),
            Self::Quarter => (4 * year + (month - 1) / 3, format!("{year}-Q{}", (month + 2) / 3)),
            Self::Year => (year, year.to_string()),
        }
    }
}

fn read(form: &str, cell: &str) -> Option<Date> {
    let cell = cell.replace(['.', '-'], "/");
    let (mut found, used) = BrokenDownTime::parse_prefix(form, &cell).ok()?;
    found.set_day(found.day().or(Some(1))).ok()?;
    let ends = cell.as_bytes().get(used).is_none_or(|next| b" T,".contains(next));
    found.to_date().ok().filter(|day| ends && (1800..2200).contains(&day.year()))
}

fn filled(values: &[String]) -> impl Iterator<Item = &String> + Clone {
    values.iter().filter(|cell| !cell.is_empty())
}

/// Those that read any of a sample of the values, if most of it is read by one or another.
fn forms_of(values: &[String]) -> Vec<&'static str> {
    let sample = filled(values).step_by(values.len().div_ceil(SAMPLE).max(1));
    let forms = Vec::from_iter(
        FORMS.into_iter().filter(|form| sample.clone().any(|cell| read(form, cell).is_some())),
    );
    let dates =
        sample.clone().filter(|cell| forms.iter().any(|form| read(form, cell).is_some())).count();
    if dates as f64 >= MOSTLY * sample.count() as f64 { forms } else { Vec::new() }
}

pub(super) fn may_be_dates(values: &[String]) -> bool {
    !forms_of(values).is_empty()
}

/// For each of a column's values. Whether the day or the month comes first is settled by the whole column.
pub(super) fn dates(column: &str, values: &[String]) -> Result<Vec<Option<Date>>, Error> {
    let forms = forms_of(values);
    let without = |other: &str| {
        let own = |cell: &String| {
            forms.iter().filter(|form| !form.starts_with(other)).find_map(|form| read(form, cell))
        };
        Vec::from_iter(values.iter().map(own))
    };
    let (day_first, month_first) = (without("%m/%d"), without("%d/%m"));
    let proves = |ours: &[Option<Date>], other: &[Option<Date>]| {
        ours.iter().zip(other).any(|(a, b)| a.is_some() && b.is_none())
    };
    let differing = day_first.iter().zip(&month_first).position(|(a, b)| a != b);
    match (proves(&day_first, &month_first), proves(&month_first, &day_first), differing) {
        _ if forms.is_empty() => Err(Error::NotDates { column: column.into() }),
        (true, false, _) | (_, _, None) => Ok(day_first),
        (false, true, _) => Ok(month_first),
        (_, _, Some(at)) => {
            Err(Error::AmbiguousDates { column: column.into(), value: values[at].clone() })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn days(values: &[&str]) -> Result<Vec<String>, Error> {
        let found = dates("when", &Vec::from_iter(values.iter().map(|&cell| cell.into())))?;
        Ok(found
            .into_iter()
            .map(|day| day.map(|day| day.to_string()).unwrap_or_default())
            .collect())
    }

    #[test]
    fn dates_are_read_as_people_write_them() {
        for values in [
            ["2025-04-03", "2025-01-31T09:30:00Z", ""],
            ["3/4/2025 14:00", "31/01/2025", ""],
            ["4/3/25", "1/31/25 9:00 AM", ""],
            ["03.04.2025", "31.01.2025", ""],
            ["3 April 2025", "Jan 31, 2025", ""],
            ["03-Apr-25", "2025/01/31", ""],
        ] {
            assert_eq!(days(&values).unwrap(), ["2025-04-03", "2025-01-31", ""], "{values:?}");
        }
    }

    #[test]
    fn a_column_that_could_be_read_both_ways_is_refused_and_so_are_numbers() {
        for values in [["03/04/2025", "05/06/2025"], ["31/01/2025", "01/31/2025"]] {
            assert!(matches!(days(&values), Err(Error::AmbiguousDates { .. })));
        }
        assert!(matches!(days(&["1.5", "2025", "12-3"]), Err(Error::NotDates { .. })));
    }

    #[test]
    fn a_week_runs_from_monday_across_the_new_year() {
        let [sunday, monday, next] = [(2024, 12, 29), (2024, 12, 30), (2025, 1, 5)]
            .map(|(y, m, d)| Period::Week.of(Date::constant(y, m, d)));
        assert!(monday == next && monday == (sunday.0 + 1, "2025-W01".into()));
    }
}
