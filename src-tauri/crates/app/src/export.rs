//! Every row, with its cells unchanged and then its label, source and confidence.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tagalong_corpus::{Format, Kind, Value, Writer, result_columns};
use tagalong_learn::{Ledger, Schedule};
use tagalong_project::Project;
use ts_rs::TS;

use crate::classes::ClassNames;
use crate::history::Given;
use crate::labelling::chunks;
use crate::outcome::Outcome;
use crate::progress::step;
use crate::{Error, Labelling, Stage, Watcher};

const DEFAULT_PREFIX: &str = "tagalong";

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
        self.only.class.as_ref().map(|name| labelling.classes.named(name)).transpose()?;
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

#[derive(Debug, Clone, Copy, PartialEq)]
enum Source {
    Human,
    Duplicate,
    Imported,
    Machine { confidence: f32 },
}

/// How many rows get their label from where.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub human: usize,
    pub duplicate: usize,
    pub imported: usize,
    pub machine: usize,
    pub none: usize,
    /// Rows in each class, from any source.
    pub by_class: Vec<usize>,
}

/// The labels at one moment, so that labelling can go on while they are written.
pub(crate) struct Export {
    columns: Vec<String>,
    classes: ClassNames,
    schedule: Arc<Schedule>,
    ledger: Ledger,
    given: HashMap<usize, Given>,
    pub outcome: Option<Arc<Outcome>>,
    is_search: bool,
}

impl Export {
    pub fn of(labelling: &Labelling) -> Result<Self, Error> {
        Ok(Self {
            columns: labelling.columns.names.clone(),
            classes: labelling.classes.clone(),
            schedule: labelling.schedule.clone(),
            ledger: labelling.history().ledger().clone(),
            given: labelling.history().given().clone(),
            outcome: labelling.exported()?,
            is_search: labelling.is_search(),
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
            Vec::from_iter((0..scores.len()).filter(|&d| self.ledger.class(d).is_none()));
        unread.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
        let mut ranks = vec![None; scores.len()];
        unread.into_iter().zip(1..).for_each(|(document, rank)| ranks[document] = Some(rank));
        ranks
    }

    fn label(&self, row: usize) -> Option<(usize, Source)> {
        let document = self.schedule.pool().document(row);
        let shared = document.and_then(|document| self.ledger.class(document));
        match (self.given.get(&row), shared) {
            // Twins may have come with different labels, and each keeps its own.
            (Some(own), _) if own.imported => Some((own.class, Source::Imported)),
            (Some(own), Some(class)) if own.class == class => Some((class, Source::Human)),
            (_, Some(class)) => Some((class, Source::Duplicate)),
            (_, None) => {
                let (outcome, document) = (self.outcome.as_ref()?, document?);
                let confidence = *outcome.confidence.get(document)?;
                Some((outcome.predicted[document], Source::Machine { confidence }))
            }
        }
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally { by_class: vec![0; self.classes.names().len()], ..Tally::default() };
        for row in 0..self.schedule.pool().rows() {
            let Some((class, source)) = self.label(row) else {
                tally.none += 1;
                continue;
            };
            tally.by_class[class] += 1;
            match source {
                Source::Human => tally.human += 1,
                Source::Duplicate => tally.duplicate += 1,
                Source::Imported => tally.imported += 1,
                Source::Machine { .. } => tally.machine += 1,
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
        let prefix = options.prefix.as_deref().map(str::trim).filter(|prefix| !prefix.is_empty());
        let kinds = &["label", "source", "confidence", "rank"][..3 + usize::from(self.is_search)];
        let added = result_columns(&self.columns, prefix.unwrap_or(DEFAULT_PREFIX), kinds);
        let ranks = self.ranks();
        let mut writer =
            Writer::create(path, &[&self.columns[..], &added].concat(), options.exact)?;
        let Only { given, class, confidence } = &options.only;
        let class = class.as_ref().map(|name| self.classes.named(name)).transpose()?;
        let is_wanted = |label: Option<(usize, Source)>| match label {
            None => !given && class.is_none() && confidence.is_none(),
            Some((own, _)) if class.is_some_and(|class| class != own) => false,
            Some((_, Source::Machine { confidence: own })) => {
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
                let rank = self.schedule.pool().document(row).and_then(|d| *ranks.get(d)?);
                let rank = self.is_search.then(|| rank.map_or(Value::Missing, Value::Whole));
                let cells = cells.iter().zip(kinds).map(|(cell, kind)| Value::Cell(cell, kind));
                writer.row(cells.chain(self.results(label)).chain(rank))?;
            }
        }
        Ok(Written { rows: count, unlabelled, warnings: writer.finish()? })
    }

    fn results(&self, label: Option<(usize, Source)>) -> [Value<'_>; 3] {
        let Some((class, source)) = label else {
            let label = if self.is_search { Value::Text("not screened") } else { Value::Missing };
            return [label, Value::Text("none"), Value::Missing];
        };
        let (source, confidence) = match source {
            Source::Human => ("human", Value::Missing),
            Source::Duplicate => ("duplicate", Value::Missing),
            Source::Imported => ("imported", Value::Missing),
            Source::Machine { confidence } => ("machine", Value::Number(rounded(confidence))),
        };
        [Value::Text(&self.classes.names()[class]), Value::Text(source), confidence]
    }
}

fn rounded(confidence: f32) -> f64 {
    (f64::from(confidence) * 1e3).round() / 1e3
}
