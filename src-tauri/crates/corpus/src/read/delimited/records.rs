//! Splits delimited text into records.
//!
//! The csv crate, which writes our exports, is not used here because it never reports a fault in
//! quoting: it reads `"Fast" delivery` without the marks, and lets a mark that does not close
//! swallow the rest of the file. Here a cell is quoted only if its marks really enclose it.

use std::borrow::Cow;

use crate::limits;
use crate::read::header::Record;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Dialect {
    /// `None` for a single column, in which commas are only commas.
    pub separator: Option<u8>,
    pub quoting: Quoting,
}

/// How a quotation mark is written inside a quoted cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quoting {
    Doubled,
    /// Doubled or after a backslash, as in database exports.
    Backslash,
    /// Nothing is quoted: in plain text, a mark is only a mark.
    None,
}

pub(crate) struct Records<'a> {
    text: &'a str,
    at: usize,
    read: usize,
    dialect: Dialect,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, at: usize, dialect: Dialect) -> Self {
        Self { text, at, read: 0, dialect }
    }

    fn byte(&self, at: usize) -> Option<u8> {
        self.text.as_bytes().get(at).copied()
    }

    fn ends_cell(&self, at: usize) -> bool {
        let byte = self.byte(at);
        matches!(byte, None | Some(b'\n' | b'\r')) || byte == self.dialect.separator
    }

    fn past_spaces(&self, at: usize) -> usize {
        at + self.text.as_bytes()[at..].iter().take_while(|&&byte| byte == b' ').count()
    }

    /// The cell that the mark at `open` encloses, and where it ends; `None` if it encloses none.
    fn quoted(&self, open: usize) -> Option<(Cow<'a, str>, usize)> {
        let (mut cell, mut from, mut at) = (Cow::Borrowed(""), open + 1, open + 1);
        loop {
            match (self.byte(at)?, self.byte(at + 1)) {
                (b'"', Some(b'"')) => {}
                (b'\\', Some(b'"' | b'\\')) if self.dialect.quoting == Quoting::Backslash => {}
                (b'"', _) => {
                    cell += &self.text[from..at];
                    let end = self.past_spaces(at + 1);
                    return self.ends_cell(end).then_some((cell, end));
                }
                _ => {
                    at += 1;
                    continue;
                }
            }
            // An escape: drop its first character and keep the second.
            cell += &self.text[from..at];
            (from, at) = (at + 1, at + 2);
        }
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        self.byte(self.at)?;
        self.read += 1;
        let mut record =
            Record { number: self.read, start: self.at, cells: Vec::new(), stray_quote: false };
        loop {
            let open = self.past_spaces(self.at);
            let marked = self.dialect.quoting != Quoting::None && self.byte(open) == Some(b'"');
            let (cell, end) = marked.then(|| self.quoted(open)).flatten().unwrap_or_else(|| {
                record.stray_quote |= marked;
                let end = (self.at..).find(|&at| self.ends_cell(at)).unwrap_or(self.text.len());
                (Cow::Borrowed(&self.text[self.at..end]), end)
            });
            // One over the limit is enough to refuse it by.
            if record.cells.len() <= limits::COLUMNS.most {
                record.cells.push(cell);
            }
            self.at = end + 1;
            match self.byte(end) {
                Some(b'\r') if self.byte(self.at) == Some(b'\n') => self.at += 1,
                None | Some(b'\r' | b'\n') => {}
                Some(_) => continue,
            }
            return Some(record);
        }
    }
}

/// The line, counted from 1, on which a byte lies.
pub(crate) fn line_at(text: &str, at: usize) -> usize {
    let before = &text[..at];
    1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
}
