//! What can stop a download, an encoding or a training run.

use std::io;
use std::path::Path;

use serde::Serialize;
use tagalong_messages::{Message, ShownPath};

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[error("{}", Message::of(self))]
#[rustfmt::skip]
pub enum Error {
    Cancelled,
    HubUnreachable { model: String, host: String },
    NoSuchModel { model: String },
    DownloadFailed { model: String, reason: Message },
    ModelFileMissing { model: String, file: String },
    UnsupportedModel { model: String, architecture: String },
    UnusualModel { model: String, setting: String },
    BadModelFile { path: ShownPath, reason: Message },
    CacheUnusable { path: ShownPath, reason: String },
    OtherModel { wanted: String, found: String },
    StorageFailed { path: ShownPath, reason: String },
    InferenceFailed { reason: Message },
    Untunable { why: Message },
    /// In gigabytes, to a tenth.
    TrainingOutOfMemory { needed: f64, free: f64 },
    TrainingDiverged,
    TrainingFailed { reason: Message },
}

type Cause = Box<dyn std::error::Error + Send + Sync>;

impl Error {
    pub(crate) fn bad_file(path: impl AsRef<Path>, cause: impl Into<Cause>) -> Self {
        Self::BadModelFile { path: path.into(), reason: reason(cause) }
    }

    pub(crate) fn cache(path: &Path, reason: impl ToString) -> Self {
        Self::CacheUnusable { path: path.into(), reason: reason.to_string() }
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

/// Our message, if the cause is or carries one, and otherwise the library's own words. Of those
/// only the first line, since Candle appends a backtrace when the environment asks for them.
pub(crate) fn reason(cause: impl Into<Cause>) -> Message {
    let cause: Cause = cause.into();
    let carrier = match cause.downcast_ref() {
        Some(candle_core::Error::Io(error)) => Some(error),
        _ => cause.downcast_ref::<io::Error>(),
    };
    let ours = carrier.and_then(io::Error::get_ref).unwrap_or(&*cause).downcast_ref().cloned();
    ours.unwrap_or_else(|| Message::verbatim(cause.to_string().lines().next().unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use tagalong_messages::message;

    use super::*;

    #[test]
    fn our_reasons_stay_messages_on_their_way_through_a_library() {
        let ours = || message!("model-cut-short");
        let found = [reason(ours()), reason(fault(ours())), reason(io::Error::other(ours()))];
        assert_eq!(found, [ours(), ours(), ours()]);
        assert_eq!(reason(candle_core::Error::msg("no\n  at here")), Message::verbatim("no"));
    }

    #[test]
    fn gigabytes_have_one_decimal() {
        let words = Error::TrainingOutOfMemory { needed: 3.0, free: 1.2 }.to_string();
        assert!(words.contains("about 3.0 GB of memory, and 1.2 GB is free"), "{words}");
    }
}
