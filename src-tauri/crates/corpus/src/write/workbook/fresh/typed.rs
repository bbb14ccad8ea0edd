//! Writes a cell's text as the number, time or truth that it was, unless Excel would then show
//! something else.

use rust_xlsxwriter::{ExcelDateTime, Format, Worksheet, XlsxError};

use crate::Kind;

/// Excel keeps only this many digits of a number.
const DIGITS: usize = 15;

/// Without a `format` of its own, it gets one that shows the text.
pub(super) fn write(
    sheet: &mut Worksheet,
    (row, column): (u32, u16),
    text: &str,
    kind: Kind,
    format: Option<Format>,
) -> Result<(), XlsxError> {
    let value = match kind {
        Kind::Number => number(text),
        Kind::Time => time(text),
        Kind::Text | Kind::Truth => None,
    };
    let code = value.as_ref().map(|(_, code)| code).filter(|code| !code.is_empty());
    let format = format.or_else(|| code.map(|code| Format::new().set_num_format(code)));
    match (value, &format) {
        (Some((number, _)), Some(format)) => sheet.write_with_format(row, column, number, format),
        (Some((number, _)), None) => sheet.write(row, column, number),
        (None, _) if kind == Kind::Truth => sheet.write_boolean(row, column, text == "TRUE"),
        (None, Some(format)) => sheet.write_string_with_format(row, column, text, format),
        (None, None) => sheet.write_string(row, column, text),
    }
    .map(drop)
}

fn number(text: &str) -> Option<(f64, String)> {
    let number = text.parse::<f64>().ok().filter(|number| number.is_finite())?;
    let digits = text.trim_start_matches('-');
    // Without a format, Excel drops leading zeros and shows a long id as 1.2E+11.
    let zeros = match digits.len() {
        _ if !digits.bytes().all(|byte| byte.is_ascii_digit()) => 0,
        length if length > DIGITS => return None,
        length if length > 1 && digits.starts_with('0') => length,
        length => usize::from(length > 10),
    };
    Some((number, "0".repeat(zeros)))
}

/// In days. Excel has no negative times, no dates before 1900, and nothing finer than milliseconds.
fn time(text: &str) -> Option<(f64, String)> {
    let date = |text: &str| {
        let is_date = text.len() == "yyyy-mm-dd".len();
        Some(ExcelDateTime::parse_from_str(text).ok().filter(|_| is_date)?.to_excel())
    };
    let (days, clock, code) = match text.split_once(' ') {
        Some((day, clock)) => (date(day)?, clock, "yyyy-mm-dd hh:mm:ss"),
        None if text.contains(':') => (0.0, text, "[hh]:mm:ss"),
        None => return Some((date(text)?, "yyyy-mm-dd".into())),
    };
    let (clock, part) = clock.split_once('.').unwrap_or((clock, ""));
    let [hours, minutes, seconds] = Vec::from_iter(clock.split(':'))[..] else { return None };
    let whole = |digits: &str| digits.parse::<u32>().ok().map(f64::from);
    let seconds = whole(hours)? * 3600.0 + whole(minutes)? * 60.0 + whole(seconds)?;
    let millis = whole(&format!("{part:0<3}")).filter(|_| part.len() <= 3)?;
    let decimals = if part.is_empty() { "" } else { ".000" };
    Some((days + (seconds + millis / 1000.0) / 86_400.0, format!("{code}{decimals}")))
}
