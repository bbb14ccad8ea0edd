//! Why a method cannot be used, or did not get to its end.

use serde::Serialize;
use tagalong_messages::{Message, ShownPath};

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[error("{}", Message::of(self))]
#[rustfmt::skip]
pub enum Error {
    NotInCatalogue { kind: &'static str, id: String, known: Vec<&'static str> },
    NoModelThere { path: ShownPath },
    NotASingleModel { name: String },

    ClassifierNeedsOneClass { classifier: Message },
    StrategyNeedsOneClass { strategy: Message },
    NetworkTakesNoTuning,
    NetworkTakesNoCommittee,
    KimcnnNeedsWordVectors,
    FinetuneNeedsBert,
    LightTuningNeedsBert,
    FullTuningNeedsBert,

    NothingToFind,
    TooFewToHoldOut,
    TooFewToCompare { needed: usize },
    WrongNumberOfMethods { most: usize },

    InternalFault { reason: String },

    #[serde(untagged)]
    Study(#[from] tagalong_study::Error),
    #[serde(untagged)]
    Encode(#[from] tagalong_encode::Error),
    #[serde(untagged)]
    Learn(#[from] tagalong_learn::Error),
}

impl Error {
    pub fn internal(reason: impl ToString) -> Self {
        Self::InternalFault { reason: reason.to_string() }
    }
}

impl From<tagalong_corpus::Error> for Error {
    fn from(error: tagalong_corpus::Error) -> Self {
        Self::Study(error.into())
    }
}

/// Turns a panic into an error, so that work which dies says so instead of hanging.
pub fn guarded<T, E: From<Error>>(work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        Err(Error::internal(message.or(panic.downcast_ref().copied()).unwrap_or("?")).into())
    })
}
