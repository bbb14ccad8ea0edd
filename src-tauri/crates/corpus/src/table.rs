//! One or more files, read as a single table of text.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use crate::decode::decode;
use crate::delimited::Delimited;
use crate::{Error, columns, guess};

/// A cell for each of the table's columns.
pub type Row<'a> = Vec<Cow<'a, str>>;

/// What the person may say about how a file is to be read. `None` leaves it to the reader.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    /// A WHATWG name.
    pub encoding: Option<String>,
    /// Whether the first row names the columns.
    pub header: Option<bool>,
}

/// One of the files.
#[derive(Debug)]
pub struct Part {
    pub path: PathBuf,
    file: Delimited,
    /// For each of the file's columns, its place in the table.
    places: Vec<usize>,
}

impl Part {
    pub fn rows(&self) -> usize {
        self.file.rows
    }

    /// Title rows, blank rows, and header rows beyond the first.
    pub fn skipped(&self) -> usize {
        self.file.skipped
    }

    pub fn has_header(&self) -> bool {
        self.file.has_header()
    }

    /// In plain words; `None` for a single column.
    pub fn separator(&self) -> Option<&'static str> {
        self.file.separator()
    }
}

#[derive(Debug, Default)]
pub struct Table {
    columns: Vec<String>,
    parts: Vec<Part>,
}

impl Table {
    /// Columns of the same name line up; one that a file lacks is blank in that file's rows.
    pub fn read(paths: &[PathBuf], reading: &Reading) -> Result<Self, Error> {
        let mut table = Self::default();
        for path in paths {
            let unreadable = |source| Error::Read { file: path.display().to_string(), source };
            table.add(path, &std::fs::read(path).map_err(unreadable)?, reading)?;
        }
        Ok(table)
    }

    pub fn from_bytes(name: &Path, bytes: &[u8], reading: &Reading) -> Result<Self, Error> {
        let mut table = Self::default();
        table.add(name, bytes, reading)?;
        Ok(table)
    }

    fn add(&mut self, path: &Path, bytes: &[u8], reading: &Reading) -> Result<(), Error> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if let Some(kind) = other_format(&extension, bytes) {
            return Err(Error::Unsupported { file: name.into(), kind });
        }
        let text = decode(&name, bytes, reading.encoding.as_deref())?;
        let file = Delimited::read(&name, text, extension == "txt", reading.header)?;
        let (known, mut places) = (self.columns.len(), Vec::new());
        for column in &file.columns {
            let shared = columns::position(&self.columns[..known], column);
            places.push(shared.filter(|place| !places.contains(place)).unwrap_or_else(|| {
                self.columns.push(column.clone());
                self.columns.len() - 1
            }));
        }
        self.parts.push(Part { path: path.into(), file, places });
        Ok(())
    }

    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// Finds a column regardless of case and surrounding space.
    pub fn column(&self, name: &str) -> Result<usize, Error> {
        columns::position(&self.columns, name)
            .ok_or_else(|| Error::NoSuchColumn { name: name.into(), columns: self.columns.clone() })
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn row_count(&self) -> usize {
        self.parts.iter().map(Part::rows).sum()
    }

    /// Parsed afresh as they are asked for, so the cells are never all in memory.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.parts.iter().flat_map(move |part| {
            part.file.rows().map(move |cells| {
                let mut row = vec![Cow::Borrowed(""); self.columns.len()];
                cells.into_iter().zip(&part.places).for_each(|(cell, &place)| row[place] = cell);
                row
            })
        })
    }

    /// The column or columns most likely to hold the documents, leaving out those in `taken`.
    /// None, if no column has words in it.
    pub fn guess_text(&self, taken: &[usize]) -> Vec<usize> {
        guess::text_columns(self, taken)
    }
}

/// Files that people will try, and that would otherwise be refused for their encoding or be
/// misread as a table.
fn other_format(extension: &str, bytes: &[u8]) -> Option<&'static str> {
    match (extension, bytes) {
        (_, [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..]) => {
            Some("a workbook, an Office document or an archive")
        }
        (_, [b'%', b'P', b'D', b'F', ..]) => Some("a PDF"),
        (_, bytes) if bytes.starts_with(b"SQLite format") => Some("a database"),
        ("json" | "jsonl" | "ndjson", _) => Some("a JSON file"),
        ("ris" | "nbib", _) => Some("a bibliography"),
        _ => None,
    }
}
