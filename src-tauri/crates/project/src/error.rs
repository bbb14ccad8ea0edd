//! Why a project could not be made, opened or saved.

use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("There is no project at {}. It may have been moved or renamed.", .0.display())]
    NotFound(PathBuf),
    #[error("{} is not a Tagalong project.", .0.display())]
    NotAProject(PathBuf),
    #[error("{} was saved by a newer Tagalong. Update the app to open it.", .0.display())]
    Newer(PathBuf),
    #[error("{} already exists. Choose another name for the new project.", .0.display())]
    Exists(PathBuf),
    #[error("The project {} is damaged ({reason}).", path.display())]
    Damaged { path: PathBuf, reason: String },
    #[error("Could not save to {}: {reason}. Everything saved before is still there.", path.display())]
    Save { path: PathBuf, reason: String },
    #[error("Could not create {}: {reason}. Choose another folder.", path.display())]
    Create { path: PathBuf, reason: String },
    #[error("Could not search ({0}). The disk that holds temporary files may be full.")]
    Index(String),
}

impl Error {
    pub(crate) fn index(error: rusqlite::Error) -> Self {
        Self::Index(error.to_string())
    }

    pub(crate) fn create(path: &Path, reason: impl ToString) -> Self {
        Self::Create { path: path.into(), reason: reason.to_string() }
    }

    pub(crate) fn from_sqlite(path: &Path, error: &rusqlite::Error) -> Self {
        let path = path.to_owned();
        let reason = match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => return Self::NotAProject(path),
            Some(ErrorCode::DiskFull) => "the disk is full",
            Some(ErrorCode::DatabaseBusy) => "another program is using it",
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                "it is read-only, or has been moved since it was opened"
            }
            Some(ErrorCode::SystemIoFailure) => "the disk is full or has a fault",
            _ => return Self::Damaged { path, reason: error.to_string() },
        };
        Self::Save { path, reason: reason.into() }
    }
}
