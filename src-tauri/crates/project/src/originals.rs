//! What is kept of the files beyond their cells, so that an export can give it back.

use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tagalong_ids::{EventId, RowId};

use crate::file::{json, to_json};
use crate::{Error, Project, Rows};

/// Where the table is in a source's file, and that file's bytes.
type Original<T> = (T, Vec<u8>);

impl Rows<'_> {
    /// For the dataset's column of this index, if this import brought it.
    pub fn describe(&self, column: usize, variable: &impl Serialize) -> Result<(), Error> {
        let sql = "UPDATE columns SET variable = ? WHERE id = ? + 1 AND event = ?";
        self.execute(|file, import| {
            file.execute(sql, (to_json(variable)?, column as i64, import.0))
        })
    }

    /// For the import's source of this index.
    pub fn keep_original(
        &self,
        source: usize,
        placement: &impl Serialize,
        bytes: &[u8],
    ) -> Result<(), Error> {
        let sql = "INSERT INTO originals SELECT min(id) + ?, ?, ? FROM sources WHERE event = ?";
        self.execute(|file, import| {
            file.execute(sql, (source as i64, to_json(placement)?, bytes, import.0))
        })
    }
}

impl Project {
    /// One for each column up to an import, where it has one.
    pub fn variables<T: DeserializeOwned>(&self, import: EventId) -> Result<Vec<Option<T>>, Error> {
        let sql =
            "SELECT ifnull(variable, 'null') FROM columns WHERE ifnull(event, 0) <= ? ORDER BY id";
        self.select(sql, [import.0], |row| json(row, 0))
    }

    /// For each source up to an import, where they are kept.
    pub fn originals<T: DeserializeOwned>(
        &self,
        import: EventId,
    ) -> Result<Vec<Option<Original<T>>>, Error> {
        let sql = "SELECT placement, bytes FROM sources LEFT JOIN originals ON source = id
                   WHERE event <= ? ORDER BY id";
        self.select(sql, [import.0], |row| {
            row.get::<_, Option<_>>(1)?.map(|bytes| Ok((json(row, 0)?, bytes))).transpose()
        })
    }

    pub fn record(&self, row: RowId) -> Result<Option<String>, Error> {
        self.read(|connection| {
            let mut select = connection.prepare_cached("SELECT text FROM records WHERE row = ?")?;
            select.query_row([row.number() as i64], |found| found.get(0)).optional()
        })
    }
}
