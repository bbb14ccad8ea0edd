//! What the person may say about how a file is to be read. `None` leaves it to the reader.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadOptions {
    /// A WHATWG name.
    pub encoding: Option<String>,
    /// The row that names the columns, counted from 1 with blank rows included. 0 for none.
    pub header_row: Option<usize>,
    pub separator: Option<Separator>,
    /// A workbook's sheet, or the key of a list in JSON.
    pub sheet: Option<String>,
}

/// What divides a text file's cells, or if it is no table, its documents.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    Bar,
    Line,
    Paragraph,
}

impl Separator {
    pub const ALL: [Self; 6] =
        [Self::Comma, Self::Semicolon, Self::Tab, Self::Bar, Self::Line, Self::Paragraph];

    pub fn id(self) -> &'static str {
        ["comma", "semicolon", "tab", "bar", "line", "paragraph"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|separator| separator.id() == id)
    }

    pub(crate) fn byte(self) -> Option<u8> {
        b",;\t|".get(self as usize).copied()
    }
}
