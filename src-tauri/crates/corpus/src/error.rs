//! Why a file could not be read or written, and what to do about it.

use serde::Serialize;
use tagalong_messages::{Message, ShownPath};

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[error("{}", Message::of(self))]
pub enum Error {
    FileUnreadable { file: String, reason: String },
    FileUnwritable { file: ShownPath, reason: Message },
    FileHasNoDocuments { file: String, why: Message },
    Encoding { file: String, encoding: &'static str },
    UnknownEncoding { name: String },
    UnsupportedFile { file: String, kind: Message },
    UnclosedQuote { file: String, line: usize },
    TooManyCells { file: String, line: usize, found: usize, columns: usize, separator: Message },
    NoSuchColumn { name: String, columns: Vec<String> },
    UnknownExportFormat { file: ShownPath },
    FileTooLarge { file: String, limit: Message },
    FarCell { file: String, row: usize, column: usize },
    FileSyntax { file: String, format: Message, reason: String },
    BrokenFile { file: String, reason: Message },
    NotAWorkbook { file: String, reason: String },
    NoSuchSheet { file: String, name: String, sheets: Vec<String> },
    FileHasNoText { file: String },
    NotADocument { file: String },
    BeyondExcel { excess: Message },
    NotReferences,
}

impl Error {
    pub(crate) fn unreadable(file: &str, error: std::io::Error) -> Self {
        Self::FileUnreadable { file: file.into(), reason: error.to_string() }
    }

    /// With a library's reason.
    pub(crate) fn broken(file: &str, reason: impl ToString) -> Self {
        Self::BrokenFile { file: file.into(), reason: Message::verbatim(reason) }
    }

    pub(crate) fn no_documents(file: &str, why: Message) -> Self {
        Self::FileHasNoDocuments { file: file.into(), why }
    }

    pub(crate) fn no_sheet(file: &str, name: &str, sheets: &[String]) -> Self {
        Self::NoSuchSheet { file: file.into(), name: name.into(), sheets: sheets.into() }
    }
}
