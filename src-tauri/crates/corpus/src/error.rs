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
    #[error("Cannot tell what to write from the name {0}. End it in .csv, .tsv or .jsonl.")]
    UnknownFormat(String),
}
