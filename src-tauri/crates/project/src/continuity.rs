//! Noticing that the file has changed underneath an open project, as it does in a synced folder.
//!
//! SQLite cannot: it follows a file that is renamed, and takes its cached pages for those of a copy
//! that has had as many writes. So each write has a new connection, and first looks for the last
//! event that this program saw.

use std::path::Path;

use parking_lot::MutexGuard;
use rusqlite::Connection;
use tagalong_ids::{EventId, QuestionId};

use crate::adding::{UNCHECKED, remove_imports_after};
use crate::file::json;
use crate::log::LATER;
use crate::migration::FORMAT;
use crate::open::{connect, has_code};
use crate::{Error, Event, Project};

/// What the file at the project's path must hold.
#[derive(Clone, Default)]
pub(crate) struct Known {
    pub id: String,
    last: Option<(EventId, i64)>,
    /// The project reads from a private copy, and refuses every write for that reason.
    pub is_detached: bool,
}

pub(crate) fn id(connection: &Connection) -> rusqlite::Result<String> {
    connection.query_row("SELECT value FROM settings WHERE key = 'id'", (), |row| json(row, 0))
}

fn has_event(connection: &Connection, (id, at): (EventId, i64)) -> rusqlite::Result<bool> {
    connection.prepare_cached("SELECT 1 FROM events WHERE id = ? AND at = ?")?.exists((id.0, at))
}

impl Project {
    /// A UUID, which copies of the file share.
    pub fn id(&self) -> String {
        self.known.lock().id.clone()
    }

    /// That of a file which may be damaged, if it can still be read.
    pub fn id_at(path: &Path) -> Option<String> {
        connect(path).and_then(|connection| id(&connection)).ok()
    }

    /// It tells an event from one of the same number in a copy that has gone its own way.
    pub fn time_of(&self, event: EventId) -> Result<i64, Error> {
        self.read(|file| {
            file.query_row("SELECT at FROM events WHERE id = ?", [event.0], |row| row.get(0))
        })
    }

    pub(crate) fn has_seen(&self, event: &Event) {
        let last = &mut self.known.lock().last;
        *last = (*last).max(Some((event.id, event.at)));
    }

    /// From now on, reads whatever file is at the path, if that holds all that has been seen.
    pub fn refresh(&self) -> Result<(), Error> {
        self.reconnected().map(drop)
    }

    pub(crate) fn reconnected(&self) -> Result<MutexGuard<'_, Connection>, Error> {
        let mut connection = self.connection();
        let (known, path) = (self.known.lock().clone(), self.path());
        if known.is_detached {
            return Ok(connection);
        }
        let same = connect(path).and_then(|fresh| Ok((id(&fresh)? == known.id).then_some(fresh)));
        let fresh = match same.map_err(|error| self.failure(error)) {
            Ok(Some(fresh)) => fresh,
            Err(error @ Error::ProjectNotSaved { .. }) if path.is_file() => return Err(error),
            _ => return Err(Error::ProjectGone { path: path.into() }),
        };
        let continues = || {
            let format: u32 = fresh.pragma_query_value(None, "user_version", |row| row.get(0))?;
            let has_last = known.last.map_or(Ok(true), |last| has_event(&fresh, last))?;
            Ok(format as usize == FORMAT && has_last && !has_code(&fresh)?)
        };
        if !continues().map_err(|error| self.failure(error))? {
            return Err(Error::ProjectReplaced { path: path.into() });
        }
        *connection = fresh;
        // A backup that is under way keeps the file that it began with.
        if let Some((mut for_backups, fresh)) = self.for_backups.try_lock().zip(connect(path).ok())
        {
            *for_backups = fresh;
        }
        Ok(connection)
    }

    /// Whether [a backup](Self::back_up) would have this event. A file that has been moved or
    /// deleted can still be read, but one that has been written over cannot.
    pub fn holds(&self, event: &Event) -> bool {
        self.source().is_ok_and(|source| has_event(&source, (event.id, event.at)) == Ok(true))
    }

    /// Takes a copy's rows and one of its questions back to how they were at an event.
    pub fn rewind(&self, question: QuestionId, event: EventId) -> Result<(), Error> {
        self.transact(UNCHECKED, |transaction| {
            let rewind = || {
                remove_imports_after(transaction, event)?;
                let after = (event.0, question.0);
                for table in ["decisions", "checks", "classes", "deliveries"] {
                    let sql = format!(
                        "DELETE FROM {table} WHERE event IN (SELECT id FROM events WHERE {LATER})"
                    );
                    transaction.execute(&sql, after)?;
                }
                transaction.execute(&format!("DELETE FROM events WHERE {LATER}"), after)?;
                transaction.execute("DELETE FROM curve WHERE tip > ? AND question = ?", after)?;
                transaction.execute_batch("DELETE FROM results; DELETE FROM notes")
            };
            rewind().map_err(|error| self.failure(error))
        })
    }
}
