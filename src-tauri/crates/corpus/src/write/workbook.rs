//! Writes an xlsx a row at a time. Text is only ever written as text, never as a formula.

use std::io;

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};
use tagalong_messages::{io_reason, message};

use super::Value;
use crate::panics::caught;
use crate::{Kind, Output};

/// Excel keeps only this many digits of a number.
const DIGITS: usize = 15;

pub(super) struct Sheet {
    book: Workbook,
    row: u32,
}

impl Sheet {
    pub fn new() -> io::Result<Self> {
        let mut book = Workbook::new();
        spooled(|| book.add_worksheet_with_low_memory()?.set_freeze_panes(1, 0).map(drop))?;
        Ok(Self { book, row: 0 })
    }

    pub fn row(&mut self, values: &[Value<'_>]) -> io::Result<()> {
        spooled(|| self.write_row(values))
    }

    fn write_row(&mut self, values: &[Value<'_>]) -> Result<(), XlsxError> {
        let (sheet, row) = (self.book.worksheet_from_index(0)?, self.row);
        for (&value, column) in values.iter().zip(0..) {
            match value {
                Value::Text(name) if row == 0 => sheet
                    .set_column_width(column, 20)?
                    .write_string_with_format(row, column, name, &Format::new().set_bold())?,
                Value::Text(text) => sheet.write_string(row, column, text)?,
                Value::Cell(text, kind) => write_cell(sheet, (row, column), text, kind)?,
                Value::Number(number) => sheet.write_number(row, column, number)?,
                Value::Whole(number) => sheet.write_number(row, column, number as f64)?,
                Value::Missing => sheet,
            };
        }
        self.row += 1;
        Ok(())
    }

    pub fn finish(mut self, mut output: Output) -> io::Result<Output> {
        spooled(|| self.book.save_to_writer(&mut output)).map(|()| output)
    }
}

/// rust_xlsxwriter keeps the rows in a temporary file, and panics if it cannot write to that or
/// to the workbook.
fn spooled(write: impl FnOnce() -> Result<(), XlsxError>) -> io::Result<()> {
    let no_room = || io::Error::other(message!("no-room-for-workbook"));
    caught(write).ok_or_else(no_room)?.map_err(|error| match error {
        XlsxError::IoError(error) => error,
        XlsxError::ZipError(error) => error.into(),
        XlsxError::TempFileError(_, error) => {
            io::Error::other(message!("temporary-folder-unusable", reason = io_reason(&error)))
        }
        other => io::Error::other(other),
    })
}

/// As what it was, unless Excel would then show something else.
fn write_cell<'a>(
    sheet: &'a mut Worksheet,
    (row, column): (u32, u16),
    text: &str,
    kind: Kind,
) -> Result<&'a mut Worksheet, XlsxError> {
    let formatted = |code: &str| Format::new().set_num_format(code);
    let is_whole = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    match kind {
        Kind::Number
            if let Ok(number) = text.parse::<f64>()
                && number.is_finite()
                && !(is_whole && text.len() > DIGITS) =>
        {
            // Without a format, Excel drops leading zeros and shows a long id as 1.2E+11.
            if is_whole && (text.len() > 10 || (text.starts_with('0') && text.len() > 1)) {
                let zeros = if text.starts_with('0') { text.len() } else { 1 };
                sheet.write_number_with_format(row, column, number, &formatted(&"0".repeat(zeros)))
            } else {
                sheet.write_number(row, column, number)
            }
        }
        Kind::Truth => sheet.write_boolean(row, column, text == "TRUE"),
        Kind::Time if let Ok(time) = ExcelDateTime::parse_from_str(text) => {
            let code = match (text.contains('-'), text.contains(':')) {
                (true, true) => "yyyy-mm-dd hh:mm:ss",
                (true, false) => "yyyy-mm-dd",
                (false, _) => "[hh]:mm:ss",
            };
            sheet.write_datetime_with_format(row, column, time, &formatted(code))
        }
        _ => sheet.write_string(row, column, text),
    }
}
