//! The rows of a table that a simulation can use.

use std::collections::HashSet;

use tagalong_learn::Label;
use tagalong_messages::message;
use tagalong_study::import::Import;
use tagalong_study::text::{Documents, Numbering};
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
    pub distinct: Documents,
    pub documents: Vec<Option<u32>>,
    pub answers: Vec<Option<Label>>,
}

impl Answered {
    /// Of documents that are all different.
    pub fn distinct(distinct: Documents, answers: Vec<Option<Label>>) -> Self {
        Self { documents: (0..answers.len() as u32).map(Some).collect(), distinct, answers }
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
            let (own, next) = (import.document_in(&row), read.distinct.texts.len() as u32);
            let answer = import.truth.map_or("", |column| row[column].trim());
            let document = match (own.text.is_empty() || answer.is_empty(), copies) {
                (true, _) => None,
                (false, Copies::Merged) => numbering.number(&own).map(|(id, _)| id.index() as u32),
                (false, Copies::Apart) => Some(next),
            };
            if document == Some(next) {
                read.distinct.push(own);
            }
            read.documents.push(document);
            read.answers.push(classes.read(answer).ok().filter(|_| !answer.is_empty()));
        }
        match read.documents.iter().filter(|document| document.is_none()).count() {
            _ if read.distinct.texts.is_empty() => return Err(import.no_text().into()),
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
        let all = std::mem::take(&mut self.distinct);
        let (mut test, mut all) = (Self::default(), all.iter());
        for (row, document) in self.documents.iter_mut().enumerate() {
            let Some(own) = document.take().and_then(|_| all.next()) else { continue };
            if held.contains(&row) {
                test.documents.push(Some(test.distinct.texts.len() as u32));
                test.answers.push(self.answers[row]);
                test.distinct.push(own);
            } else {
                *document = Some(self.distinct.texts.len() as u32);
                self.distinct.push(own);
            }
        }
        Ok(test)
    }
}
