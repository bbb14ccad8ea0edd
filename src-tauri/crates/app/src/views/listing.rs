//! The Documents screen's list: the rows that answer a query, in order. A list stays as it was
//! made, so that rows do not jump away while they are labelled; only what is shown of them is fresh.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tagalong_ids::RowId;
use tagalong_study::labels::Labels;
use ts_rs::TS;

use super::query::{Query, highest_first};
use super::search::Search;
use crate::{Error, Job, Session};

/// Stretches of a list, each from its first position up to, but not including, its last.
#[derive(Debug, Clone, Deserialize, TS)]
#[ts(rename = "RowSelection")]
pub struct Selection {
    list: u32,
    stretches: Vec<(usize, usize)>,
}

#[derive(Debug, Serialize, TS)]
pub struct List {
    list: u32,
    rows: usize,
    /// Further rows that answer the query, which would give away the machine's label on a check.
    withheld: usize,
}

#[derive(Default)]
struct Listed {
    number: u32,
    rows: Vec<RowId>,
    withheld: Vec<RowId>,
}

#[derive(Default)]
pub(crate) struct Lists {
    search: Search,
    last: Mutex<Arc<Listed>>,
}

impl Lists {
    pub fn list(&self, session: &Session, query: &Query, job: &Job) -> Result<List, Error> {
        static LISTS: AtomicU32 = AtomicU32::new(1);
        let number = LISTS.fetch_add(1, Relaxed);
        let study = session.study();
        let found = self.search.found(&study, &query.words, &session.home().cache, job)?;
        let (labels, pool) = (Labels::shown(&study)?, study.question().pool());
        let has_words =
            |row| found.as_ref().is_none_or(|found| pool.document(row).is_some_and(|d| found[d]));
        let within = query
            .within
            .as_ref()
            .map(|(by, name)| session.grouping(&study, *by, job).map(|all| (all, name)))
            .transpose()?;
        let within = within.as_ref().map(|(grouping, name)| grouping.filter(name));
        let is_kept = |&row: &RowId| {
            study.question().coverage().covers(row)
                && has_words(row)
                && within.as_ref().is_none_or(|has| has(row))
                && query.keeps(row, &labels, &study)
        };
        let (withheld, mut rows): (Vec<_>, Vec<_>) = pool
            .row_ids()
            .filter(is_kept)
            .partition(|&row| query.tells_label() && labels.is_withheld(row));
        if let Some(like) = query.like {
            let like = study.question().occurrence(like)?.document;
            rows.retain(|&row| pool.document(row).is_some());
            let documents = Vec::from_iter(rows.iter().filter_map(|&row| pool.document(row)));
            let likeness = session.features(job)?.features.likeness(like, &documents);
            rows = highest_first(&rows, likeness.into_iter());
        } else {
            query.sort(&mut rows, &labels);
        }
        // Requests can overtake each other, and the page wants the one that it made last.
        let (list, mut last) =
            (List { list: number, rows: rows.len(), withheld: withheld.len() }, self.last.lock());
        if last.number < number {
            *last = Arc::new(Listed { number, rows, withheld });
        }
        Ok(list)
    }

    pub fn rows(&self, selection: &Selection) -> Result<Vec<RowId>, Error> {
        let Listed { rows, .. } = &*self.named(selection)?;
        let stretch =
            |&(from, to): &(usize, usize)| rows.get(from..to.min(rows.len())).unwrap_or_default();
        Ok(selection.stretches.iter().flat_map(stretch).copied().collect())
    }

    /// The whole of a list includes the rows that are withheld from it. Were they spared a bulk
    /// label, the checks could never find its mistakes.
    pub fn selected(&self, selection: &Selection) -> Result<Vec<RowId>, Error> {
        let (listed, rows) = (self.named(selection)?, self.rows(selection)?);
        Ok(if rows.len() == listed.rows.len() {
            [rows, listed.withheld.clone()].concat()
        } else {
            rows
        })
    }

    /// A list that has been replaced counts as cancelled.
    fn named(&self, selection: &Selection) -> Result<Arc<Listed>, Error> {
        let last = Some(self.last.lock().clone()).filter(|last| last.number == selection.list);
        Ok(last.ok_or(tagalong_study::Error::Cancelled)?)
    }
}
