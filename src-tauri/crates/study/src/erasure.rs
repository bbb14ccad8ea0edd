//! Erasing rows for good. It is the one change that Undo cannot take back.

use std::collections::{BTreeSet, HashSet};

use serde::Serialize;
use tagalong_ids::{DocumentId, RowId};
use ts_rs::TS;

use crate::import::row_hash;
use crate::{Error, Queue, Study, Watcher};

/// What erasing a selection would reach.
#[derive(Debug, Serialize, TS)]
pub struct Erasure {
    /// With the duplicates of any references among them.
    #[serde(skip)]
    #[ts(skip)]
    all: BTreeSet<RowId>,
    pub rows: usize,
    /// Other rows that have one of their texts, and keep it.
    copies: usize,
}

impl Erasure {
    pub fn of(study: &Study, selected: &[RowId]) -> Result<Self, Error> {
        let (coverage, pool) = (study.question().coverage(), study.question().pool());
        let mut all = BTreeSet::from_iter(selected.iter().copied());
        all.retain(|&row| row.index() < pool.rows() && coverage.covers(row));
        all.extend(Vec::from_iter(
            coverage.duplicates().filter(|pair| all.contains(&pair.1)).map(|pair| pair.0),
        ));
        let documents: HashSet<DocumentId> =
            all.iter().filter_map(|&row| pool.document(row)).collect();
        let copies = pool
            .occurrences()
            .filter(|at| documents.contains(&at.document) && !all.contains(&at.row));
        match all.len() {
            0 => Err(Error::NothingSelected),
            rows => Ok(Self { rows, copies: copies.count(), all }),
        }
    }

    /// Every text that a model may have read of them.
    pub fn texts(&self, study: &Study, watcher: &dyn Watcher) -> Result<Vec<String>, Error> {
        study.texts_read(|row| self.all.contains(&row), watcher)
    }

    pub fn carry_out(&self, study: &mut Study, texts: &[String]) -> Result<(), Error> {
        let hashed = |&row: &RowId| Ok((row, row_hash(&study.dataset().row(row)?.values)));
        let rows = self.all.iter().map(hashed).collect::<Result<Vec<_>, Error>>()?;
        let last = study.question().history().imports().last;
        study.project().erase(study.author(), last, &rows, texts)?;
        study.logged(Queue::default())
    }
}

impl Study {
    /// The texts that every question, even one that was removed, has of some rows.
    pub fn texts_read(
        &self,
        is_wanted: impl Fn(RowId) -> bool,
        watcher: &dyn Watcher,
    ) -> Result<Vec<String>, Error> {
        let (rules, mut texts) =
            (crate::text::TextRule::of_every_question(self.project())?, Vec::new());
        self.dataset().each_row(|row, cells| {
            if is_wanted(row) {
                texts.extend(rules.iter().map(|rule| rule.text(&cells.values)));
            }
            watcher.go_on()
        })?;
        Ok(texts)
    }
}
