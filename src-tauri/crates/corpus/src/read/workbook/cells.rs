//! A sheet's filled cells, as the text that they show.

use std::collections::BTreeMap;

use calamine::{Data, ExcelDateTime, Reader, Sheets};

use super::Book;
use crate::read::grid::{Cell, Tally};
use crate::{Error, Kind, limits};

/// By row, counted from 0.
pub(super) type Rows = BTreeMap<usize, Vec<Cell>>;

/// An xlsx is read cell by cell, so a stray one far from the rest costs nothing.
pub(super) fn rows(
    file: &str,
    book: &mut Book<'_>,
    sheet: &str,
    most: usize,
) -> Result<Rows, Error> {
    let (mut rows, mut tally) = (Rows::new(), Tally::default());
    let mut keep = |(row, column): (usize, usize), (text, kind): (String, Kind)| {
        limits::COLUMNS.check(file, column + 1)?;
        if !text.is_empty() {
            rows.entry(row).or_default().push(tally.keep(file, column, text, kind)?);
        }
        Ok::<_, Error>(())
    };
    if let Sheets::Xlsx(book) = book {
        let mut cells = book.worksheet_cells_reader(sheet).map_err(|_| Error::broken(file))?;
        for _ in 0..most {
            let next = cells.next_cell_with_style_id().map_err(|_| Error::broken(file))?;
            let Some((cell, style)) = next else { break };
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let (row, column) = cell.get_position();
            let text =
                shown(cell.get_value().clone().into(), format.map_or("", |f| &f.format_code));
            keep((row as usize, column as usize), text)?;
        }
    } else {
        let range = book.worksheet_range(sheet).map_err(|_| Error::broken(file))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells().take(most) {
            keep((top as usize + row, left as usize + column), shown(value.clone(), ""))?;
        }
    }
    Ok(rows)
}

/// A number keeps all its digits whatever its format, and gains the zeros of one such as `000`.
fn shown(value: Data, format: &str) -> (String, Kind) {
    let digits = if format.bytes().all(|byte| byte == b'0') { format.len() } else { 0 };
    match value {
        Data::Float(number) if number.fract() == 0.0 => {
            (format!("{number:0digits$}"), Kind::Number)
        }
        Data::Float(number) => (number.to_string(), Kind::Number),
        Data::Int(number) => (format!("{number:0digits$}"), Kind::Number),
        Data::Bool(truth) => (truth.to_string().to_uppercase(), Kind::Truth),
        Data::DateTime(time) => (moment(time), Kind::Time),
        Data::DateTimeIso(time) => (time.replace("T00:00:00", "").replace('T', " "), Kind::Time),
        Data::String(text) | Data::DurationIso(text) => (text, Kind::Text),
        Data::Error(error) => (error.to_string(), Kind::Text),
        Data::Empty => Default::default(),
    }
}

fn moment(time: ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, milli) = time.to_ymd_hms_milli();
    let fraction = if milli == 0 { String::new() } else { format!(".{milli:03}") };
    if time.is_duration() || time.as_f64() < 1.0 {
        let (sign, seconds) = (
            if time.as_f64() < 0.0 { "-" } else { "" },
            (time.as_f64().abs() * 86_400.0).round() as u64,
        );
        return format!("{sign}{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    match (hour, minute, second, milli) {
        (0, 0, 0, 0) => format!("{year:04}-{month:02}-{day:02}"),
        _ => format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}{fraction}"),
    }
}
