//! Making a project. It is built beside its destination and takes its name only when whole.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde::Serialize;
use tempfile::NamedTempFile;

use crate::file::{APPLICATION_ID, FORMAT, put_setting, to_json};
use crate::log::{insert_decision, insert_event};
use crate::{ClassId, Columns, Decision, Error, EventId, Goal, Reason};

pub struct Source {
    pub path: PathBuf,
    pub rows: usize,
    pub skipped: usize,
}

pub struct NewProject<'a, M> {
    /// The UUID of whoever is making it.
    pub coder: &'a str,
    pub seed: u64,
    pub method: &'a M,
    pub goal: &'a Goal,
    pub classes: &'a [String],
    pub columns: &'a Columns,
    pub sources: &'a [Source],
}

/// `answer` and `label` index the new project's classes.
pub struct NewRow<'a> {
    pub cells: &'a [Cow<'a, str>],
    /// A letter for each cell, or empty if all are text.
    pub kinds: &'a str,
    pub document: Option<u32>,
    pub answer: Option<usize>,
    pub label: Option<usize>,
}

/// A project being filled. Dropping it leaves nothing behind.
pub struct Draft {
    // Declared before the file, since Windows cannot remove a file that is open.
    connection: Connection,
    file: NamedTempFile,
    path: PathBuf,
    import: EventId,
    rows: usize,
}

impl Draft {
    pub fn begin(path: &Path, new: &NewProject<'_, impl Serialize>) -> Result<Self, Error> {
        let path = std::path::absolute(path).map_err(|error| Error::create(path, error))?;
        if path.exists() {
            return Err(Error::Exists(path));
        }
        let file = temporary_beside(&path)?;
        let connection =
            Connection::open(file.path()).map_err(|error| Error::create(&path, error))?;
        let import = lay_out(&connection, new).map_err(|error| Error::create(&path, error))?;
        Ok(Self { connection, file, path, import, rows: 0 })
    }

    pub fn add(&mut self, new: &NewRow<'_>) -> Result<(), Error> {
        let (row, id) = (self.rows, ClassId::nth);
        let add = || {
            let answer = new.answer.map(|class| id(class).0);
            self.connection
                .prepare_cached("INSERT INTO rows VALUES (?, ?, ?, ?, nullif(?, ''))")?
                .execute((row as i64 + 1, new.document, answer, to_json(new.cells)?, new.kinds))?;
            new.label.map_or(Ok(()), |class| {
                let decision = Decision { row, classes: vec![id(class)], reason: Reason::Imported };
                insert_decision(&self.connection, self.import, &decision)
            })
        };
        add().map_err(|error| Error::create(&self.path, error))?;
        self.rows += 1;
        Ok(())
    }

    pub fn finish(self) -> Result<(), Error> {
        let Self { connection, file, path, .. } = self;
        connection.execute_batch("COMMIT").map_err(|error| Error::create(&path, error))?;
        connection.close().map_err(|(_, error)| Error::create(&path, error))?;
        file.as_file().sync_all().map_err(|error| Error::create(&path, error))?;
        file.persist_noclobber(&path).map(drop).map_err(|error| Error::create(&path, error.error))
    }
}

/// Opened by us so that it has an ordinary file's permissions, not a temporary one's.
pub(crate) fn temporary_beside(path: &Path) -> Result<NamedTempFile, Error> {
    tempfile::Builder::new()
        .prefix(".tagalong-")
        .make_in(path.parent().unwrap_or(path), |path| std::fs::File::create_new(path))
        .map_err(|error| Error::create(path, error))
}

fn lay_out(
    connection: &Connection,
    new: &NewProject<'_, impl Serialize>,
) -> rusqlite::Result<EventId> {
    // A draft that fails is thrown away, so it needs no journal.
    connection.execute_batch(&format!(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA application_id = {APPLICATION_ID};
         PRAGMA user_version = {FORMAT}; BEGIN; {}",
        include_str!("schema.sql")
    ))?;
    put_setting(connection, "id", &uuid::Uuid::new_v4().to_string())?;
    put_setting(connection, "seed", &new.seed)?;
    put_setting(connection, "method", new.method)?;
    put_setting(connection, "goal", new.goal)?;

    let named = insert_event(connection, new.coder, "classes", None, None)?;
    for name in new.classes {
        connection.execute("INSERT INTO classes (event, name) VALUES (?, ?)", (named.0, name))?;
    }
    for (index, name) in new.columns.names.iter().enumerate() {
        let order = new.columns.text.iter().position(|&column| column == index).map(|o| o as i64);
        connection
            .execute("INSERT INTO columns (name, text_order) VALUES (?, ?)", (name, order))?;
    }
    let import = insert_event(connection, new.coder, "import", None, None)?;
    for source in new.sources {
        connection.execute(
            "INSERT INTO sources (event, path, rows, skipped) VALUES (?, ?, ?, ?)",
            (import.0, source.path.to_string_lossy(), source.rows as i64, source.skipped as i64),
        )?;
    }
    Ok(import)
}
