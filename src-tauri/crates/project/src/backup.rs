//! Checked copies of a project.

use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};
use tagalong_messages::Message;

use crate::file::temporary_beside;
use crate::{Error, Project};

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
        self.copy_into(&mut copy)?;
        self.require_whole(Check::of(&copy).map_err(|error| self.failure(error))?)?;
        drop(copy);
        file.as_file().sync_all().map_err(|error| Error::create(to, error))?;
        file.persist(to).map(drop).map_err(|error| Error::create(to, error.error))
    }

    pub(crate) fn copy_into(&self, copy: &mut Connection) -> Result<(), Error> {
        let source = self.for_backups.lock();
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
        let distrusted = copied.and_then(|()| copy.execute_batch("PRAGMA trusted_schema = OFF"));
        distrusted.map_err(|error| self.failure(error))
    }

    pub(crate) fn require_whole(&self, check: Check) -> Result<(), Error> {
        let reason = Message::verbatim(&check.0);
        if check.is_whole() {
            Ok(())
        } else {
            Err(Error::ProjectDamaged { path: self.path().into(), reason })
        }
    }
}

fn busy() -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY), None)
}
