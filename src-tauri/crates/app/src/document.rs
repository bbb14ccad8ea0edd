//! A row's text, and when two rows have the same one.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_128;

/// The text columns, a paragraph each. Empty if they are all blank.
pub(crate) fn text_of(cells: &[impl AsRef<str>], columns: &[usize]) -> String {
    let parts = columns.iter().map(|&column| cells[column].as_ref().trim());
    let joined = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");
    if joined.contains('\r') { joined.replace("\r\n", "\n").replace('\r', "\n") } else { joined }
}

/// Numbers texts from zero by first appearance. Only differences that nobody could see are
/// ignored: spacing, and how accents are stored. "Great :)" and "Great :(" stay apart.
#[derive(Default)]
pub(crate) struct Numbering(HashMap<u128, u32>);

impl Numbering {
    /// Of a project's documents, in order.
    pub fn of(texts: &[String]) -> Self {
        Self(
            texts.iter().zip(0..).filter_map(|(text, number)| Some((key(text)?, number))).collect(),
        )
    }

    /// `None` for no text.
    pub fn number(&mut self, text: &str) -> Option<u32> {
        let next = self.0.len() as u32;
        Some(*self.0.entry(key(text)?).or_insert(next))
    }

    pub fn find(&self, text: &str) -> Option<usize> {
        Some(*self.0.get(&key(text)?)? as usize)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

fn key(text: &str) -> Option<u128> {
    let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let plain = if spaced.is_ascii() { spaced } else { spaced.nfc().collect() };
    (!plain.is_empty()).then(|| xxh3_128(plain.as_bytes()))
}

/// How much there is for a model to read.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Size {
    pub documents: usize,
    pub bytes: usize,
}

/// At most `limit` characters, with an ellipsis if any were left out.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.into(),
    }
}
