//! Every row, with its cells unchanged and then its label, source and confidence.

mod applied;
mod columns;

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tagalong_corpus::{Format, Kind, Value};
use tagalong_learn::Schedule;
use tagalong_project::Project;
use ts_rs::TS;

pub(crate) use applied::Application;
use columns::{Added, Results, rounded};

use crate::history::Effect;
use crate::indexed::{IndexedLedger, IndexedPool};
use crate::labelling::chunks;
use crate::labels::{Labelled, Labels, Source};
use crate::outcome::Outcome;
use crate::progress::step;
use crate::{Error, Labelling, Stage, Watcher};

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExportOptions {
    /// The start of the new columns' names.
    pub prefix: Option<String>,
    /// No byte-order mark, and no guard on cells that a spreadsheet would run.
    pub exact: bool,
    /// The person has agreed to overwrite the file that was imported.
    pub replace_input: bool,
    #[serde(default)]
    pub only: Only,
}

/// Which rows to write. A row must pass all of these.
#[derive(Debug, Clone, Default, Deserialize, TS)]
pub struct Only {
    /// Rows that the machine did not label.
    pub given: bool,
    pub class: Option<String>,
    /// The least confidence for a machine label. Given labels always pass.
    pub confidence: Option<f64>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Written {
    pub rows: usize,
    pub unlabelled: usize,
    pub warnings: Vec<String>,
}

impl ExportOptions {
    /// Refuses what is bound to fail, before any wait for the model.
    pub(crate) fn check(&self, path: &Path, labelling: &Labelling) -> Result<(), Error> {
        let inputs = if self.replace_input { Vec::new() } else { labelling.project().sources()? };
        protect(path, &inputs)?;
        self.only.class.as_ref().map(|name| labelling.book().named(name)).transpose()?;
        if self.only.confidence.is_some_and(|least| !(0.0..=1.0).contains(&least)) {
            return Err(Error::BadConfidence);
        }
        Ok(Format::of(path).map(drop)?)
    }
}

/// Refuses a destination that is a project, whatever its name, or one of `inputs`.
pub(crate) fn protect(path: &Path, inputs: &[PathBuf]) -> Result<(), Error> {
    let Ok(existing) = path.canonicalize() else { return Ok(()) };
    if Project::looks_like_one(path) {
        return Err(Error::WouldReplaceProject(path.into()));
    }
    if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == existing)) {
        return Err(Error::WouldReplaceInput(path.into()));
    }
    Ok(())
}

/// How many rows get their label from where.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub human: usize,
    pub duplicate: usize,
    pub imported: usize,
    pub bulk: usize,
    pub machine: usize,
    pub none: usize,
    /// Rows in each class, from any source.
    pub by_class: Vec<usize>,
}

/// The labels at one moment, so that labelling can go on while they are written.
pub(crate) struct Export {
    columns: Vec<String>,
    added: Added,
    schedule: Arc<Schedule>,
    effect: Effect,
    notes: HashMap<usize, String>,
    pub outcome: Option<Arc<Outcome>>,
}

impl Export {
    pub fn of(labelling: &Labelling) -> Result<Self, Error> {
        let (book, notes) = (labelling.book().clone(), labelling.notes.clone());
        Ok(Self {
            columns: labelling.columns.names.clone(),
            added: Added { book, is_search: labelling.is_search(), has_notes: !notes.is_empty() },
            schedule: labelling.schedule.clone(),
            effect: labelling.history().effect().clone(),
            notes,
            outcome: labelling.exported()?,
        })
    }

    /// Whether the machine's part comes from word counts, standing in for the chosen model.
    pub fn is_stand_in(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| outcome.stand_in)
    }

    /// In a search, each unread document's place from the likeliest, which is 1.
    fn ranks(&self) -> Vec<Option<usize>> {
        let scores = self.outcome.as_ref().map_or(&[][..], |outcome| &outcome.relevance);
        let mut unread =
            Vec::from_iter((0..scores.len()).filter(|&d| self.effect.ledger.label_at(d).is_none()));
        unread.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
        let mut ranks = vec![None; scores.len()];
        unread.into_iter().zip(1..).for_each(|(document, rank)| ranks[document] = Some(rank));
        ranks
    }

    fn label(&self, row: usize) -> Option<Labelled> {
        let (pool, outcome) = (self.schedule.pool(), self.outcome.as_deref());
        Labels { pool, effect: &self.effect, outcome, hidden: &[] }.of(row)
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally { by_class: vec![0; self.added.book.count()], ..Tally::default() };
        for row in 0..self.schedule.pool().rows() {
            let Some(Labelled { label, source, .. }) = self.label(row) else {
                tally.none += 1;
                continue;
            };
            label.classes().for_each(|class| tally.by_class[class] += 1);
            match source {
                Source::Human | Source::Colleague => tally.human += 1,
                Source::Duplicate => tally.duplicate += 1,
                Source::Imported => tally.imported += 1,
                Source::Bulk => tally.bulk += 1,
                Source::Machine => tally.machine += 1,
            }
        }
        tally
    }

    pub fn write(
        &self,
        path: &Path,
        options: &ExportOptions,
        cells: impl Fn(Range<usize>) -> Result<Vec<(Vec<String>, String)>, Error>,
        watcher: &dyn Watcher,
    ) -> Result<Written, Error> {
        let (ranks, mut writer) = (self.ranks(), self.added.create(path, &self.columns, options)?);
        let Only { given, class, confidence } = &options.only;
        let class = class.as_ref().map(|name| self.added.book.named(name)).transpose()?;
        let is_wanted = |labelled: Option<Labelled>| match labelled {
            None => !given && class.is_none() && confidence.is_none(),
            Some(own) if class.is_some_and(|class| !own.label.contains(class)) => false,
            Some(Labelled { confidence: Some(own), .. }) => {
                !given && confidence.is_none_or(|least| rounded(own) >= least)
            }
            Some(_) => true,
        };
        let (mut count, mut unlabelled) = (0, 0);
        let total = self.schedule.pool().rows();
        for rows in chunks(total) {
            step(watcher, Stage::Exporting, rows.start, total)?;
            for ((cells, kinds), row) in cells(rows.clone())?.iter().zip(rows) {
                let label = self.label(row);
                if !is_wanted(label) {
                    continue;
                }
                (count, unlabelled) = (count + 1, unlabelled + usize::from(label.is_none()));
                let kinds =
                    kinds.chars().map(Kind::from_letter).chain(std::iter::repeat(Kind::Text));
                let rank = self.schedule.pool().document_at(row).and_then(|d| *ranks.get(d)?);
                let note = self.notes.get(&row).map(String::as_str);
                let cells = cells.iter().zip(kinds).map(|(cell, kind)| Value::Cell(cell, kind));
                self.added.write(&mut writer, cells, Results { labelled: label, rank, note })?;
            }
        }
        Ok(Written {
            rows: count,
            unlabelled,
            warnings: writer.finish()?.iter().map(ToString::to_string).collect(),
        })
    }
}
