//! One or more files, read as a single table of text.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use crate::columns::Places;
use crate::read::{self, Content, Seen};
use crate::{Error, Kind, Layout, ReadOptions, Row, columns, guess, limits};

/// One of the files, or a folder.
#[derive(Debug)]
pub struct Part {
    pub path: PathBuf,
    pub layout: Layout,
    content: Content,
    /// For each of the file's columns, its place in the table.
    places: Vec<usize>,
}

impl Part {
    pub fn rows(&self) -> usize {
        self.content.row_count()
    }
}

#[derive(Debug, Default)]
pub struct Table {
    columns: Vec<String>,
    parts: Vec<Part>,
}

impl Table {
    /// Columns of the same name line up; one that a file lacks is blank in that file's rows.
    /// A file that is named twice, whether itself or through a folder, is read the first time.
    pub fn read(paths: &[PathBuf], options: &ReadOptions) -> Result<Self, Error> {
        let (mut table, mut seen) = (Self::default(), Seen::default());
        for path in paths {
            let (content, layout) = read::path(path, options, &mut seen)?;
            match table.parts.last_mut() {
                Some(last) if content.row_count() == 0 => {
                    last.layout.left_out.extend(layout.left_out)
                }
                _ => table.add(path, (content, layout))?,
            }
        }
        Ok(table)
    }

    pub fn from_bytes(name: &Path, bytes: &[u8], options: &ReadOptions) -> Result<Self, Error> {
        let mut table = Self::default();
        table.add(name, read::bytes(name, bytes.into(), options)?)?;
        Ok(table)
    }

    fn add(&mut self, path: &Path, (content, layout): (Content, Layout)) -> Result<(), Error> {
        let mut free = Places::of(&self.columns);
        let place = |column: &String| {
            free.take(column).unwrap_or_else(|| {
                self.columns.push(column.clone());
                self.columns.len() - 1
            })
        };
        let places = content.columns().iter().map(place).collect();
        self.parts.push(Part { path: path.into(), layout, content, places });
        let (name, rows) = (read::name(path), self.row_count());
        limits::COLUMNS.check(&name, self.columns.len())?;
        limits::ROWS.check(&name, rows)?;
        limits::CELLS.check(&name, rows * self.columns.len())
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

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.typed_rows().map(|(row, _)| row)
    }

    /// Each row with its cells' kinds, or with none if they are all text.
    pub fn typed_rows(&self) -> impl Iterator<Item = (Row<'_>, Vec<Kind>)> {
        let width = self.columns.len();
        self.parts.iter().flat_map(move |part| {
            part.content.rows().map(move |cells| {
                let (mut row, mut kinds) = (vec![Cow::Borrowed(""); width], Vec::new());
                for (column, cell, kind) in cells {
                    row[part.places[column]] = cell;
                    if kind != Kind::Text {
                        kinds.resize(width, Kind::Text);
                        kinds[part.places[column]] = kind;
                    }
                }
                (row, kinds)
            })
        })
    }

    /// The column or columns most likely to hold the documents, leaving out those in `taken`.
    /// None, if no column has words in it.
    pub fn guess_text(&self, taken: &[usize]) -> Vec<usize> {
        guess::text_columns(&self.columns, self.rows(), taken)
    }
}
