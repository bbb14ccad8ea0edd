//! The corpus. Rows count from 0 in this crate's interface and from 1 in the file.

use std::ops::Range;
use std::path::PathBuf;

use crate::file::json;
use crate::{ClassId, Error, Project};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Columns {
    pub names: Vec<String>,
    /// The columns that make up a document's text, in reading order.
    pub text: Vec<usize>,
}

/// What is known of a row without reading its cells.
#[derive(Debug, Clone)]
pub struct RowKey {
    pub document: Option<u32>,
    pub answer: Option<Vec<ClassId>>,
}

impl Project {
    pub fn columns(&self) -> Result<Columns, Error> {
        let columns: Vec<(String, Option<i64>)> =
            self.select("SELECT name, text_order FROM columns ORDER BY id", (), |row| {
                row.try_into()
            })?;
        let mut text: Vec<usize> = (0..columns.len()).filter(|&c| columns[c].1.is_some()).collect();
        text.sort_by_key(|&column| columns[column].1);
        Ok(Columns { names: columns.into_iter().map(|(name, _)| name).collect(), text })
    }

    /// The files that the rows came from.
    pub fn sources(&self) -> Result<Vec<PathBuf>, Error> {
        self.select("SELECT path FROM sources ORDER BY id", (), |row| {
            row.get(0).map(|p: String| p.into())
        })
    }

    pub fn row_keys(&self) -> Result<Vec<RowKey>, Error> {
        self.select("SELECT document, ifnull(answers, 'null') FROM rows ORDER BY id", (), |row| {
            Ok(RowKey { document: row.get(0)?, answer: json(row, 1)? })
        })
    }

    /// For each of these rows, the letters of its cells' kinds. Empty if they are all text.
    pub fn kinds(&self, rows: Range<usize>) -> Result<Vec<String>, Error> {
        let sql = "SELECT ifnull(kinds, '') FROM rows WHERE id > ? AND id <= ? ORDER BY id";
        self.select(sql, (rows.start as i64, rows.end as i64), |row| row.get(0))
    }

    /// The cells of each of these rows, `width` to a row.
    pub fn cells(&self, rows: Range<usize>, width: usize) -> Result<Vec<Vec<String>>, Error> {
        let sql = "SELECT cells FROM rows WHERE id > ? AND id <= ? ORDER BY id";
        let mut cells: Vec<Vec<String>> =
            self.select(sql, (rows.start as i64, rows.end as i64), |row| json(row, 0))?;
        if cells.len() != rows.len() || cells.iter().any(|row| row.is_empty() || row.len() > width)
        {
            return Err(self.damaged("a row or a cell is missing"));
        }
        cells.iter_mut().for_each(|row| row.resize(width, String::new()));
        Ok(cells)
    }
}
