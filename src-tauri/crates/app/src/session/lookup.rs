//! Finds the rows that hold some words, so that a person can mark documents they already know.

use serde::Serialize;
use tagalong_corpus::fold;
use ts_rs::TS;

use super::Session;
use crate::Error;
use crate::document::{excerpt, text_of};
use crate::labelling::chunks;

const MOST: usize = 20;

#[derive(Debug, Serialize, TS)]
pub struct Hit {
    /// From 1.
    row: usize,
    excerpt: String,
    class: Option<usize>,
}

impl Session {
    /// The first few texts that hold every one of the words, in any case. Those that begin with
    /// the words as typed, as a pasted title does, come first.
    pub fn look_up(&self, words: &str) -> Result<Vec<Hit>, Error> {
        let typed = fold(words);
        let words =
            Vec::from_iter(typed.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()));
        let (schedule, columns) =
            self.read(|open| (open.schedule.clone(), open.columns.text.clone()));
        let (pool, mut leading, mut others) = (schedule.pool(), Vec::new(), Vec::new());
        for rows in chunks(if words.is_empty() { 0 } else { pool.rows() }) {
            for (cells, row) in self.read(|open| open.cells(rows.clone()))?.iter().zip(rows) {
                let Some(document) = pool.document(row).filter(|&d| pool.first_row(d) == row)
                else {
                    continue;
                };
                let text = text_of(cells, &columns);
                let folded = fold(&text);
                let hits = if folded.starts_with(&typed) { &mut leading } else { &mut others };
                if hits.len() < MOST && words.iter().all(|word| folded.contains(word)) {
                    let class = self.read(|open| open.history().ledger().class(document));
                    hits.push(Hit { row: row + 1, excerpt: excerpt(&text, 240), class });
                }
            }
        }
        Ok(leading.into_iter().chain(others).take(MOST).collect())
    }
}
