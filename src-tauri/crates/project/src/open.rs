//! Recognising a project, and opening it in today's format.

use std::io::Read;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use crate::migration::{APPLICATION_ID, FORMAT};
use crate::{Damage, Error, Project, continuity};

impl Project {
    /// A file that is refused is left as it was. Only one of an older format is written to.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let not_found = || Error::ProjectNotFound { path: path.into() };
        let path = std::path::absolute(path).map_err(|_| not_found())?;
        if !path.is_file() {
            return Err(if path.exists() {
                Error::NotAProject { path: path.into() }
            } else {
                Error::ProjectNotFound { path: path.into() }
            });
        }
        let connect = || connect(&path).map_err(|error| Error::from_sqlite(&path, &error));
        let project = Self::new(path.clone(), connect()?, connect()?);
        let (application, format) = project.read(|connection| {
            let pragma =
                |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
            Ok((pragma("application_id")?, pragma("user_version")?))
        })?;
        match usize::try_from(format).ok().filter(|_| application == APPLICATION_ID) {
            None | Some(0) => Err(Error::NotAProject { path: path.into() }),
            Some(newer) if newer > FORMAT => Err(Error::ProjectIsNewer { path: path.into() }),
            Some(_) if project.read(has_code)? => Err(project.damaged(Damage::HoldsCode)),
            Some(format) => {
                project.known.lock().id = project.read(continuity::id)?;
                if format == FORMAT { Ok(project) } else { project.migrate().map(|()| project) }
            }
        }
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
}

/// Tagalong writes no SQL into a project, and runs none that someone else has put there.
pub(crate) fn has_code(connection: &Connection) -> rusqlite::Result<bool> {
    connection.prepare("SELECT 1 FROM sqlite_schema WHERE type IN ('trigger', 'view')")?.exists(())
}

pub(crate) fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // People copy and sync projects while they are open. With the rollback journal, which is
    // SQLite's default, the one file is whole after every commit; with WAL it is not.
    connection.execute_batch(
        "PRAGMA trusted_schema = OFF; PRAGMA foreign_keys = ON;
         PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON",
    )?;
    Ok(connection)
}
