//! Works out a delimited file's separator and quoting from its first records.

use super::records::{Dialect, Quoting, Records};
use crate::Separator;
use crate::read::header::{Record, SAMPLE, title_rows};

/// In order of preference where two fit alike: prose has commas far more often than tabs.
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];

fn sample(text: &str, start: usize, dialect: Dialect) -> Vec<Record<'_>> {
    Records::new(text, start, dialect).filter(|record| !record.is_blank()).take(SAMPLE).collect()
}

/// The dialect, and the byte at which the records start: Excel may put a `sep=;` line first.
/// A `plain` file is a table only if it has tabs.
pub(super) fn dialect(text: &str, plain: bool, chosen: Option<Separator>) -> (Dialect, usize) {
    if let [b's', b'e', b'p', b'=', separator, b'\r' | b'\n', ..] = text.as_bytes() {
        let separator = chosen.map_or(Some(*separator), Separator::byte);
        let start = if text[5..].starts_with("\r\n") { 7 } else { 6 };
        return (with_quoting(text, start, separator), start);
    }
    match chosen.map(Separator::byte) {
        Some(None) if plain => return (Dialect { separator: None, quoting: Quoting::None }, 0),
        Some(separator) => return (with_quoting(text, 0, separator), 0),
        None => {}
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
        separator => (with_quoting(text, 0, separator), 0),
    }
}

/// Backslashes escape only if that leaves fewer quotation marks unexplained.
fn with_quoting(text: &str, start: usize, separator: Option<u8>) -> Dialect {
    let [plain, escaped] =
        [Quoting::Doubled, Quoting::Backslash].map(|quoting| Dialect { separator, quoting });
    let strays = |dialect| Records::new(text, start, dialect).filter(|r| r.stray_quote).count();
    if matches!(separator, Some(b'\t' | b'|')) && marks_join_cells(text, start, plain) {
        Dialect { separator, quoting: Quoting::None }
    } else if text.contains("\\\"") && strays(escaped) < strays(plain) {
        escaped
    } else {
        plain
    }
}

/// Much TSV is never quoted, and two marks that happen to pair up would swallow all between them.
/// That is so if every line that they enclose is a whole row as it stands, and nothing in the file
/// needed its marks. Prose has too many commas for the same to be evidence in CSV.
fn marks_join_cells(text: &str, start: usize, quoted: Dialect) -> bool {
    let (Some(separator), true) = (quoted.separator, text.contains('"')) else { return false };
    let bare = Dialect { quoting: Quoting::None, ..quoted };
    let first = sample(text, start, bare);
    let width = first.get(title_rows(&first)).map_or(0, |header| header.cells.len());
    let (mut records, mut joins) = (Records::new(text, start, quoted).peekable(), false);
    while let Some(record) = records.next() {
        let own = &text[record.start..records.peek().map_or(text.len(), |next| next.start)];
        if record.cells.iter().any(|cell| cell.contains([char::from(separator), '\n', '\r'])) {
            // Spreadsheets end a row in one way, and a line within a cell in another.
            let ends_differ =
                own.ends_with("\r\n") && own.matches('\n').count() > own.matches("\r\n").count();
            let is_row = |line: &Record<'_>| line.cells.len() >= width && line.reach() <= width;
            let lines = Vec::from_iter(Records::new(own, 0, bare).filter(|line| !line.is_blank()));
            let swallows = lines.len() > 1 || record.cells.len() < width;
            if ends_differ || own.contains("\"\"") || !swallows || !lines.iter().all(is_row) {
                return false;
            }
            joins = true;
        }
    }
    joins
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
