//! What a file turned out to be, and how it was read.

use tagalong_messages::{Message, message};

use crate::Separator;

/// How a file was read. A choice that its format does not have is `None`, or empty.
#[derive(Debug, Default)]
pub struct Layout {
    pub format: FileKind,
    pub has_encoding: bool,
    pub separator: Option<Separator>,
    /// 0 if the columns have no names.
    pub header_row: Option<usize>,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// Title rows, blank rows, and header rows beyond the first.
    pub skipped: usize,
    /// Why each of a folder's files was left out, and each repeat that followed it among the inputs.
    pub left_out: Vec<Message>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum FileKind {
    #[default]
    Table,
    PlainText,
    Workbook,
    Document,
    Folder,
    Json,
    JsonLines,
    Ris,
    PubMed,
}

impl FileKind {
    /// In plain words, such as "a workbook".
    pub fn name(self) -> Message {
        match self {
            Self::Table => message!("file-kind-table"),
            Self::PlainText => message!("file-kind-plain-text"),
            Self::Workbook => message!("file-kind-workbook"),
            Self::Document => message!("file-kind-document"),
            Self::Folder => message!("file-kind-folder"),
            Self::Json => message!("file-kind-json"),
            Self::JsonLines => message!("file-kind-json-lines"),
            Self::Ris => message!("file-kind-ris"),
            Self::PubMed => message!("file-kind-pubmed"),
        }
    }
}
