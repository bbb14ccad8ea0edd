//! Opening a project, and reading and writing through its connection.

use std::io::Read;
use std::path::{Path, PathBuf};

use rusqlite::types::Type;
use rusqlite::{Connection, OpenFlags, Row, Transaction, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Error;

/// "TGLG".
pub(crate) const APPLICATION_ID: i32 = 0x5447_4C47;
/// The SQL that takes each format to the next, from format 1 on.
pub(crate) const MIGRATIONS: &[&str] = &[include_str!("formats/2.sql")];
pub(crate) const FORMAT: usize = 1 + MIGRATIONS.len();

pub struct Project {
    pub(crate) path: PathBuf,
    pub(crate) connection: Connection,
}

impl Project {
    /// A file that is refused is left as it was. Only one of an older format is written to.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let path = std::path::absolute(path).map_err(|_| Error::NotFound(path.into()))?;
        if !path.is_file() {
            return Err(if path.exists() {
                Error::NotAProject(path)
            } else {
                Error::NotFound(path)
            });
        }
        let connection = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)
            .map_err(|error| Error::from_sqlite(&path, &error))?;
        let project = Self { path, connection };
        let (application, format) = project.read(|connection| {
            // People copy and sync projects while they are open. With the rollback journal, which
            // is SQLite's default, the one file is whole after every commit; with WAL it is not.
            connection.execute_batch(
                "PRAGMA trusted_schema = OFF; PRAGMA foreign_keys = ON;
                 PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON",
            )?;
            let pragma =
                |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
            Ok((pragma("application_id")?, pragma("user_version")?))
        })?;
        match usize::try_from(format)
            .ok()
            .filter(|&format| application == APPLICATION_ID && format > 0)
        {
            None => Err(Error::NotAProject(project.path)),
            Some(newer) if newer > FORMAT => Err(Error::Newer(project.path)),
            Some(_) if project.has_code()? => Err(project.damaged("it holds triggers or views")),
            Some(FORMAT) => Ok(project),
            Some(older) => {
                let path = project.path.clone();
                project.migrate(&MIGRATIONS[older - 1..], FORMAT)?;
                Self::open(&path)
            }
        }
    }

    /// Tagalong writes no SQL into a project, and runs none that someone else has put there.
    fn has_code(&self) -> Result<bool, Error> {
        let sql = "SELECT 1 FROM sqlite_schema WHERE type IN ('trigger', 'view')";
        self.read(|connection| connection.prepare(sql)?.exists(()))
    }

    /// Whether a file is marked as a project, even a damaged or a newer one.
    pub fn looks_like_one(path: &Path) -> bool {
        // SQLite keeps the application id at bytes 68 to 71 of its header.
        let mut header = [0; 72];
        let read = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut header));
        read.is_ok()
            && header.starts_with(b"SQLite")
            && header.ends_with(&APPLICATION_ID.to_be_bytes())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// For contents that are well formed but make no sense together.
    pub fn damaged(&self, reason: &str) -> Error {
        Error::Damaged { path: self.path.clone(), reason: reason.into() }
    }

    pub(crate) fn read<T>(
        &self,
        read: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        read(&self.connection).map_err(|error| Error::from_sqlite(&self.path, &error))
    }

    pub(crate) fn select<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        each: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        self.read(|connection| {
            connection.prepare_cached(sql)?.query_map(parameters, each)?.collect()
        })
    }

    /// One transaction, which is on disk when this returns.
    pub(crate) fn write<T>(
        &mut self,
        write: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let begun = self.connection.transaction_with_behavior(TransactionBehavior::Immediate);
        let committed = begun.and_then(|transaction| {
            let result = write(&transaction)?;
            transaction.commit().map(|()| result)
        });
        committed.map_err(|error| Error::from_sqlite(&self.path, &error))
    }
}

pub(crate) fn to_json(value: &(impl Serialize + ?Sized)) -> rusqlite::Result<String> {
    serde_json::to_string(value)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

pub(crate) fn json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}
