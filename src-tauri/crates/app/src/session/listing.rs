//! The Documents screen's list: the rows that answer a query, in order. A list stays as it was
//! made, so that rows do not jump away while they are labelled; only what is shown of them is fresh.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tagalong_ids::{DocumentId, RowId};
use tagalong_project::Index;
use ts_rs::TS;

use super::query::{Query, highest_first};
use super::{ProjectView, Session, background};
use crate::Error;
use crate::indexed::{IndexedLedger, IndexedPool};
use crate::labels::Labels;

static LISTS: AtomicU32 = AtomicU32::new(1);

/// Stretches of a list, each from its first place up to, but not including, its last.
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
}

/// The documents of a selection.
pub(crate) struct Selected {
    pub unread: Vec<usize>,
    pub read: Vec<usize>,
    /// Labelled as checks. They keep their labels, and score the bulk label for the others.
    pub checks: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Lists {
    /// Made when a list is first asked for.
    index: Arc<Mutex<Option<Index>>>,
    last: Mutex<(u32, Arc<[u32]>)>,
}

impl Session {
    pub fn list(&self, query: &Query) -> Result<List, Error> {
        let number = LISTS.fetch_add(1, Relaxed);
        let found = self.found(&query.words)?;
        let (schedule, effect, outcome, notes, hidden) = self.read(|open| {
            let (effect, notes) = (open.history().effect().clone(), open.notes.clone());
            Ok::<_, Error>((
                open.schedule.clone(),
                effect,
                open.shown()?,
                notes,
                open.hidden_documents(),
            ))
        })?;
        let pool = schedule.pool();
        let labels = Labels { pool, effect: &effect, outcome: outcome.as_deref(), hidden: &hidden };
        let has_words = |row| {
            found.as_ref().is_none_or(|found| pool.document_at(row).is_some_and(|d| found[d]))
        };
        let kept =
            (0..pool.rows()).filter(|&row| has_words(row) && query.keeps(row, &labels, &notes));
        let mut rows = Vec::from_iter(kept);
        if let Some(like) = query.like {
            let like = self.read(|open| open.document(like.wrapping_sub(1)))?;
            rows.retain(|&row| pool.document_at(row).is_some());
            let documents =
                Vec::from_iter(rows.iter().filter_map(|&row| pool.document(RowId::at(row))));
            let likeness = self.basis()?.features.likeness(DocumentId::at(like), &documents);
            rows = highest_first(&rows, likeness.into_iter());
        } else {
            query.sort(&mut rows, &labels);
        }
        // Requests can overtake each other, and the page wants the one that it made last.
        let mut last = self.lists.last.lock();
        if last.0 < number {
            *last = (number, rows.iter().map(|&row| row as u32).collect());
        }
        Ok(List { list: number, rows: rows.len() })
    }

    /// For each document, whether it has the words. `None` if there are none to look for.
    fn found(&self, words: &str) -> Result<Option<Vec<bool>>, Error> {
        let (index, shared) = (self.lists.index.clone(), self.shared.clone());
        let prepare = move |index: &mut Option<Index>| {
            if index.is_none() {
                let mut new = Index::new()?;
                shared.each_text(|text| Ok(new.add(&text)?))?;
                *index = Some(new);
            }
            Ok::<_, Error>(())
        };
        if words.trim().is_empty() {
            if index.try_lock().is_some_and(|index| index.is_none()) {
                // A failure here is met again, and reported, by the first search.
                background::spawn(move || drop(prepare(&mut index.lock())));
            }
            return Ok(None);
        }
        let mut index = index.lock();
        prepare(&mut index)?;
        let mut found = vec![false; self.read(|open| open.pool().documents())];
        if let Some(index) = &*index {
            index.find(words)?.into_iter().for_each(|document| found[document] = true);
        }
        Ok(Some(found))
    }

    /// The rows at these places. A list that has been replaced counts as cancelled.
    pub(super) fn rows_at(
        &self,
        Selection { list, stretches }: &Selection,
    ) -> Result<Vec<usize>, Error> {
        let (number, rows) = self.lists.last.lock().clone();
        let stretch =
            |&(from, to): &(usize, usize)| rows.get(from..to.min(rows.len())).unwrap_or_default();
        let chosen = stretches.iter().flat_map(stretch).map(|&row| row as usize);
        if number == *list { Ok(chosen.collect()) } else { Err(Error::Cancelled) }
    }

    pub fn selected(&self, selection: &Selection) -> Result<Selected, Error> {
        let rows = self.rows_at(selection)?;
        Ok(self.read(|open| {
            let (pool, ledger) = (open.pool(), open.history().ledger());
            let mut documents =
                Vec::from_iter(rows.iter().filter_map(|&row| pool.document_at(row)));
            documents.sort_unstable();
            documents.dedup();
            let (unread, read): (Vec<_>, Vec<_>) =
                documents.into_iter().partition(|&document| ledger.label_at(document).is_none());
            let (checks, read) =
                read.into_iter().partition(|&document| ledger.was_drawn_at(document));
            Selected { unread, read, checks }
        }))
    }

    /// Labels a selection in bulk. Unless told to `replace` them, given labels stay.
    pub fn sweep(
        &self,
        selection: &Selection,
        label: Option<&[usize]>,
        replace: bool,
    ) -> Result<ProjectView, Error> {
        let Selected { unread: mut documents, read, checks } = self.selected(selection)?;
        documents.extend(read.into_iter().filter(|_| replace));
        if documents.is_empty() {
            return Err(Error::NothingSelected);
        }
        documents.extend(checks);
        self.change(|open| {
            open.sweep(&documents, label.map(|l| open.book().chosen(l)).transpose()?)
        })
    }
}
