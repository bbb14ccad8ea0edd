//! Why a file could not be read or written, and what to do about it.

use serde::{Deserialize, Serialize};
use tagalong_messages::{Message, ShownPath, io_reason};

use crate::FileKind;

#[derive(Debug, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[error("{}", Message::of(self))]
pub enum Error {
    FileUnreadable { file: String, reason: Message },
    FileUnwritable { file: ShownPath, reason: Message },
    FileHasNoDocuments { file: String, why: Message },
    Encoding { file: String, encoding: String },
    UnknownEncoding { name: String },
    UnsupportedFile { file: String, kind: Message, advice: Box<Message> },
    UnclosedQuote { file: String, line: usize },
    TooManyCells { file: String, line: usize, found: usize, columns: usize, separator: Message },
    NoSuchColumn { name: String, columns: Vec<String> },
    UnknownExportFormat { file: ShownPath },
    FileTooLarge { file: String, limit: Message },
    FarCell { file: String, row: usize, column: usize },
    FileSyntax { file: String, format: Message, reason: Message },
    BrokenFile { file: String, kind: Message },
    UnknownFile { file: String },
    FileNeedsPassword { file: String },
    NotText { file: String },
    FileTakesTooLong { file: String },
    FileTakesTooMuchMemory { file: String },
    FileStoppedReader { file: String },
    ReaderNotStarted { file: String, reason: Message },
    NoSuchSheet { file: String, name: String, sheets: Vec<String> },
    FileHasNoText { file: String },
    FileRepeated { file: String },
    NotADocument { file: String },
    BeyondExcel { excess: Message },
    NotReferences,
    TextIsDropped,
    NoSpeakers,
}

impl Error {
    pub(crate) fn unreadable(file: &str, error: std::io::Error) -> Self {
        Self::FileUnreadable { file: file.into(), reason: io_reason(&error) }
    }

    pub(crate) fn damaged(file: &str, kind: FileKind) -> Self {
        Self::BrokenFile { file: file.into(), kind: kind.name() }
    }

    /// Only the name can say what a broken file was meant to be: a Word file that is cut short
    /// looks just like a workbook that is.
    pub(crate) fn broken(file: &str) -> Self {
        match FileKind::of_binary_name(file) {
            Some(kind) => Self::damaged(file, kind),
            None => Self::UnknownFile { file: file.into() },
        }
    }

    pub(crate) fn no_documents(file: &str, why: Message) -> Self {
        Self::FileHasNoDocuments { file: file.into(), why }
    }

    pub(crate) fn no_sheet(file: &str, name: &str, sheets: &[String]) -> Self {
        Self::NoSuchSheet { file: file.into(), name: name.into(), sheets: sheets.into() }
    }
}
