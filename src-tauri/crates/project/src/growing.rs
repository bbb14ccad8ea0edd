//! Putting rows into a project, whether it is new or under way.

use std::borrow::Cow;
use std::path::PathBuf;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::file::to_json;
use crate::log::{insert_decision, insert_event};
use crate::{ClassId, Decision, Error, EventId, Project, Reason};

pub struct Source {
    pub path: PathBuf,
    pub rows: usize,
    pub skipped: usize,
}

pub struct NewRow<'a> {
    pub cells: &'a [Cow<'a, str>],
    /// A letter for each cell, or empty if all are text.
    pub kinds: &'a str,
    pub document: Option<u32>,
    pub answer: Option<Vec<ClassId>>,
    pub label: Option<Vec<ClassId>>,
}

/// Rows on their way into a project. Dropping it leaves the project as it was.
pub struct Addition<'a> {
    transaction: Transaction<'a>,
    path: &'a std::path::Path,
    import: EventId,
}

impl Project {
    /// `columns` are those that the project does not have yet.
    pub fn begin_adding(
        &mut self,
        coder: &str,
        columns: &[String],
        sources: &[Source],
    ) -> Result<Addition<'_>, Error> {
        let (path, connection) = (&self.path, &mut self.connection);
        let begun = connection.transaction_with_behavior(TransactionBehavior::Immediate);
        let addition = begun.and_then(|transaction| {
            for name in columns {
                transaction.execute("INSERT INTO columns (name) VALUES (?)", [name])?;
            }
            let import = insert_import(&transaction, coder, sources)?;
            Ok(Addition { transaction, path, import })
        });
        addition.map_err(|error| Error::from_sqlite(path, &error))
    }
}

impl Addition<'_> {
    pub fn add(&mut self, new: NewRow<'_>) -> Result<(), Error> {
        let added = insert_row(&self.transaction, self.import, new);
        added.map_err(|error| Error::from_sqlite(self.path, &error))
    }

    pub fn finish(self) -> Result<(), Error> {
        self.transaction.commit().map_err(|error| Error::from_sqlite(self.path, &error))
    }
}

pub(crate) fn insert_import(
    connection: &Connection,
    coder: &str,
    sources: &[Source],
) -> rusqlite::Result<EventId> {
    let import = insert_event(connection, coder, "import")?;
    for source in sources {
        connection.execute(
            "INSERT INTO sources (event, path, rows, skipped) VALUES (?, ?, ?, ?)",
            (import.0, source.path.to_string_lossy(), source.rows as i64, source.skipped as i64),
        )?;
    }
    Ok(import)
}

pub(crate) fn insert_row(
    connection: &Connection,
    import: EventId,
    new: NewRow<'_>,
) -> rusqlite::Result<()> {
    let answers = new.answer.as_deref().map(to_json).transpose()?;
    let sql = "INSERT INTO rows (document, answers, cells, kinds) VALUES (?, ?, ?, nullif(?, ''))";
    let values = (new.document, answers, to_json(new.cells)?, new.kinds);
    let row = connection.prepare_cached(sql)?.insert(values)? as usize - 1;
    if new.label.is_none() {
        return Ok(());
    }
    let decision = Decision { row, classes: new.label, reason: Reason::Imported };
    insert_decision(connection, import, &decision)
}
