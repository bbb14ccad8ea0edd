//! Why a file could not be read or written, and what to do about it.

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Could not read {file}: {source}.")]
    Read { file: String, source: std::io::Error },
    #[error("Could not write {file}: {source}.")]
    Write { file: String, source: std::io::Error },
    #[error("{file} has no documents: {why}.")]
    NoDocuments { file: String, why: &'static str },
    #[error(
        "{file} is not text in the {encoding} encoding. Choose the encoding that it was saved in; \
         Excel in western Europe and the Americas uses windows-1252."
    )]
    Encoding { file: String, encoding: &'static str },
    #[error("“{0}” is not an encoding. Examples are utf-8, windows-1252 and shift_jis.")]
    UnknownEncoding(String),
    #[error("{file} is {kind}, which Tagalong does not read. Save it as CSV and import that.")]
    Unsupported { file: String, kind: &'static str },
    #[error(
        "{file}, line {line}: a quotation mark opens a cell and does not close it. \
         Close or remove the mark, and import the file again."
    )]
    UnclosedQuote { file: String, line: usize },
    #[error(
        "{file}, line {line}: there are {found} cells but only {columns} columns. \
         A cell that contains {separator} needs quotation marks around it."
    )]
    TooManyCells {
        file: String,
        line: usize,
        found: usize,
        columns: usize,
        separator: &'static str,
    },
    #[error("There is no column “{name}”. The columns are: {}.", .columns.join(", "))]
    NoSuchColumn { name: String, columns: Vec<String> },
    #[error(
        "Cannot tell what to write from the name {0}. End it in .xlsx, .csv, .tsv, .jsonl or .ris."
    )]
    UnknownFormat(String),
    #[error("{file} is over Tagalong’s limit of {limit}. Split it, or remove what is not needed.")]
    TooLarge { file: String, limit: &'static str },
    #[error(
        "{file} has cells as far out as row {row} and column {column}, which is too wide an area to \
         read. Delete any stray cell there, or save it as xlsx."
    )]
    FarCell { file: String, row: usize, column: usize },
    #[error("{file} is not valid {format}: {reason}.")]
    Syntax { file: String, format: &'static str, reason: String },
    #[error("{file} cannot be read ({reason}). It may be damaged, or need a password.")]
    Broken { file: String, reason: String },
    #[error(
        "{file} does not open as a workbook ({reason}). If it is one, save it again without a \
         password. If it is an archive, unpack it and import the folder."
    )]
    NotAWorkbook { file: String, reason: String },
    #[error("{file} has no sheet “{name}”. It has: {}.", .sheets.join(", "))]
    NoSuchSheet { file: String, name: String, sheets: Vec<String> },
    #[error("{0} has no text in it. If it is a scan, it needs text recognition (OCR) first.")]
    NoText(String),
    #[error("{0} is not a txt, docx or PDF file.")]
    NotADocument(String),
    #[error("A workbook cannot hold this: {0}. Export as CSV or JSON Lines instead.")]
    BeyondExcel(String),
    #[error("RIS is for references, and these rows have no column “title”. Choose another format.")]
    NotReferences,
}

impl Error {
    pub(crate) fn broken(file: &str, reason: impl ToString) -> Self {
        Self::Broken { file: file.into(), reason: reason.to_string() }
    }

    pub(crate) fn no_sheet(file: &str, name: &str, sheets: &[String]) -> Self {
        Self::NoSuchSheet { file: file.into(), name: name.into(), sheets: sheets.into() }
    }
}
