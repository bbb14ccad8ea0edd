//! Why a project could not be made, opened or saved.

use std::path::Path;

use rusqlite::ErrorCode;
use serde::Serialize;
use tagalong_messages::{Message, ShownPath, message};

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[error("{}", Message::of(self))]
pub enum Error {
    ProjectNotFound { path: ShownPath },
    NotAProject { path: ShownPath },
    ProjectIsNewer { path: ShownPath },
    ProjectExists { path: ShownPath },
    ProjectDamaged { path: ShownPath, reason: Message },
    ProjectNotSaved { path: ShownPath, reason: Message },
    ProjectNotCreated { path: ShownPath, reason: String },
    IndexFailed { reason: String },
}

/// Contents that are well formed but make no sense together.
#[derive(Debug, Serialize)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
pub enum Damage {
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
    pub(crate) fn index(error: rusqlite::Error) -> Self {
        Self::IndexFailed { reason: error.to_string() }
    }

    pub(crate) fn create(path: &Path, reason: impl ToString) -> Self {
        Self::ProjectNotCreated { path: path.into(), reason: reason.to_string() }
    }

    pub(crate) fn from_sqlite(path: &Path, error: &rusqlite::Error) -> Self {
        let path = path.into();
        let reason = match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => return Self::NotAProject { path },
            Some(ErrorCode::DiskFull) => message!("project-disk-full"),
            Some(ErrorCode::DatabaseBusy) => message!("project-busy"),
            _ if is_read_only(error) => message!("project-read-only"),
            Some(ErrorCode::SystemIoFailure) => message!("project-disk-fault"),
            _ => return Self::ProjectDamaged { path, reason: Message::verbatim(error) },
        };
        Self::ProjectNotSaved { path, reason }
    }
}

/// Whether the file cannot be written to, or its journal cannot be made beside it.
pub(crate) fn is_read_only(error: &rusqlite::Error) -> bool {
    use ErrorCode::{CannotOpen, PermissionDenied, ReadOnly};
    matches!(error.sqlite_error_code(), Some(ReadOnly | CannotOpen | PermissionDenied))
}
