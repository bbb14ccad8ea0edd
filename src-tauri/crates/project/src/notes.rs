//! What the person has written about rows. Notes are outside the log, so Undo leaves them alone.

use std::collections::HashMap;

use tagalong_ids::RowId;

use crate::file::row_id;
use crate::{Error, Project};

impl Project {
    pub fn notes(&self) -> Result<HashMap<RowId, String>, Error> {
        let sql = "SELECT row, text FROM notes";
        Ok(self.select(sql, (), |row| Ok((row_id(row, 0)?, row.get(1)?)))?.into_iter().collect())
    }

    /// An empty text removes the row's note.
    pub fn set_notes(&self, notes: &[(RowId, String)]) -> Result<(), Error> {
        self.write(|transaction| {
            for (row, text) in notes.iter().map(|(row, text)| (row.number() as i64, text)) {
                transaction.execute("DELETE FROM notes WHERE row = ?", [row])?;
                transaction
                    .execute("INSERT INTO notes SELECT ?1, ?2 WHERE ?2 != ''", (row, text))?;
            }
            Ok(())
        })
    }
}
