//! What can stop a download, an encoding or a training run.

use std::io;
use std::path::Path;

use rusqlite::ErrorCode;
use serde::Serialize;
use tagalong_messages::{Message, ShownPath, io_reason, message};

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[error("{}", Message::of(self))]
#[rustfmt::skip]
pub enum Error {
    Cancelled,
    HubUnreachable { model: String, host: String },
    NoSuchModel { model: String },
    DownloadFailed { model: String, reason: Message },
    DownloadRefused { model: String, host: String },
    DownloadNotSaved { model: String, folder: ShownPath, reason: Message },
    ModelFileMissing { model: String, file: String },
    UnsupportedModel { model: String, architecture: String },
    UnusualModel { model: String, setting: String },
    BadModelFile { path: ShownPath, reason: Message },
    UnfitWeights { path: ShownPath, detail: Message },
    CacheUnusable { path: ShownPath, reason: Message },
    OtherModel { wanted: String, found: String },
    UnknownWeights { wanted: String },
    StorageFailed { path: ShownPath, reason: Message },
    InferenceFailed { reason: Message },
    Untunable { why: Message },
    /// In gigabytes, to a tenth.
    TrainingOutOfMemory { needed: f64, free: f64 },
    TrainingDiverged,
    TrainingFailed { reason: Message },
}

pub(crate) type Cause = Box<dyn std::error::Error + Send + Sync>;

impl Error {
    pub(crate) fn bad_file(path: impl AsRef<Path>, cause: impl Into<Cause>) -> Self {
        let cause = cause.into();
        // A decoder reports damage as an `io::Error` too, but without a number from the system.
        let system = io_error(&*cause).filter(|error| error.raw_os_error().is_some());
        let reason = ours(&cause).or(system.map(io_reason)).unwrap_or(message!("file-damaged"));
        Self::BadModelFile { path: path.into(), reason }
    }

    /// For weights that were read but make no network. Whoever made them needs to know which.
    pub(crate) fn bad_weights(path: impl AsRef<Path>, cause: impl Into<Cause>) -> Self {
        let cause = cause.into();
        match ours(&cause) {
            Some(reason) => Self::BadModelFile { path: path.into(), reason },
            None => Self::UnfitWeights { path: path.into(), detail: reason(cause) },
        }
    }

    pub(crate) fn cache(path: &Path, cause: impl Into<Cause>) -> Self {
        let cause = cause.into();
        let like = |kind: io::ErrorKind| io_reason(&kind.into());
        let reason = match cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
            Some(ErrorCode::DiskFull) => like(io::ErrorKind::StorageFull),
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                like(io::ErrorKind::ResourceBusy)
            }
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => {
                message!("cache-closed")
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => message!("file-damaged"),
            _ => io_error(&*cause).map_or(like(io::ErrorKind::Other), io_reason),
        };
        Self::CacheUnusable { path: path.into(), reason }
    }

    pub(crate) fn inference(cause: impl Into<Cause>) -> Self {
        Self::InferenceFailed { reason: reason(cause) }
    }
}

impl From<candle_core::Error> for Error {
    fn from(error: candle_core::Error) -> Self {
        Self::inference(error)
    }
}

/// A message of ours as one of Candle's errors, from which [`reason`] takes it again.
pub(crate) fn fault(message: Message) -> candle_core::Error {
    candle_core::Error::Io(io::Error::other(message))
}

/// The `io::Error` that the cause is or wraps.
fn io_error<'a>(cause: &'a (dyn std::error::Error + 'static)) -> Option<&'a io::Error> {
    use candle_core::Error::{Io, WithBacktrace, WithPath};
    match cause.downcast_ref() {
        Some(Io(error)) => Some(error),
        Some(WithPath { inner, .. } | WithBacktrace { inner, .. }) => io_error(&**inner),
        _ => cause.downcast_ref().or_else(|| io_error(cause.source()?)),
    }
}

/// The message that the cause is or carries.
fn ours(cause: &Cause) -> Option<Message> {
    io_error(&**cause).and_then(io::Error::get_ref).unwrap_or(&**cause).downcast_ref().cloned()
}

/// Technical detail: our message, or else the library's own words. Of those only the first line,
/// since Candle appends a backtrace when the environment asks for them.
pub(crate) fn reason(cause: impl Into<Cause>) -> Message {
    let cause = cause.into();
    let first_line = || Message::verbatim(cause.to_string().lines().next().unwrap_or_default());
    ours(&cause).unwrap_or_else(first_line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_reasons_stay_messages_on_their_way_through_a_library() {
        let ours = || message!("model-cut-short");
        let found = [reason(ours()), reason(fault(ours())), reason(io::Error::other(ours()))];
        assert_eq!(found, [ours(), ours(), ours()]);
        assert_eq!(reason(candle_core::Error::msg("no\n  at here")), Message::verbatim("no"));
    }

    #[test]
    fn a_librarys_words_are_shown_only_as_detail() {
        let library = || candle_core::Error::msg("no tensor q");
        let damaged = Error::bad_file("m", library()).to_string();
        assert!(damaged.contains("it is damaged") && !damaged.contains("tensor"), "{damaged}");
        let unfit = Error::bad_weights("m", library()).to_string();
        assert!(unfit.ends_with("another model. Technical detail: no tensor q"), "{unfit}");
    }

    #[test]
    fn the_systems_reason_is_found_within_a_librarys_error() {
        let missing = candle_core::Error::from(io::Error::from_raw_os_error(2)).with_path("m");
        assert!(Error::bad_file("m", missing).to_string().contains("does not exist"));
        let full = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_FULL);
        let full = Error::cache(Path::new("c"), rusqlite::Error::SqliteFailure(full, None));
        assert!(full.to_string().contains("cache c: the disk is full."), "{full}");
    }

    #[test]
    fn gigabytes_have_one_decimal() {
        let words = Error::TrainingOutOfMemory { needed: 3.0, free: 1.2 }.to_string();
        assert!(words.contains("about 3.0 GB of memory, and 1.2 GB is free"), "{words}");
    }
}
