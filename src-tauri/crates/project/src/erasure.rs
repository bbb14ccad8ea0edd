//! Erasing rows, so that no byte of the file has what they held.

use rusqlite::Connection;
use tagalong_ids::{EventId, RowId};

use crate::adding::{UNCHECKED, remove_imports_after};
use crate::file::row_id;
use crate::log::insert_change;
use crate::{Author, Change, Error, Project};

/// What is left of an erased row in the other tables, once it is listed in `erasures`.
const TRACES: &str = "
    UPDATE rows SET cells = '[\"\"]', kinds = NULL WHERE id IN (SELECT row FROM erasures);
    DELETE FROM records WHERE row IN (SELECT row FROM erasures);
    DELETE FROM notes WHERE row IN (SELECT row FROM erasures);
    DELETE FROM stars WHERE row IN (SELECT row FROM erasures);
    UPDATE events SET detail = json_set(detail, '$.notes', json((
        SELECT json_group_array(json(note.value)) FROM json_each(detail, '$.notes') AS note
        WHERE note.value ->> 0 NOT IN (SELECT row FROM erasures)
    ))) WHERE kind = 'merge';

    CREATE TEMP TABLE erased AS
    SELECT id, rows, (SELECT count(*) FROM erasures WHERE row > last - rows AND row <= last) AS gone
    FROM (SELECT id, rows, sum(rows) OVER (ORDER BY id) AS last FROM sources);
    DELETE FROM originals WHERE source IN (SELECT id FROM erased WHERE gone > 0);
    UPDATE sources SET path = '' WHERE id IN (SELECT id FROM erased WHERE gone = rows);
    DELETE FROM question_settings WHERE key IN ('comparison', 'tuning');
    DROP TABLE erased";

impl Project {
    /// Each row comes with a hash of its cells, and `texts` are to go from the examples that any
    /// question has borrowed. The rows of imports after `last`, which were undone, go too.
    pub fn erase(
        &self,
        author: Author<'_>,
        last: EventId,
        rows: &[(RowId, u128)],
        texts: &[String],
    ) -> Result<(), Error> {
        let erase = |file: &Connection| {
            remove_imports_after(file, last)?;
            for (row, hash) in rows {
                file.prepare_cached("INSERT OR IGNORE INTO erasures VALUES (?, ?)")?
                    .execute((row.number() as i64, hash.to_le_bytes()))?;
            }
            file.execute_batch(TRACES)?;
            file.execute(
                "UPDATE question_settings SET value = (
                     SELECT json_group_array(json(one.value)) FROM json_each(question_settings.value) AS one
                     WHERE one.value ->> 0 NOT IN (SELECT value FROM json_each(?))
                 ) WHERE key = 'borrowed'",
                [crate::file::to_json(texts)?],
            )?;
            insert_change(file, author, &Change::Erase).map(drop)
        };
        self.transact(&format!("{UNCHECKED}; PRAGMA secure_delete = ON"), |transaction| {
            self.require_last(transaction, author)?;
            erase(transaction).map_err(|error| self.failure(error))
        })?;
        // Pages that were freed or split earlier may still hold a copy.
        self.reconnected()?.execute_batch("VACUUM").map_err(|error| self.failure(error))
    }

    /// Among the first so many rows, each with the hash that it was erased with.
    pub fn erasures(&self, rows: usize) -> Result<Vec<(RowId, u128)>, Error> {
        self.select("SELECT row, hash FROM erasures WHERE row <= ?", [rows as i64], |row| {
            Ok((row_id(row, 0)?, u128::from_le_bytes(row.get(1)?)))
        })
    }
}
