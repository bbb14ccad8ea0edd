//! CSV, TSV and their relatives, as people really save and type them.

mod records;
mod sniff;

use std::borrow::Cow;

use crate::{Error, Row, columns};
use records::{Dialect, Record, Records, line_at};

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
    pub rows: usize,
    /// Title rows, blank rows, and header rows beyond the first.
    pub skipped: usize,
}

impl Delimited {
    /// A `plain` file is a table only if it has tabs; otherwise each line is a document.
    pub fn read(
        file: &str,
        text: String,
        plain: bool,
        header: Option<bool>,
    ) -> Result<Self, Error> {
        let empty = |why| Error::NoDocuments { file: file.into(), why };
        let (dialect, start) = sniff::dialect(&text, plain);
        let sample = sniff::sample(&text, start, dialect);
        let titles = if header == Some(false) { 0 } else { sniff::title_rows(&sample) };
        let sample = &sample[titles..];
        let first = sample.first().ok_or_else(|| empty("it is empty"))?;
        let lines = plain && dialect.separator.is_none();
        let has_header = header.unwrap_or_else(|| !lines && !sniff::lacks_header(sample));
        let header_rows = if has_header { 1 + sniff::extra_header_rows(&sample[1..]) } else { 0 };
        let body = sample.get(header_rows).ok_or_else(|| empty("there is only a header"))?.start;

        let width = if has_header { first.cells.len() } else { widest(sample) };
        let header = has_header.then(|| first.cells.iter().map(|cell| cell.to_string()).collect());
        let above = Records::new(&text, start, dialect).take_while(|r| r.start < body).count();
        let skipped = above - usize::from(has_header) - usize::from(start > 0);
        let mut table = Self { text, dialect, body, header, columns: Vec::new(), rows: 0, skipped };
        let reach = table.check(file, width)?;
        if table.rows == 0 {
            return Err(empty("there is only a header"));
        }

        let mut names: Vec<&str> = match &table.header {
            Some(header) => header.iter().map(String::as_str).collect(),
            None if width == 1 => vec!["text"],
            None => vec![""; width],
        };
        // Spreadsheets pad rows with separators for columns that were once formatted.
        while names.len() > reach && names.last().is_some_and(|name| name.trim().is_empty()) {
            names.pop();
        }
        table.columns = columns::distinct(&names);
        Ok(table)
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
                    separator: self.separator().unwrap_or_default(),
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

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub fn separator(&self) -> Option<&'static str> {
        self.dialect.separator.map(|separator| match separator {
            b',' => "commas",
            b';' => "semicolons",
            b'\t' => "tabs",
            b'|' => "vertical bars",
            _ => "the file's own separator",
        })
    }
}

fn widest(records: &[Record<'_>]) -> usize {
    records.iter().map(|record| record.cells.len()).max().unwrap_or(0)
}
