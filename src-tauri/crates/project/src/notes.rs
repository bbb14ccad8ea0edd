//! What the person has written about rows. Notes are outside the log, so Undo leaves them alone.

use std::collections::HashMap;

use crate::{Error, Project};

impl Project {
    /// By row.
    pub fn notes(&self) -> Result<HashMap<usize, String>, Error> {
        let sql = "SELECT row - 1, text FROM notes";
        let notes = self.select(sql, (), |r| Ok((r.get::<_, u32>(0)? as usize, r.get(1)?)))?;
        Ok(notes.into_iter().collect())
    }

    /// An empty text removes the row's note.
    pub fn set_notes(&mut self, notes: &[(usize, String)]) -> Result<(), Error> {
        self.write(|transaction| {
            for (row, text) in notes.iter().map(|(row, text)| (*row as i64 + 1, text)) {
                transaction.execute("DELETE FROM notes WHERE row = ?", [row])?;
                transaction
                    .execute("INSERT INTO notes SELECT ?1, ?2 WHERE ?2 != ''", (row, text))?;
            }
            Ok(())
        })
    }
}
