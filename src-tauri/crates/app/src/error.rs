//! Every way a use case can fail, and the form in which the window hears of it.

use std::path::PathBuf;

use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Corpus(#[from] tagalong_corpus::Error),
    #[error(transparent)]
    Project(#[from] tagalong_project::Error),
    #[error(transparent)]
    Encode(#[from] tagalong_encode::Error),
    #[error(transparent)]
    Learn(#[from] tagalong_learn::Error),
    #[error("There is no {kind} “{id}”. Choose from: {known}.")]
    NotInCatalogue { kind: &'static str, id: String, known: String },
    #[error("Name at least two classes. With one, every document would get the same label.")]
    TooFewClasses,
    #[error("There are {found} classes, and Tagalong takes up to {limit}.")]
    TooManyClasses { found: usize, limit: usize },
    #[error(
        "The column “{column}” has more than {limit} different values, so it cannot be a column of classes."
    )]
    NotAClassColumn { column: String, limit: usize },
    #[error("The class “{0}” is named twice.")]
    RepeatedClass(String),
    #[error("A class needs a name.")]
    NamelessClass,
    #[error("“{0}” cannot have ; or | in its name, since they divide the classes of a document.")]
    DividerInName(String),
    #[error("A key is one to three letters or digits.")]
    BadKey,
    #[error("“{}” and “{}” cannot both have the key {key}.", names[0], names[1])]
    RepeatedKey { key: String, names: [String; 2] },
    #[error("That class is no longer there.")]
    ClassIsGone,
    #[error("A class cannot be merged with itself.")]
    MergeWithItself,
    #[error("“{0}” is what this project looks for, so it cannot be deleted.")]
    ClassIsSought(String),
    #[error("In this project a document has exactly one class.")]
    OneClassEach,
    #[error("{0} cannot give a document several classes. Choose the ridge classifier.")]
    OneClassOnly(&'static str),
    #[error("The strategy {0} takes each document to have one class. Choose uncertainty sampling.")]
    StrategyForOneClass(&'static str),
    #[error("{0}")]
    CannotLearn(&'static str),
    #[error("A search gives each document one class, so it cannot have several.")]
    SeveralInSearch,
    #[error("There is no class “{name}”. The classes are: {known}.")]
    NoSuchClass { name: String, known: String },
    #[error(
        "Row {row} has “{name}” in the column “{column}”, which is not one of the classes ({known}). \
         Add it as a class, or correct the cell."
    )]
    StrayClass { row: usize, column: String, name: String, known: String },
    #[error("The column “{0}” cannot be both the text and its label.")]
    TextIsLabel(String),
    #[error("There are no documents: no row has any text in {0}.")]
    NoText(String),
    #[error("There are no documents: no column seems to hold text. The columns are: {0}.")]
    NoTextColumn(String),
    #[error("There is no row {row}. The rows run from 1 to {rows}.")]
    NoSuchRow { row: usize, rows: usize },
    #[error("Row {0} has no text, so it cannot be labelled.")]
    EmptyRow(usize),
    #[error("A final check cannot begin: {0}.")]
    NoCheck(&'static str),
    #[error("Methods cannot be compared: {0}.")]
    NoComparison(String),
    #[error("A target is a share from 50% to 100%.")]
    BadTarget,
    #[error("The protocol screening needs the class to look for: add --find CLASS.")]
    NothingToFind,
    #[error("With fewer than ten rows, none can be held out to score on. Add --test FILE.")]
    TooFewToHoldOut,
    #[error("{cause} There is a backup with {labels} labels: {}", backup.display())]
    Recoverable { cause: Box<Self>, backup: PathBuf, labels: usize },
    #[error("Your labels are saved, but no backup could be made. {0}")]
    NoBackup(String),
    #[error("A confidence is a share from 0 to 1.")]
    BadConfidence,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error(
        "None of those rows can take a bulk label: they have no text, or keep the label they have."
    )]
    NothingSelected,
    #[error("The machine’s guess stays hidden on a check, so that the check is fair.")]
    GuessIsHidden,
    #[error("The machine labels nothing until two classes have an example.")]
    NoModelYet,
    #[error("A search ranks only its own documents. Add the file to the project instead.")]
    SearchHasNoModel,
    #[error("This project’s text is in “{0}”. Tick as many text columns in the new file.")]
    OtherTextColumns(String),
    #[error("Another window has added documents to this project. Close it and open it again.")]
    RowsWereAdded,
    #[error("Give your colleague’s name, so that their labels can be told from others’.")]
    NamelessColleague,
    #[error("That sample would have no rows. Label some first, or draw it from all documents.")]
    NothingToShare,
    #[error("Nobody has labelled anything in that file since it left this project.")]
    NothingToMerge,
    #[error("None of the texts labelled in that file is in this project.")]
    OtherDocuments,
    #[error("One of these projects allows several classes a document, and the other does not.")]
    OtherKindOfLabel,
    #[error("The open project uses that model. Close the project first.")]
    ModelInUse,
    #[error("The cache holds what the open project’s model has learnt. Close the project first.")]
    CacheInUse,
    #[error("{} is a Tagalong project. Export under another name.", .0.display())]
    WouldReplaceProject(PathBuf),
    #[error("{} is the file that the documents came from. Choose another name to keep it.", .0.display())]
    WouldReplaceInput(PathBuf),
    #[error("{0} is not a single model. Name one, such as e5-small-v2 or roberta-base.")]
    NotATransformer(String),
    #[error("There is no model at {}. Choose the model again.", .0.display())]
    NoModelThere(PathBuf),
    #[error("The machine has no up-to-date labels to give. {0}")]
    NoRound(String),
    #[error("Open a file or a project first.")]
    NothingOpen,
    #[error("Cancelled.")]
    Cancelled,
    #[error(
        "Tagalong hit a fault of its own ({0}). Your labels are saved; close the project and open it again."
    )]
    Internal(String),
}

/// What the page can do about a failure, besides showing its message.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ProblemCode {
    Cancelled,
    Encoding,
    /// Another separator or header row may mend it.
    Layout,
    WouldReplaceInput,
    /// A damaged project has a backup.
    Recoverable,
    /// The request needs a colleague’s name.
    NeedsName,
    Other,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Problem {
    pub code: ProblemCode,
    pub message: String,
}

impl Error {
    pub fn code(&self) -> ProblemCode {
        match self {
            Self::Cancelled | Self::Encode(tagalong_encode::Error::Cancelled) => {
                ProblemCode::Cancelled
            }
            Self::Corpus(tagalong_corpus::Error::Encoding { .. }) => ProblemCode::Encoding,
            Self::Corpus(
                tagalong_corpus::Error::TooManyCells { .. }
                | tagalong_corpus::Error::UnclosedQuote { .. },
            ) => ProblemCode::Layout,
            Self::WouldReplaceInput(_) => ProblemCode::WouldReplaceInput,
            Self::Recoverable { .. } => ProblemCode::Recoverable,
            Self::NamelessColleague => ProblemCode::NeedsName,
            _ => ProblemCode::Other,
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self { code: error.code(), message: error.to_string() }
    }
}

/// Turns a panic into an error, so that background work which dies says so instead of hanging.
pub(crate) fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        Err(Error::Internal(message.or(panic.downcast_ref().copied()).unwrap_or("unknown").into()))
    })
}
