//! A new workbook of one sheet, which holds the rows that it is given and nothing else.

mod source;
mod typed;

use std::io;

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use tagalong_messages::{Message, message};

use super::spool::{Cell, Row, Rows};
use super::{no_room, no_temporary_file, original, width};
use crate::panics::caught;
use crate::{Contents, Original, Output};
use source::{Book, Own};

/// In letters, for a column that had none. A date and time to the millisecond just fits.
const WIDTH: f64 = 24.0;
/// Excel repairs a sheet that has more.
const MOST_LINKS: usize = 65_530;

struct Sheet<'a> {
    sheet: &'a mut Worksheet,
    row: u32,
    links: usize,
    lost_links: usize,
}

/// Returns a warning if some links could not be written.
pub(super) fn write(
    output: &mut Output,
    contents: &Contents,
    rows: impl Rows,
) -> io::Result<Option<Message>> {
    let write = || {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet_with_low_memory()?;
        let mut sheet = Sheet { sheet, row: 0, links: 0, lost_links: 0 };
        sheet.header(contents)?;
        sheet.body(contents, rows)?;
        let count = sheet.lost_links;
        book.save_to_writer(output)?;
        Ok((count > 0).then(|| message!("workbook-lost-links", count)))
    };
    // rust_xlsxwriter panics if it cannot write to its temporary file or to the workbook.
    caught(write).ok_or_else(no_room)?.map_err(|error| match error {
        XlsxError::IoError(error) => error,
        XlsxError::ZipError(error) => error.into(),
        XlsxError::TempFileError(_, error) => no_temporary_file(&error),
        other => io::Error::other(other),
    })
}

impl Sheet<'_> {
    /// The first original to have them gives the sheet's name and each column's width.
    fn header(&mut self, contents: &Contents) -> Result<(), XlsxError> {
        let originals = contents.sources.iter().filter_map(|source| original(source, contents));
        let mut widths = vec![None; contents.columns.len()];
        for original in originals.rev() {
            // Other programs allow names that Excel does not.
            self.sheet.set_name(&original.placement.sheet).ok();
            let own = source::widths(original).unwrap_or_default();
            widths.iter_mut().zip(own).for_each(|(width, own)| *width = own.or(*width));
        }
        widths.extend(contents.added.iter().map(|added| Some(width(added) as f64)));
        for ((name, width), column) in contents.names().iter().zip(widths).zip(0..) {
            // A width in a file includes the padding, which one in letters would get again.
            let pixels = (width.unwrap_or(WIDTH) * 7.0).round() as u32;
            self.sheet.set_column_width_pixels(column, pixels)?;
            self.sheet.write_string_with_format(0, column, name, &Format::new().set_bold())?;
        }
        self.sheet.set_freeze_panes(1, 0).map(drop)
    }

    fn body(&mut self, contents: &Contents, rows: impl Rows) -> Result<(), XlsxError> {
        let (mut rows, mut start) = (rows.peekable(), 0);
        for source in &contents.sources {
            let end = start + source.rows;
            let original = original(source, contents);
            let mut book = original.and_then(Book::open);
            let mut cursor = book.as_mut().and_then(Book::cursor).zip(original);
            while let Some(Ok(row)) =
                rows.next_if(|row| row.as_ref().is_ok_and(|row| row.origin < end))
            {
                let own = cursor.as_mut().and_then(|(cursor, Original { placement, .. })| {
                    Some(cursor.row(
                        *placement.rows.get(row.origin.checked_sub(start)?)?,
                        &placement.columns,
                    ))
                });
                self.row(row, own.unwrap_or_default())?;
            }
            start = end;
        }
        rows.try_for_each(|row| self.row(row?, Vec::new()))
    }

    fn row(&mut self, row: Row<'_>, own: Vec<Option<Own>>) -> Result<(), XlsxError> {
        self.row += 1;
        let mut own = own.into_iter();
        for (cell, column) in row.cells.into_iter().zip(0..) {
            match (cell, own.next().flatten()) {
                // A cell whose text has been changed must not bring back its value or its link.
                (Cell::Text(text, _), Some(own)) if own.text == text => {
                    self.restore(column, own)?
                }
                (Cell::Text(text, kind), _) => {
                    typed::write(self.sheet, (self.row, column), &text, kind, None)?
                }
                (Cell::Number(number), _) => {
                    self.sheet.write_number(self.row, column, number)?;
                }
                (Cell::Blank, _) => {}
            }
        }
        Ok(())
    }

    fn restore(&mut self, column: u16, own: Own) -> Result<(), XlsxError> {
        let Own { text, kind, number, mut format, link } = own;
        if let Some(link) = link {
            if self.links < MOST_LINKS
                && self.sheet.write_url(self.row, column, link.set_text(&text)).is_ok()
            {
                (self.links, format) = (self.links + 1, format.set_hyperlink());
            } else {
                self.lost_links += 1;
            }
        }
        match number {
            Some(number) => {
                self.sheet.write_number_with_format(self.row, column, number, &format).map(drop)
            }
            None => typed::write(self.sheet, (self.row, column), &text, kind, Some(format)),
        }
    }
}
