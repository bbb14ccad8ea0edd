//! Checked copies of a project.

use std::path::Path;
use std::time::Duration;

use parking_lot::MutexGuard;
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ErrorCode};
use tagalong_disk::{replace, temporary_beside};

use crate::{Damage, Error, Project};

/// A megabyte. A label that is being saved waits for one step at most, and the copy starts again.
const PAGES_AT_ONCE: i32 = 256;

/// What SQLite says when it has looked through a database.
pub(crate) struct Check(String);

impl Check {
    pub fn of(connection: &Connection) -> rusqlite::Result<Self> {
        connection.query_row("PRAGMA quick_check(1)", (), |row| row.get(0).map(Self))
    }

    pub fn is_whole(&self) -> bool {
        self.0 == "ok"
    }
}

impl Project {
    /// The copy takes its name only once SQLite has found it whole.
    pub fn back_up(&self, to: &Path) -> Result<(), Error> {
        let file = temporary_beside(to).map_err(|error| Error::create(to, error))?;
        let mut copy = Connection::open(file.path()).map_err(|error| Error::create(to, error))?;
        // A copy that fails is thrown away, so it needs no journal.
        let unjournalled =
            copy.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
        unjournalled.map_err(|error| Error::create(to, error))?;
        self.copy_into(&mut copy).map_err(|error| match error.sqlite_error_code() {
            // Only the copy is being written to.
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => Error::create(to, error),
            _ => self.failure(error),
        })?;
        self.require_whole(Check::of(&copy).map_err(|error| self.failure(error))?)?;
        drop(copy);
        replace(file, to).map_err(|error| Error::create(to, error))
    }

    /// The connection for backups, with no cached pages, which a file that was written over belies.
    pub(crate) fn source(&self) -> rusqlite::Result<MutexGuard<'_, Connection>> {
        let source = self.for_backups.lock();
        source.execute_batch("PRAGMA shrink_memory").map(|()| source)
    }

    pub(crate) fn copy_into(&self, copy: &mut Connection) -> rusqlite::Result<()> {
        let source = self.source()?;
        let copied = Backup::new(&source, copy).and_then(|backup| {
            loop {
                match backup.step(PAGES_AT_ONCE)? {
                    StepResult::Done => return Ok(()),
                    StepResult::More => std::thread::sleep(Duration::from_micros(200)),
                    // Another program has held the file for longer than SQLite waits.
                    _ => return Err(busy()),
                }
            }
        });
        copied.and_then(|()| copy.execute_batch("PRAGMA trusted_schema = OFF"))
    }

    pub(crate) fn require_whole(&self, check: Check) -> Result<(), Error> {
        if check.is_whole() { Ok(()) } else { Err(self.damaged(Damage::Unreadable)) }
    }
}

fn busy() -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY), None)
}
