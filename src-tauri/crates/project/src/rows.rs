//! The dataset's columns and rows, and what a question labels in them.

use tagalong_ids::{ClassId, EventId, QuestionId, RowId};

use crate::file::json;
use crate::{Damage, Error, Project, Source};

/// One row, exactly as it was read.
#[derive(Debug, Clone)]
pub struct Cells {
    pub values: Vec<String>,
    /// A letter for each cell's type in a workbook. Empty if they are all text.
    pub kinds: String,
}

/// What a question knows of a row's text without reading it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedText {
    pub document: Option<u32>,
    pub answer: Option<Vec<ClassId>>,
}

impl Project {
    /// As they were after an import.
    pub fn columns(&self, import: EventId) -> Result<Vec<String>, Error> {
        let sql = "SELECT name FROM columns WHERE ifnull(event, 0) <= ? ORDER BY id";
        self.select(sql, [import.0], |row| row.get(0))
    }

    /// The files that the rows came from, up to an import, in the order of their rows.
    pub fn sources(&self, import: EventId) -> Result<Vec<Source>, Error> {
        let sql = "SELECT path, rows, skipped FROM sources WHERE event <= ? ORDER BY id";
        self.select(sql, [import.0], |row| {
            let (path, rows, skipped): (String, u32, u32) = row.try_into()?;
            Ok(Source { path: path.into(), rows: rows as usize, skipped: skipped as usize })
        })
    }

    /// Those of the first `rows` rows, in order.
    pub fn texts(&self, question: QuestionId, rows: usize) -> Result<Vec<SavedText>, Error> {
        let sql = "SELECT document, ifnull(answers, 'null') FROM texts WHERE question = ?
                   AND row <= ? ORDER BY row";
        self.select(sql, (question.0, rows as i64), |row| {
            Ok(SavedText { document: row.get(0)?, answer: json(row, 1)? })
        })
    }

    /// One column's cells in `count` rows from the `first` on.
    pub fn column(&self, column: usize, first: RowId, count: usize) -> Result<Vec<String>, Error> {
        let sql =
            "SELECT ifnull(cells ->> ?3, '') FROM rows WHERE id >= ?1 AND id < ?1 + ?2 ORDER BY id";
        let cells =
            self.select(sql, (first.number() as i64, count as i64, column as i64), |row| {
                row.get(0)
            })?;
        if cells.len() == count { Ok(cells) } else { Err(self.damaged(Damage::LacksCells)) }
    }

    /// `count` rows from the `first` on, with `width` cells each.
    pub fn cells(&self, first: RowId, count: usize, width: usize) -> Result<Vec<Cells>, Error> {
        let sql =
            "SELECT cells, ifnull(kinds, '') FROM rows WHERE id >= ?1 AND id < ?1 + ?2 ORDER BY id";
        let mut rows = self.select(sql, (first.number() as i64, count as i64), |row| {
            Ok(Cells { values: json(row, 0)?, kinds: row.get(1)? })
        })?;
        if rows.len() != count || rows.iter().any(|row| !(1..=width).contains(&row.values.len())) {
            return Err(self.damaged(Damage::LacksCells));
        }
        rows.iter_mut().for_each(|row| row.values.resize(width, String::new()));
        Ok(rows)
    }
}
