//! What a spreadsheet's cell was before it became text, so that it can go back as the same.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Text,
    Number,
    /// `TRUE` or `FALSE`.
    Truth,
    /// `2025-04-03`, `14:30:00`, or both with a space between.
    Time,
}

impl Kind {
    /// Projects save these letters, so they never change.
    pub fn letter(self) -> char {
        match self {
            Self::Text => 't',
            Self::Number => 'n',
            Self::Truth => 'b',
            Self::Time => 'd',
        }
    }

    pub fn from_letter(letter: char) -> Self {
        let known = [Self::Number, Self::Truth, Self::Time];
        known.into_iter().find(|kind| kind.letter() == letter).unwrap_or_default()
    }
}
