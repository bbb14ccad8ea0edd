//! Tells a file's format, by its contents before its name, and hands it to that format's reader.
//! Delimited and plain text are what is left when none of these fits.

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::{Input, documents, foreign, json, parquet, workbook};
use crate::panics::caught;
use crate::{Error, FileKind, Layout, ReadOptions, references, spss};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) enum Reader {
    Document(FileKind),
    /// A web page is then a document even if it is a table.
    DocumentInFolder(FileKind),
    References(FileKind),
    Workbook,
    Spss,
    Parquet,
    Json,
}

impl Reader {
    pub fn of(input: Input<'_>) -> Option<Self> {
        let bytes = input.bytes;
        // Some signatures are letters, with which a table's first column may start too.
        let is_text =
            FileKind::of_binary_name(input.file).is_none() && !input.head().contains('\0');
        // A person who names a separator has said that a text is a table.
        let of_text = |reader| input.options.separator.is_none().then_some(reader);
        let is_binary = |kind: &FileKind| {
            matches!(kind, FileKind::Word | FileKind::OpenDocumentText | FileKind::Pdf)
        };
        let document = documents::recognise(input);
        (document.filter(is_binary).map(Self::Document))
            .or_else(|| workbook::is_one(bytes).then_some(Self::Workbook))
            .or_else(|| (!is_text && spss::is_one(bytes)).then_some(Self::Spss))
            .or_else(|| (!is_text && parquet::is_one(bytes)).then_some(Self::Parquet))
            .or_else(|| of_text(Self::Document(document?)))
            .or_else(|| of_text(Self::Json).filter(|_| json::is_one(input)))
            .or_else(|| of_text(Self::References(references::recognise(input)?)))
    }

    fn read(self, input: Input<'_>) -> Reply {
        match self {
            Self::Document(kind) => documents::read(input, kind),
            Self::DocumentInFolder(kind) => {
                Ok((documents::read_in_folder(input, kind)?, Layout::default()))
            }
            Self::References(kind) => references::read(input, kind),
            Self::Workbook => workbook::read(input),
            Self::Spss => spss::read(input),
            Self::Parquet => parquet::read(input),
            Self::Json => json::read(input),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub reader: Reader,
    pub file: String,
    pub options: ReadOptions,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

pub(super) type Reply = Result<(Grid, Layout), Error>;

impl Request {
    pub fn answer(&self) -> Reply {
        let input = Input { file: &self.file, bytes: &self.bytes, options: &self.options };
        let read = caught(|| self.reader.read(input));
        read.unwrap_or_else(|| Err(Error::broken(input.file))).map_err(|error| match error {
            // Slides and old Word files come in the same containers as workbooks.
            Error::BrokenFile { .. } | Error::UnknownFile { .. } => {
                caught(|| foreign::in_container(input)).flatten().unwrap_or(error)
            }
            _ => error,
        })
    }
}
