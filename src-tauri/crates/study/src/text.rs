//! What the machine is given of a row, and when two rows are copies.

use std::collections::HashMap;

use tagalong_corpus::{Cleaning, fold};
use tagalong_ids::{DocumentId, QuestionId};
use tagalong_project::{Project, Setting};
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_128;

use crate::{Error, Study, Watcher};

/// The characters shown of a text that the person is asked to judge among others.
pub const LONGEST_QUOTED: usize = 5000;

/// From this size on, a corpus's features and its index for searching are kept in the cache.
pub const MANY_DOCUMENTS: usize = 20_000;

/// How a row's text is made from its cells.
#[derive(Debug, Clone, Default)]
pub struct TextRule {
    /// In reading order.
    pub columns: Vec<usize>,
    pub cleaning: Cleaning,
}

impl TextRule {
    pub(crate) fn of(project: &Project, question: QuestionId) -> Result<Self, Error> {
        let cleaning = project.setting(question, Setting::Cleaning)?.unwrap_or_default();
        Ok(Self { columns: project.required(question, Setting::Text)?, cleaning })
    }

    pub(crate) fn of_every_question(project: &Project) -> Result<Vec<Self>, Error> {
        project.every_question()?.into_iter().map(|id| Self::of(project, id)).collect()
    }

    /// The columns, a paragraph each. Empty if they are all blank.
    pub fn text(&self, cells: &[impl AsRef<str>]) -> String {
        let parts =
            self.columns.iter().filter_map(|&column| Some(cells.get(column)?.as_ref().trim()));
        let parts = parts.filter(|part| !part.is_empty()).map(|part| self.cleaning.apply(part));
        let joined = Vec::from_iter(parts).join("\n\n");
        if joined.contains('\r') {
            joined.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            joined
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Document {
    pub text: String,
    /// For each other column that the machine learns from, a hash of its value unless that is blank.
    pub also: Vec<Option<u128>>,
}

impl Document {
    pub fn of(cells: &[impl AsRef<str>], rule: &TextRule, also: &[usize]) -> Self {
        let also = also.iter().map(|&column| value_of(cells[column].as_ref())).collect();
        Self { text: rule.text(cells), also }
    }

    fn key(&self) -> Option<u128> {
        let join = |key: u128, value: &Option<u128>| {
            xxh3_128([key, value.unwrap_or(0)].map(u128::to_le_bytes).as_flattened())
        };
        Some(self.also.iter().fold(key(&self.text)?, join))
    }
}

impl From<&str> for Document {
    fn from(text: &str) -> Self {
        Self { text: text.into(), also: Vec::new() }
    }
}

/// Capitals make no difference to a value.
pub(crate) fn value_of(cell: &str) -> Option<u128> {
    key(&fold(cell))
}

/// Several, with their texts side by side as a model reads them.
#[derive(Debug, Clone, Default)]
pub struct Documents {
    pub texts: Vec<String>,
    pub also: Vec<Vec<Option<u128>>>,
}

impl Documents {
    pub fn push(&mut self, Document { text, also }: Document) {
        self.texts.push(text);
        self.also.push(also);
    }

    pub fn iter(&self) -> impl Iterator<Item = Document> {
        let both = self.texts.iter().cloned().zip(self.also.iter().cloned());
        both.map(|(text, also)| Document { text, also })
    }
}

impl From<Vec<String>> for Documents {
    fn from(texts: Vec<String>) -> Self {
        Self { also: vec![Vec::new(); texts.len()], texts }
    }
}

/// Numbers documents from zero by first appearance. Of texts, only differences that nobody could see
/// are ignored: spacing, and how accents are stored. "Great :)" and "Great :(" stay apart.
#[derive(Default)]
pub struct Numbering {
    numbers: HashMap<u128, u32>,
    count: u32,
}

impl Numbering {
    /// As a question's rows were numbered when they were imported, whichever are left out now.
    pub(crate) fn saved(study: &Study, watcher: &dyn Watcher) -> Result<Self, Error> {
        let (question, mut numbering) = (study.question(), Self::default());
        let saved = study.project().texts(question.id, study.dataset().rows())?;
        study.dataset().each_row(|row, cells| {
            if let Some(number) = saved[row].document {
                numbering.count = numbering.count.max(number + 1);
                let key = question.document_of(&cells.values).key();
                numbering.numbers.extend(key.map(|key| (key, number)));
            }
            watcher.go_on()
        })?;
        Ok(numbering)
    }

    /// Its number, and whether it is a new one. `None` for no text.
    pub fn number(&mut self, document: &Document) -> Option<(DocumentId, bool)> {
        let next = self.count;
        let index = *self.numbers.entry(document.key()?).or_insert(next);
        self.count += u32::from(index == next);
        Some((DocumentId::at(index as usize), index == next))
    }

    pub fn find(&self, document: &Document) -> Option<DocumentId> {
        Some(DocumentId::at(*self.numbers.get(&document.key()?)? as usize))
    }

    pub fn count(&self) -> usize {
        self.count as usize
    }
}

fn key(text: &str) -> Option<u128> {
    // Most texts are plain already, and tidying them would take a quarter of an import's time.
    let is_printable = |byte: u8| (b' '..=b'~').contains(&byte);
    if text.bytes().all(is_printable) && text.trim() == text && !text.contains("  ") {
        return (!text.is_empty()).then(|| xxh3_128(text.as_bytes()));
    }
    let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let plain = if spaced.is_ascii() { spaced } else { spaced.nfc().collect() };
    (!plain.is_empty()).then(|| xxh3_128(plain.as_bytes()))
}

/// How much there is for a model to read.
#[derive(Debug, Clone, Copy, Default)]
pub struct CorpusSize {
    pub documents: usize,
    pub bytes: usize,
}

/// At most `limit` characters, with an ellipsis if any were left out.
pub fn excerpt(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_are_the_same_if_they_differ_only_in_spacing_or_in_how_accents_are_stored() {
        let texts =
            ["a b", " a b", "a b ", "a  b", "a\tb", "a\u{a0}b", "ab", "é", "e\u{301}", " ", ""];
        let mut numbering = Numbering::default();
        let found = texts.map(|text| numbering.number(&text.into()).map(|(id, _)| id.index()));
        let expected = [0, 0, 0, 0, 0, 0, 1, 2, 2].map(Some);
        assert_eq!(found[..], [&expected[..], &[None, None]].concat());
    }
}
