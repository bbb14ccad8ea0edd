//! Making a project. It is built beside its destination and takes its name only when whole.

use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde::Serialize;
use tempfile::NamedTempFile;

use crate::file::{APPLICATION_ID, FORMAT, MIGRATIONS};
use crate::growing::{insert_import, insert_row};
use crate::log::insert_event;
use crate::settings::put_setting;
use crate::{Aids, Class, Columns, Errand, Error, EventId, Goal, NewRow, Source};

pub struct NewProject<'a, M> {
    /// The UUID of whoever is making it.
    pub coder: &'a str,
    pub seed: u64,
    pub method: &'a M,
    pub goal: &'a Goal,
    pub aids: &'a Aids,
    pub errand: Option<&'a Errand>,
    pub classes: &'a [Class],
    pub columns: &'a Columns,
    pub sources: &'a [Source],
}

/// A project being filled. Dropping it leaves nothing behind.
pub struct Draft {
    // Declared before the file, since Windows cannot remove a file that is open.
    connection: Connection,
    file: NamedTempFile,
    path: PathBuf,
    import: EventId,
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
        Ok(Self { connection, file, path, import })
    }

    pub fn add(&mut self, new: NewRow<'_>) -> Result<(), Error> {
        insert_row(&self.connection, self.import, new).map_err(|e| Error::create(&self.path, e))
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
         PRAGMA user_version = {FORMAT}; BEGIN; {}; {}",
        include_str!("formats/1.sql"),
        MIGRATIONS.join(";")
    ))?;
    put_setting(connection, "id", &uuid::Uuid::new_v4().to_string())?;
    put_setting(connection, "seed", &new.seed)?;
    put_setting(connection, "method", new.method)?;
    put_setting(connection, "goal", new.goal)?;
    put_setting(connection, "aids", new.aids)?;
    put_setting(connection, "errand", &new.errand)?;

    let named = insert_event(connection, new.coder, "classes")?;
    new.classes.iter().try_for_each(|class| insert_class(connection, named, class))?;
    for (index, name) in new.columns.names.iter().enumerate() {
        let order = new.columns.text.iter().position(|&column| column == index).map(|o| o as i64);
        connection
            .execute("INSERT INTO columns (name, text_order) VALUES (?, ?)", (name, order))?;
    }
    insert_import(connection, new.coder, new.sources)
}

pub(crate) fn insert_class(
    connection: &Connection,
    event: EventId,
    class: &Class,
) -> rusqlite::Result<()> {
    let Class { id, name, key, colour, definition } = class;
    let values = (id.0, event.0, name, key, colour, definition);
    connection.execute("INSERT INTO classes VALUES (?, ?, ?, ?, ?, ?)", values).map(drop)
}
