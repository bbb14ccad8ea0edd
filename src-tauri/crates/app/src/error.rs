//! Every way in which a request or a command can fail, and the form in which the page hears of it.

use serde::Serialize;
use tagalong_corpus::Error as CorpusError;
use tagalong_messages::{Message, ShownPath};
use tagalong_pipeline::Error as PipelineError;
use tagalong_project::Error as ProjectError;
use tagalong_study::Error as StudyError;
use ts_rs::TS;

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[error("{}", Message::of(self))]
#[rustfmt::skip]
pub enum Error {
    Recoverable { cause: Message, backup: ShownPath, labels: usize },
    NoBackup { folder: ShownPath, cause: Message },
    NotSavedOnClosing { name: String, cause: Message },
    /// The file was replaced, so a change that was made without knowing that was not saved.
    ChangeNotSaved,
    OtherCopyKept { path: ShownPath },
    /// The page asked on the strength of a view that its own last request had outdated.
    OutdatedView,
    WouldEndCheck,
    NoRound,
    RoundFailed { cause: Message },
    NoComparisonBegun,
    ResultsTooEarly,
    NotAWorkbookName { path: ShownPath },
    NotDeleted { path: ShownPath, cause: Message },
    NoBrowser { link: String },
    ModelInUse,
    CacheInUse,
    NothingOpen,
    /// Whatever the crates below have refused.
    #[serde(untagged)]
    Pipeline(#[from] PipelineError),
}

impl From<StudyError> for Error {
    fn from(error: StudyError) -> Self {
        Self::Pipeline(error.into())
    }
}

impl From<CorpusError> for Error {
    fn from(error: CorpusError) -> Self {
        Self::Pipeline(error.into())
    }
}

impl From<ProjectError> for Error {
    fn from(error: ProjectError) -> Self {
        StudyError::from(error).into()
    }
}

impl From<tagalong_encode::Error> for Error {
    fn from(error: tagalong_encode::Error) -> Self {
        Self::Pipeline(error.into())
    }
}

/// What can be done about a failure, besides showing its message.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ProblemCode {
    Cancelled,
    Encoding,
    /// Another separator or header row may mend it.
    Layout,
    /// A project that is damaged or gone has a backup.
    Recoverable,
    /// The request needs a colleague’s name.
    NeedsName,
    /// The request needs the person’s consent, since it would end a final check.
    WouldEndCheck,
    Other,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Problem {
    pub code: ProblemCode,
    pub message: Message,
}

impl Error {
    pub(crate) fn of_project(&self) -> Option<&ProjectError> {
        match self {
            Self::Pipeline(PipelineError::Study(StudyError::Project(error))) => Some(error),
            _ => None,
        }
    }

    /// Why a project's file could not be written, without that file's name.
    pub(crate) fn reason(&self) -> Message {
        match self.of_project() {
            Some(
                ProjectError::ProjectNotCreated { reason, .. }
                | ProjectError::ProjectNotSaved { reason, .. },
            ) => reason.clone(),
            _ => Message::of(self),
        }
    }

    pub fn code(&self) -> ProblemCode {
        match self {
            Self::Recoverable { .. } => ProblemCode::Recoverable,
            Self::OutdatedView => ProblemCode::Cancelled,
            Self::WouldEndCheck => ProblemCode::WouldEndCheck,
            Self::Pipeline(PipelineError::Encode(tagalong_encode::Error::Cancelled)) => {
                ProblemCode::Cancelled
            }
            Self::Pipeline(PipelineError::Study(error)) => match error {
                StudyError::Cancelled => ProblemCode::Cancelled,
                StudyError::NamelessColleague => ProblemCode::NeedsName,
                StudyError::Corpus(CorpusError::Encoding { .. } | CorpusError::NotText { .. }) => {
                    ProblemCode::Encoding
                }
                StudyError::Corpus(
                    CorpusError::TooManyCells { .. } | CorpusError::UnclosedQuote { .. },
                ) => ProblemCode::Layout,
                _ => ProblemCode::Other,
            },
            _ => ProblemCode::Other,
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self { code: error.code(), message: Message::of(&error) }
    }
}
