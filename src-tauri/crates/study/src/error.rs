//! Every way in which the rules refuse something.

use serde::Serialize;
use tagalong_ids::RowId;
use tagalong_messages::{Message, ShownPath};

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[error("{}", Message::of(self))]
#[rustfmt::skip]
pub enum Error {
    Cancelled,

    TooFewClasses,
    TooManyClasses { found: usize, limit: usize },
    TooManyValues { column: String, limit: usize },
    FreeTextAsClasses { column: String, limit: usize },
    RepeatedClass { name: String },
    NamelessClass,
    DividerInName { name: String },
    BadKey,
    RepeatedKey { key: String, first: String, second: String },
    RepeatedCode { code: String, first: String, second: String },
    BadCode { code: String, name: String },
    NoClassesInTable,
    ClassIsGone,
    MergeWithItself,
    ClassIsSought { name: String },
    OneClassEach,
    NoSuchClass { name: String, known: Vec<String> },

    StrayClass { row: RowId, column: String, name: String, known: Vec<String> },
    SeveralInCell { row: RowId, column: String },
    TextIsLabel { column: String },
    AlsoIsTaken { column: String },
    NoTextInColumns { columns: Message },
    NoTextColumn { columns: Vec<String> },
    OtherTextColumns { columns: Message },
    AlreadyAdded,

    NoSuchQuestion { name: String, known: Vec<String> },
    NamelessQuestion,
    RepeatedQuestion { name: String },
    QuestionIsGone,
    FirstQuestionStays,
    RowsHaveChanged,
    RowsAreInUse { question: String },
    ForOtherQuestion { question: String },

    NoSuchColumnHere { name: String, known: Vec<String> },
    TooManyGroups { column: String, limit: usize },
    NotDates { column: String },
    AmbiguousDates { column: String, value: String },
    BadWeight { row: RowId, column: String },
    AmbiguousWeight { column: String, value: String },
    NoWeight { column: String },
    BadMargin,

    NoSuchRow { row: RowId, rows: usize },
    EmptyRow { row: RowId },
    RowIsDuplicate { row: RowId, kept: RowId },
    RowIsErased { row: RowId },
    RowIsScreenedOut { row: RowId },
    NothingToMatchBy,
    OtherSplit,
    NoSuchSpeaker { name: String },
    NotPassages,
    NotAReview,
    DuplicatesAreJudgedFirst { question: String },
    PairHasChanged,
    NothingIncluded,
    NothingToUndo,
    NothingToRedo,
    OtherStep,
    NothingSelected,
    GuessIsHidden,
    NoModelYet,
    NothingToGoBy,
    BadTarget,
    NoCheck { reason: NoCheck },

    SearchHasNoModel,
    SearchHasOneMethod,
    SearchHasNoTuning,

    NamelessColleague,
    NothingToShare,
    NothingToMerge,
    OtherDocuments,
    OtherKindOfLabel,

    BadConfidence,
    WouldReplaceProject { path: ShownPath },
    WouldReplaceInput { path: ShownPath },

    #[serde(untagged)]
    Corpus(#[from] tagalong_corpus::Error),
    #[serde(untagged)]
    Project(#[from] tagalong_project::Error),
}

/// Why a final check cannot begin.
#[derive(Debug, Serialize)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
pub enum NoCheck {
    SearchHasStoppingTest,
    CheckIsUnderWay,
    EveryRowIsRead,
    NeedsTwoClasses,
    TooManyTries,
    NothingPredicted,
    NeedsOneRow,
    AllIsLocked,
}

impl From<NoCheck> for Error {
    fn from(reason: NoCheck) -> Self {
        Self::NoCheck { reason }
    }
}
