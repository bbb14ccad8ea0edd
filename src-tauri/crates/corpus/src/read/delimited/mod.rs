//! CSV, TSV and their relatives, as people really save and type them.

mod records;
mod sniff;

use std::borrow::Cow;

use tagalong_messages::{Message, message};

use super::header::{Header, Record, SAMPLE};
use crate::{Error, FileKind, Layout, ReadOptions, Row, Separator, Variable, columns, limits};
use records::{Dialect, Records, line_at};

/// A file whose every record has been checked, so that reading its rows again cannot fail.
#[derive(Debug)]
pub(crate) struct Delimited {
    text: String,
    dialect: Dialect,
    /// The byte at which the documents start.
    body: usize,
    /// The header as written, if there is one. Joined files repeat it further down.
    header: Option<Vec<String>>,
    pub columns: Vec<String>,
    pub variables: Vec<Variable>,
    pub rows: usize,
    skipped: usize,
}

impl Delimited {
    /// A `plain` file is a table only if it has tabs; otherwise each line is a document.
    pub fn read(
        file: &str,
        text: String,
        plain: bool,
        options: &ReadOptions,
    ) -> Result<(Self, Layout), Error> {
        let (dialect, start) = sniff::dialect(&text, plain, options.separator);
        let records = Records::new(&text, start, dialect)
            .skip(options.header_row.unwrap_or(0).saturating_sub(1));
        let sample = Vec::from_iter(records.filter(|record| !record.is_blank()).take(SAMPLE));
        let lines = plain && dialect.separator.is_none();
        let Header { row, written: header, names, variables, body } =
            Header::find(file, &sample, options.header_row, lines)?;
        let (skipped, body) = (sample[body].number - 1 - usize::from(row > 0), sample[body].start);

        limits::COLUMNS.check(file, names.len())?;
        names.iter().try_for_each(|name| limits::CELL.check(file, name.len()))?;
        let mut table =
            Self { text, dialect, body, header, columns: Vec::new(), variables, rows: 0, skipped };
        let reach = table.check(file, names.len())?;
        if table.rows == 0 {
            return Err(Error::no_documents(file, message!("file-is-only-header")));
        }

        let mut names = Vec::from_iter(names.iter().map(String::as_str));
        // Spreadsheets pad rows with separators for columns that were once formatted.
        while names.len() > reach && names.last().is_some_and(|name| name.trim().is_empty()) {
            names.pop();
        }
        table.columns = columns::distinct(&names);
        let separator = Separator::ALL.into_iter().find(|known| known.byte() == dialect.separator);
        let format = if lines { FileKind::PlainText } else { FileKind::Table };
        let layout = Layout {
            format,
            has_encoding: true,
            separator,
            header_row: Some(row),
            skipped: table.skipped,
            ..Layout::default()
        };
        Ok((table, layout))
    }

    /// Counts the rows and refuses any that cannot be read in just one way. Returns the number
    /// of columns in use.
    fn check(&mut self, file: &str, width: usize) -> Result<usize, Error> {
        let (mut rows, mut skipped, mut reach) = (0, 0, 0);
        let mut stray_above = None;
        for record in Records::new(&self.text, self.body, self.dialect) {
            if !self.is_document(&record) {
                skipped += 1;
                continue;
            }
            limits::ROWS.check(file, rows + 1)?;
            record.cells.iter().try_for_each(|cell| limits::CELL.check(file, cell.len()))?;
            let line = |at| line_at(&self.text, at);
            let stray = record.stray_quote.then_some(record.start);
            if let Some(at) = stray
                .or(stray_above)
                .filter(|_| record.cells.len() < width || record.reach() > width)
            {
                return Err(Error::UnclosedQuote { file: file.into(), line: line(at) });
            }
            if record.reach() > width {
                return Err(Error::TooManyCells {
                    file: file.into(),
                    line: line(record.start),
                    found: record.reach(),
                    columns: width,
                    separator: self.separator(),
                });
            }
            (rows, reach, stray_above) = (rows + 1, reach.max(record.reach()), stray);
        }
        (self.rows, self.skipped) = (rows, self.skipped + skipped);
        Ok(reach)
    }

    fn is_document(&self, record: &Record<'_>) -> bool {
        // In a single column, a document may well be the same word as the header.
        let repeats = |header: &Vec<String>| header.len() > 1 && record.cells == *header;
        !record.is_blank() && !self.header.as_ref().is_some_and(repeats)
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let records = Records::new(&self.text, self.body, self.dialect);
        records.filter(|record| self.is_document(record)).map(|mut record| {
            record.cells.resize(self.columns.len(), Cow::Borrowed(""));
            record.cells
        })
    }

    fn separator(&self) -> Message {
        match self.dialect.separator {
            Some(b',') => message!("cells-by-commas"),
            Some(b';') => message!("cells-by-semicolons"),
            Some(b'\t') => message!("cells-by-tabs"),
            Some(b'|') => message!("cells-by-bars"),
            _ => message!("cells-by-own-separator"),
        }
    }
}
