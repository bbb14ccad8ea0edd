//! Works out a delimited file's separator and header from its first records.

use super::records::{Dialect, Quoting, Record, Records};

/// In order of preference where two fit alike: prose has commas far more often than tabs.
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
const SAMPLE: usize = 200;
const MAX_TITLE_ROWS: usize = 20;
/// A column name is seldom longer, unless it is a survey's question.
const SHORT_NAME: usize = 40;

pub(super) fn sample(text: &str, start: usize, dialect: Dialect) -> Vec<Record<'_>> {
    Records::new(text, start, dialect).filter(|record| !record.is_blank()).take(SAMPLE).collect()
}

/// The dialect, and the byte at which the records start: Excel may put a `sep=;` line first.
/// A `plain` file is a table only if it has tabs.
pub(super) fn dialect(text: &str, plain: bool) -> (Dialect, usize) {
    if let [b's', b'e', b'p', b'=', separator, b'\r' | b'\n', ..] = text.as_bytes() {
        return (with_escapes(text, 5, Some(*separator)), 5);
    }
    let mut best = (0.0, None);
    for &separator in if plain { &b"\t"[..] } else { &SEPARATORS } {
        let dialect = Dialect { separator: Some(separator), quoting: Quoting::Doubled };
        let fit = fit(&sample(text, 0, dialect));
        if fit > best.0 {
            best = (fit, Some(separator));
        }
    }
    match best.1 {
        None if plain => (Dialect { separator: None, quoting: Quoting::None }, 0),
        separator => (with_escapes(text, 0, separator), 0),
    }
}

/// Backslashes escape only if that leaves fewer quotation marks unexplained.
fn with_escapes(text: &str, start: usize, separator: Option<u8>) -> Dialect {
    let [plain, escaped] =
        [Quoting::Doubled, Quoting::Backslash].map(|quoting| Dialect { separator, quoting });
    let strays = |dialect| Records::new(text, start, dialect).filter(|r| r.stray_quote).count();
    if text.contains("\\\"") && strays(escaped) < strays(plain) { escaped } else { plain }
}

/// The share of records as wide as the header, or 0 if this separator makes no table.
fn fit(records: &[Record<'_>]) -> f64 {
    let titles = title_rows(records);
    let Some(header) = records.get(titles).filter(|header| header.cells.len() > 1) else {
        return 0.0;
    };
    let rows = &records[titles..];
    let regular = rows.iter().filter(|r| r.cells.len() == header.cells.len()).count();
    let share = regular as f64 / rows.len() as f64;
    // Under a first line with no separator, these may be sentences in a single column.
    if records[0].cells.len() == 1 {
        let prose = header.cells[1].starts_with(' ') && rows.len() < 10;
        if prose || share < 0.9 || rows.len() < 2 {
            return 0.0;
        }
    }
    let strays = rows.iter().filter(|record| record.stray_quote).count();
    share - 0.5 * strays as f64 / rows.len() as f64
}

/// The number of records above the header: sparse ones, followed by a full row of names.
pub(super) fn title_rows(records: &[Record<'_>]) -> usize {
    let mut reaches: Vec<usize> = records.iter().map(Record::reach).collect();
    reaches.sort_unstable();
    let Some(&width) = reaches.get(reaches.len() / 2) else { return 0 };
    let is_title = |record: &&Record<'_>| {
        record.reach() < width && (record.filled() == 1 || record.filled() < width - 1)
    };
    let titles = records.iter().take(MAX_TITLE_ROWS).take_while(is_title).count();
    let names = |record: &Record<'_>| {
        let is_name = |cell: &str| cell.chars().count() <= SHORT_NAME || cell.contains('?');
        record.cells.iter().all(|cell| is_name(cell) && !is_number(cell))
    };
    if records.len() > titles + 1 && names(&records[titles]) { titles } else { 0 }
}

/// Whether the first record is a document like the rest: it starts a column of numbers, or one
/// of its cells keeps coming back below, as a label does.
pub(super) fn lacks_header(records: &[Record<'_>]) -> bool {
    let Some((first, rest)) = records.split_first().filter(|(_, rest)| !rest.is_empty()) else {
        return false;
    };
    let numbered = records.iter().all(|record| is_number(&record.cells[0]));
    let recurs = |(column, cell): (usize, &std::borrow::Cow<'_, str>)| {
        let same = |r: &&Record<'_>| r.cells.get(column) == Some(cell) && r.cells != first.cells;
        !cell.trim().is_empty() && rest.iter().filter(same).count() >= 2
    };
    // A tick-box question's column repeats its name too, but is otherwise blank.
    let never_blank =
        |column: usize| rest.iter().all(|r| r.cells.get(column).is_some_and(|c| !c.is_empty()));
    numbered || first.cells.iter().enumerate().any(|cell| recurs(cell) && never_blank(cell.0))
}

/// Qualtrics follows the column names with a row of questions and a row of import ids.
pub(super) fn extra_header_rows(below_header: &[Record<'_>]) -> usize {
    let is_ids = |record: &Record<'_>| record.cells[0].starts_with("{\"ImportId\"");
    below_header.iter().take(2).position(is_ids).map_or(0, |last| last + 1)
}

fn is_number(cell: &str) -> bool {
    let cell = cell.trim();
    cell.parse::<f64>().is_ok() && cell.contains(|c: char| c.is_ascii_digit())
}
