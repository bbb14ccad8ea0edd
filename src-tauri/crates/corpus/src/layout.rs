//! What a file turned out to be, and how it was read.

use serde::{Deserialize, Serialize};
use tagalong_messages::{Message, message};

use crate::Separator;

/// How a file was read. A choice that its format does not have is `None`, or empty.
#[derive(Debug, Default, Serialize, Deserialize)]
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    #[default]
    Table,
    PlainText,
    Workbook,
    Folder,
    Json,
    JsonLines,
    Spss,
    Parquet,
    WebPage,
    XmlSpreadsheet,
    Word,
    OpenDocumentText,
    Pdf,
    Rtf,
    Mail,
    Mailbox,
    Subtitles,
    Ris,
    PubMed,
    BibTex,
    WebOfScience,
    EndNoteXml,
    EndNoteTagged,
}

impl FileKind {
    /// What a file of this name is meant to be, if that is no kind of text.
    pub(crate) fn of_binary_name(file: &str) -> Option<Self> {
        Some(match &*crate::read::extension(file.as_ref()) {
            "docx" | "docm" | "dotx" | "doc" => Self::Word,
            "odt" => Self::OpenDocumentText,
            "pdf" => Self::Pdf,
            "xlsx" | "xlsm" | "xlsb" | "xls" | "ods" => Self::Workbook,
            "sav" | "zsav" => Self::Spss,
            "parquet" => Self::Parquet,
            _ => return None,
        })
    }

    /// In plain words, such as "a workbook".
    pub fn name(self) -> Message {
        match self {
            Self::Table => message!("file-kind-table"),
            Self::PlainText => message!("file-kind-plain-text"),
            Self::Workbook => message!("file-kind-workbook"),
            Self::Folder => message!("file-kind-folder"),
            Self::Json => message!("file-kind-json"),
            Self::JsonLines => message!("file-kind-json-lines"),
            Self::Spss => message!("file-kind-spss"),
            Self::Parquet => message!("file-kind-parquet"),
            Self::WebPage => message!("file-kind-web-page"),
            Self::XmlSpreadsheet => message!("file-kind-xml-spreadsheet"),
            Self::Word => message!("file-kind-word"),
            Self::OpenDocumentText => message!("file-kind-odt"),
            Self::Pdf => message!("file-kind-pdf"),
            Self::Rtf => message!("file-kind-rtf"),
            Self::Mail => message!("file-kind-mail"),
            Self::Mailbox => message!("file-kind-mailbox"),
            Self::Subtitles => message!("file-kind-subtitles"),
            Self::Ris => message!("file-kind-ris"),
            Self::PubMed => message!("file-kind-pubmed"),
            Self::BibTex => message!("file-kind-bibtex"),
            Self::WebOfScience => message!("file-kind-web-of-science"),
            Self::EndNoteXml => message!("file-kind-endnote-xml"),
            Self::EndNoteTagged => message!("file-kind-endnote-tagged"),
        }
    }
}
