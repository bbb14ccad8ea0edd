//! The standard forms of dates, pages and identifiers.

use super::fields::{Fields, Names};

const MONTHS: &str =
    "january february march april may june july august september october november december";

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Date {
    year: Option<u16>,
    month: Option<u8>,
    day: Option<u8>,
}

impl Date {
    /// The first year, with the fullest month and day that go with it. A field is taken if the
    /// result says all that it does.
    pub fn take(fields: &mut Fields, names: Names) -> Self {
        let dates = Vec::from_iter(fields.values(names).map(Self::of));
        let year = dates.iter().find_map(|date| date.year);
        let fitting = dates.iter().filter(|date| date.year.is_none() || date.year == year);
        let fullest = fitting.rev().max_by_key(|date| (date.month.is_some(), date.day.is_some()));
        let date = Self { year, ..fullest.copied().unwrap_or_default() };
        fields.remove(names, |text| {
            let own = Self::of(text);
            let said = [own.year.is_some(), own.month.is_some(), own.day.is_some()];
            own.year.is_some()
                && [date, Self { day: None, ..date }, Self { year, ..Self::default() }]
                    .contains(&own)
                && words(text).count() == said.iter().filter(|&&part| part).count()
        });
        date
    }

    /// In `4/3/2024` either number may be the month, so it gives only its year.
    fn of(text: &str) -> Self {
        let words = Vec::from_iter(words(text));
        let is_year = |word: &str| word.len() == 4 && is_number(word);
        let year = words.iter().find(|word| is_year(word)).and_then(|word| word.parse().ok());
        let up_to = |most, word: &str| word.parse().ok().filter(|n: &u8| (1..=most).contains(n));
        let (month, day) = match (words.iter().find_map(|word| month(word)), &words[..]) {
            (Some(month), _) => (Some(month), words.iter().find_map(|word| up_to(31, word))),
            (None, [year, month, rest @ ..]) if is_year(year) => {
                (up_to(12, month), rest.first().and_then(|day| up_to(31, day)))
            }
            (None, [month]) => (up_to(12, month), None),
            _ => (None, None),
        };
        Self { year, month, day: month.and(day) }
    }

    pub fn year(self) -> String {
        self.year.map(|year| year.to_string()).unwrap_or_default()
    }

    /// `2025/04/03` or `2025/04`, and blank if there is no month.
    pub fn whole(self) -> String {
        let day = self.day.map(|day| format!("/{day:02}")).unwrap_or_default();
        let whole =
            self.year.zip(self.month).map(|(year, month)| format!("{year}/{month:02}{day}"));
        whole.unwrap_or_default()
    }
}

/// Runs of digits and runs of letters, as in `Jun2023`, less the `00` of an unknown month or day.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    let next = move || {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        let digits = text.chars().next()?.is_ascii_digit();
        let end = text.find(|c: char| !c.is_alphanumeric() || c.is_ascii_digit() != digits);
        let word;
        (word, text) = text.split_at(end.unwrap_or(text.len()));
        Some(word)
    };
    std::iter::from_fn(next).filter(|&word| word != "00")
}

fn month(word: &str) -> Option<u8> {
    let word = word.to_lowercase();
    let is_named = |(name, _): &(&str, u8)| word.len() >= 3 && name.starts_with(&word);
    MONTHS.split(' ').zip(1..).find(is_named).map(|(_, number)| number)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `215-220`, whatever the dash, and also from MEDLINE's `215-20`.
pub(super) fn pages(first: &str, last: &str) -> String {
    let whole = format!("{first}-{last}");
    let parts = whole.split(['-', '‐', '‑', '‒', '–', '—', '−']).map(str::trim);
    let mut parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
    parts.dedup();
    match parts[..] {
        [first, last] if is_number(last) => {
            let left_out = first.split_at_checked(first.len().saturating_sub(last.len()));
            let left_out = left_out.filter(|(_, end)| is_number(end) && *end < last);
            format!("{first}-{}{last}", left_out.map_or("", |(start, _)| start))
        }
        _ => parts.join("-"),
    }
}

/// `10.5555/garden.1`, out of a link or a line such as `doi: 10.5555/garden.1.`.
pub(super) fn doi(text: &str) -> Option<String> {
    let escapes = [("%2F", "/"), ("%2f", "/"), ("%28", "("), ("%29", ")")];
    let text = escapes.iter().fold(text.into(), |text: String, (from, to)| text.replace(from, to));
    let doi = text[text.find("10.")?..].split_whitespace().next()?;
    let (registrant, _) = doi.split_once('/')?;
    registrant.split('.').all(is_number).then(|| doi.trim_end_matches(['.', ',', ';']).into())
}

pub(super) fn pmid(text: &str) -> Option<String> {
    (is_number(text) && text.len() <= 9).then(|| text.into())
}
