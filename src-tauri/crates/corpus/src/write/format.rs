//! The formats that an export can have.

use std::path::Path;

use crate::read::extension;
use crate::{Error, references};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Xlsx,
    Csv,
    Tsv,
    JsonLines,
    Ris,
    Spss,
    Parquet,
}

impl Format {
    pub const ALL: [Self; 7] =
        [Self::Xlsx, Self::Csv, Self::Tsv, Self::Spss, Self::Ris, Self::JsonLines, Self::Parquet];

    pub fn of(path: &Path) -> Result<Self, Error> {
        let named = extension(path).replace("ndjson", "jsonl");
        let format = Self::ALL.into_iter().find(|format| format.extension() == named);
        format.ok_or_else(|| Error::UnknownExportFormat { file: path.into() })
    }

    /// The one that gives a file of this name back most nearly as it was.
    pub fn nearest(source: &Path, columns: &[String]) -> Self {
        let nearest = match &*extension(source) {
            "xlsm" | "xlsb" | "xls" | "ods" => Self::Xlsx,
            "nbib" | "bib" | "enw" | "ciw" | "xml" => Self::Ris,
            "zsav" => Self::Spss,
            "json" => Self::JsonLines,
            _ => Self::of(source).ok().filter(|&format| format != Self::Tsv).unwrap_or(Self::Csv),
        };
        if nearest.suits(columns) { nearest } else { Self::Csv }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Xlsx => "xlsx",
            Self::Csv => "csv",
            Self::Tsv => "tsv",
            Self::JsonLines => "jsonl",
            Self::Ris => "ris",
            Self::Spss => "sav",
            Self::Parquet => "parquet",
        }
    }

    /// Whether rows with these columns can be written in it.
    pub fn suits(self, columns: &[String]) -> bool {
        self != Self::Ris || references::can_write(columns)
    }
}
