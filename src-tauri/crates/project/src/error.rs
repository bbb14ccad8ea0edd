//! Why a project could not be made, opened or saved.

use std::io::ErrorKind;
use std::path::Path;

use rusqlite::ErrorCode;
use serde::Serialize;
use tagalong_messages::{Message, ShownPath, io_reason, message};

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[error("{}", Message::of(self))]
pub enum Error {
    ProjectNotFound {
        path: ShownPath,
    },
    NotAProject {
        path: ShownPath,
    },
    ProjectIsNewer {
        path: ShownPath,
    },
    ProjectNameTooLong {
        path: ShownPath,
    },
    ProjectExists {
        path: ShownPath,
    },
    /// Its path has no file now, or another project's.
    ProjectGone {
        path: ShownPath,
    },
    /// Its path has a copy of it that lacks some of what this program has seen.
    ProjectReplaced {
        path: ShownPath,
    },
    /// Another program has logged something that the change did not allow for.
    Overtaken,
    ProjectDamaged {
        path: ShownPath,
        reason: Message,
    },
    ProjectNotSaved {
        path: ShownPath,
        reason: Message,
    },
    ProjectNotCreated {
        path: ShownPath,
        reason: Message,
    },
    IndexFailed,
}

/// Contents that are well formed but make no sense together.
#[derive(Debug, Serialize)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
pub enum Damage {
    Unreadable,
    HoldsCode,
    LacksSetting { key: &'static str },
    LacksCells,
    LacksRows,
    LacksFrozenRound,
    ClassesOutOfOrder,
    DocumentsOutOfOrder,
    LogNamesStrayRow,
}

impl Error {
    pub(crate) fn index(_: rusqlite::Error) -> Self {
        Self::IndexFailed
    }

    pub(crate) fn create(path: &Path, error: impl Cause) -> Self {
        Self::ProjectNotCreated { path: path.into(), reason: error.reason() }
    }

    pub(crate) fn from_sqlite(path: &Path, error: &rusqlite::Error) -> Self {
        let (is_too_long, path) = (is_read_only(error) && !has_room_for_journal(path), path.into());
        match write_failure(error) {
            _ if is_too_long => Self::ProjectNameTooLong { path },
            Some(reason) => Self::ProjectNotSaved { path, reason },
            None if error.sqlite_error_code() == Some(ErrorCode::NotADatabase) => {
                Self::NotAProject { path }
            }
            None => Self::ProjectDamaged { path, reason: Message::of(&Damage::Unreadable) },
        }
    }
}

/// A library's error, which is never shown in its own words.
pub(crate) trait Cause {
    fn reason(&self) -> Message;
}

impl Cause for std::io::Error {
    fn reason(&self) -> Message {
        io_reason(self)
    }
}

impl Cause for rusqlite::Error {
    fn reason(&self) -> Message {
        write_failure(self).unwrap_or_else(|| message!("project-disk-fault"))
    }
}

fn write_failure(error: &rusqlite::Error) -> Option<Message> {
    Some(match error.sqlite_error_code()? {
        ErrorCode::DiskFull => message!("io-disk-full"),
        ErrorCode::DatabaseBusy => message!("io-in-use"),
        ErrorCode::SystemIoFailure => message!("project-disk-fault"),
        _ if is_read_only(error) => message!("project-read-only"),
        _ => return None,
    })
}

/// SQLite names its journal after the file, and takes no path longer than this.
const LONGEST_PATH: usize = 512;
/// In UTF-16. Windows may call a longer name merely one that is not there.
const LONGEST_NAME_ON_WINDOWS: usize = 255;

pub(crate) fn has_room_for_journal(path: &Path) -> bool {
    let mut journal = path.as_os_str().to_owned();
    journal.push("-journal");
    let is_refused = Path::new(&journal)
        .metadata()
        .is_err_and(|error| error.kind() == ErrorKind::InvalidFilename);
    let name = Path::new(&journal).file_name().unwrap_or_default().to_string_lossy();
    let fits = match cfg!(windows) {
        true => name.encode_utf16().count() <= LONGEST_NAME_ON_WINDOWS,
        false => journal.len() <= LONGEST_PATH,
    };
    fits && !is_refused
}

/// Whether the file cannot be written to, or its journal cannot be made beside it.
pub(crate) fn is_read_only(error: &rusqlite::Error) -> bool {
    use ErrorCode::{CannotOpen, PermissionDenied, ReadOnly};
    matches!(error.sqlite_error_code(), Some(ReadOnly | CannotOpen | PermissionDenied))
}
