//! The references that were found to be duplicates as they were imported.

use tagalong_ids::RowId;

use crate::file::row_id;
use crate::{Error, Project, Rows};

#[derive(Default)]
pub struct Matches {
    /// Each extra record, with the one that is kept for it.
    pub merged: Vec<[RowId; 2]>,
    /// Pairs for a person to judge, the later row first.
    pub doubts: Vec<[RowId; 2]>,
}

impl Rows<'_> {
    /// Once the rows have been added.
    pub fn keep_matches(&self, Matches { merged, doubts }: &Matches) -> Result<(), Error> {
        for (table, pairs) in [("duplicates", merged), ("doubts", doubts)] {
            self.execute(|file, _| {
                let mut insert = file.prepare(&format!("INSERT INTO {table} VALUES (?, ?)"))?;
                pairs.iter().map(|pair| insert.execute(pair.map(|row| row.number() as i64))).sum()
            })?;
        }
        Ok(())
    }
}

impl Project {
    /// Among the first so many rows.
    pub fn matches(&self, rows: usize) -> Result<Matches, Error> {
        let pairs = |table| {
            let sql = format!("SELECT * FROM {table} WHERE row <= ? ORDER BY 1, 2");
            self.select(&sql, [rows as i64], |row| Ok([row_id(row, 0)?, row_id(row, 1)?]))
        };
        Ok(Matches { merged: pairs("duplicates")?, doubts: pairs("doubts")? })
    }
}
