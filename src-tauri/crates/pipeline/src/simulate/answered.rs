//! The rows of a table that a simulation can use.

use std::collections::HashSet;

use tagalong_learn::Label;
use tagalong_messages::message;
use tagalong_study::import::Import;
use tagalong_study::text::Numbering;
use tagalong_study::{Codebook, Watcher};
use xxhash_rust::xxh3::xxh3_64;

use crate::Error;

/// What becomes of rows that have the same text. The papers keep them apart, and the app does not.
#[derive(Clone, Copy)]
pub(super) enum Copies {
    Merged,
    Apart,
}

/// Those with both a text and a right answer.
#[derive(Clone, Default)]
pub(crate) struct Answered {
    pub texts: Vec<String>,
    pub documents: Vec<Option<u32>>,
    pub answers: Vec<Option<Label>>,
}

impl Answered {
    /// Of texts that are all different.
    pub fn distinct(texts: Vec<String>, answers: Vec<Option<Label>>) -> Self {
        Self { documents: (0..texts.len() as u32).map(Some).collect(), texts, answers }
    }

    pub(super) fn read(
        import: &Import<'_>,
        classes: &Codebook,
        copies: Copies,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        let mut read = Self::default();
        let mut numbering = Numbering::default();
        for row in import.table.rows() {
            let (text, next) = (import.text_in(&row), read.texts.len() as u32);
            let answer = import.truth.map_or("", |column| row[column].trim());
            let document = match (text.is_empty() || answer.is_empty(), copies) {
                (true, _) => None,
                (false, Copies::Merged) => numbering.number(&text).map(|(id, _)| id.index() as u32),
                (false, Copies::Apart) => Some(next),
            };
            read.texts.extend((document == Some(next)).then_some(text));
            read.documents.push(document);
            read.answers.push(classes.read(answer).ok().filter(|_| !answer.is_empty()));
        }
        match read.documents.iter().filter(|document| document.is_none()).count() {
            _ if read.texts.is_empty() => return Err(import.no_text().into()),
            0 => {}
            rows => watcher.notice(message!("rows-left-out", rows)),
        }
        Ok(read)
    }

    /// Moves a tenth of each class out, of rows that were not merged. Every seed gets the same.
    pub fn hold_out(&mut self) -> Result<Self, Error> {
        let mut rows =
            Vec::from_iter((0..self.documents.len()).filter(|&row| self.documents[row].is_some()));
        rows.sort_by_cached_key(|&row| (self.answers[row], xxh3_64(&(row as u64).to_le_bytes())));
        let held: HashSet<usize> = rows.into_iter().skip(9).step_by(10).collect();
        if held.is_empty() {
            return Err(Error::TooFewToHoldOut);
        }
        let (mut test, mut texts) = (Self::default(), std::mem::take(&mut self.texts).into_iter());
        for (row, document) in self.documents.iter_mut().enumerate() {
            let Some(text) = document.take().and_then(|_| texts.next()) else { continue };
            if held.contains(&row) {
                test.documents.push(Some(test.texts.len() as u32));
                test.answers.push(self.answers[row]);
                test.texts.push(text);
            } else {
                *document = Some(self.texts.len() as u32);
                self.texts.push(text);
            }
        }
        Ok(test)
    }
}
