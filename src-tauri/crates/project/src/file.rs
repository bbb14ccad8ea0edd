//! Opening a project, and its settings and classes.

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
const MIGRATIONS: &[&str] = &[];
pub(crate) const FORMAT: usize = 1 + MIGRATIONS.len();

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, serde::Deserialize)]
pub struct ClassId(pub(crate) u32);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
}

/// Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, PartialEq, Serialize, serde::Deserialize)]
pub struct Goal {
    /// The class to find, in a project that is a search.
    pub find: Option<ClassId>,
    pub keywords: String,
    pub target: f64,
}

impl ClassId {
    /// The id that a new project gives the class at this place in its list.
    pub fn nth(place: usize) -> Self {
        Self(place as u32 + 1)
    }
}

pub struct Project {
    path: PathBuf,
    connection: Connection,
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

    pub fn classes(&self) -> Result<Vec<Class>, Error> {
        self.select("SELECT id, name FROM classes ORDER BY id", (), |row| {
            Ok(Class { id: ClassId(row.get(0)?), name: row.get(1)? })
        })
    }

    pub fn seed(&self) -> Result<u64, Error> {
        self.setting("seed")
    }

    /// The model and strategy, in a form that belongs to the caller.
    pub fn method<T: DeserializeOwned>(&self) -> Result<T, Error> {
        self.setting("method")
    }

    pub fn set_method(&mut self, method: &impl Serialize) -> Result<(), Error> {
        self.write(|transaction| put_setting(transaction, "method", method))
    }

    pub fn goal(&self) -> Result<Goal, Error> {
        self.setting("goal")
    }

    pub fn set_goal(&mut self, goal: &Goal) -> Result<(), Error> {
        self.write(|transaction| put_setting(transaction, "goal", goal))
    }

    fn setting<T: DeserializeOwned>(&self, key: &str) -> Result<T, Error> {
        self.read(|connection| {
            connection.query_row("SELECT value FROM settings WHERE key = ?", [key], |r| json(r, 0))
        })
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

pub(crate) fn put_setting(
    connection: &Connection,
    key: &str,
    value: &impl Serialize,
) -> rusqlite::Result<()> {
    connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, to_json(value)?))?;
    Ok(())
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
