//! The Documents screen's list: the rows that answer a query, in order. A list stays as it was
//! made, so that rows do not jump away while they are labelled; only what is shown of them is fresh.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tagalong_project::Index;
use ts_rs::TS;

use super::{ProjectView, Session, background};
use crate::Error;
use crate::labels::{Labelled, Labels, Source};

static LISTS: AtomicU32 = AtomicU32::new(1);

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(default)]
pub struct Query {
    words: String,
    class: Option<usize>,
    kind: RowKind,
    /// Keeps the machine's labels from this confidence up to, but not including, that.
    confidence: Option<(f32, f32)>,
    order: RowOrder,
    /// A row, from 1. The others are put in order of likeness to it instead.
    like: Option<usize>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RowKind {
    #[default]
    Any,
    Unlabelled,
    Parked,
    Noted,
    #[serde(untagged)]
    From(Source),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RowOrder {
    #[default]
    File,
    Class,
    LeastSure,
    MostSure,
    Latest,
}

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
        let (pool, ledger) = (schedule.pool(), &effect.ledger);
        let labels = Labels { pool, effect: &effect, outcome: outcome.as_deref() };
        let labelled = |row| {
            let is_hidden = pool.document(row).is_some_and(|document| hidden.contains(&document));
            labels.of(row).filter(|labelled| labelled.source != Source::Machine || !is_hidden)
        };
        let passes = |&row: &usize| {
            let document = pool.document(row);
            if found.as_ref().is_some_and(|found| !document.is_some_and(|d| found[d])) {
                return false;
            }
            let has = |is_so: &dyn Fn(Labelled) -> bool| labelled(row).is_some_and(is_so);
            let is_kind = match query.kind {
                RowKind::Any => true,
                RowKind::Unlabelled => labelled(row).is_none(),
                RowKind::Parked => {
                    document.is_some_and(|d| ledger.contains(d) && ledger.label(d).is_none())
                }
                RowKind::Noted => notes.contains_key(&row),
                RowKind::From(source) => has(&|own| own.source == source),
            };
            is_kind
                && query
                    .class
                    .is_none_or(|class| has(&|own| own.label.classes().any(|c| c == class)))
                && query.confidence.is_none_or(|(least, most)| {
                    has(&|own| own.confidence.is_some_and(|sure| (least..most).contains(&sure)))
                })
        };
        let mut rows = Vec::from_iter((0..pool.rows()).filter(passes));

        // In a search, the machine is "sure" of the rows that it ranks first.
        let sureness = |row: usize| {
            let unread = pool.document(row).filter(|&document| ledger.label(document).is_none());
            labelled(row).and_then(|own| own.confidence).or(outcome
                .as_ref()?
                .relevance
                .get(unread?)
                .copied())
        };
        let by = |rows: &mut Vec<usize>, values: Vec<Option<f32>>| {
            let mut keyed = Vec::from_iter(
                values.into_iter().map(|v| v.unwrap_or(f32::MAX)).zip(rows.drain(..)),
            );
            keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
            rows.extend(keyed.into_iter().map(|(_, row)| row));
        };
        match (query.like, query.order) {
            (Some(like), _) => {
                let like = self.read(|open| open.document(like.wrapping_sub(1)))?;
                rows.retain(|&row| pool.document(row).is_some());
                let documents = Vec::from_iter(rows.iter().filter_map(|&row| pool.document(row)));
                let likeness = self.basis()?.features.likeness(like, &documents);
                by(&mut rows, likeness.into_iter().map(|cosine| Some(-cosine)).collect());
            }
            (None, RowOrder::File) => {}
            (None, RowOrder::Class) => {
                rows.sort_by_cached_key(|&row| {
                    labelled(row).map_or((true, None), |l| (false, Some(l.label)))
                });
            }
            (None, RowOrder::Latest) => {
                rows.sort_by_cached_key(|row| {
                    std::cmp::Reverse(effect.given.get(row).map(|g| g.event))
                });
            }
            (None, order) => {
                let sign = if order == RowOrder::MostSure { -1.0 } else { 1.0 };
                let values = rows.iter().map(|&row| Some(sign * sureness(row)?)).collect();
                by(&mut rows, values);
            }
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
            let mut documents = Vec::from_iter(rows.iter().filter_map(|&row| pool.document(row)));
            documents.sort_unstable();
            documents.dedup();
            let (unread, read): (Vec<_>, Vec<_>) =
                documents.into_iter().partition(|&document| ledger.label(document).is_none());
            let (checks, read) = read.into_iter().partition(|&document| ledger.was_drawn(document));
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
