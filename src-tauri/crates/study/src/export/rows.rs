//! Writing the project's own rows.

use std::path::Path;

use tagalong_corpus::{Format, Kind, Origin};

use super::columns::{Column, Results, rounded};
use super::destination::{inputs, protect};
use super::options::{Counts, ExportOptions, Only, Written};
use super::output::{Output, Part};
use crate::labels::{Labelled, Labels};
use crate::{Capability, Error, Stage, Study, Watcher};

pub fn added_columns(study: &Study, format: Format) -> Vec<Column> {
    let mut columns = Column::of_task(study.question().book(), format);
    columns.extend(study.has_notes().then_some(Column::Note));
    columns
}

/// An export that is not bound to fail, so that it is worth waiting for the model.
pub struct Export<'a> {
    path: &'a Path,
    format: Format,
    options: &'a ExportOptions,
}

impl<'a> Export<'a> {
    pub fn new(study: &Study, path: &'a Path, options: &'a ExportOptions) -> Result<Self, Error> {
        protect(path, &inputs(study)?)?;
        options.only.class.map(|id| study.question().book().index(id)).transpose()?;
        if options.counts == Counts::Matched {
            study.question().task().require(Capability::Classifying)?;
        }
        if options.only.confidence.is_some_and(|least| !(0.0..=1.0).contains(&least)) {
            return Err(Error::BadConfidence);
        }
        Ok(Self { path, format: Format::of(path)?, options })
    }

    /// `all` has each question that is to be written, and among them the one that is open.
    pub fn write(
        self,
        (study, labels): &(&Study, Labels<'_>),
        all: &[(&Study, Labels<'_>)],
        watcher: &dyn Watcher,
    ) -> Result<Written, Error> {
        let (dataset, book) = (study.dataset(), study.question().book());
        let Only { given, class, confidence } = self.options.only;
        let class = class.map(|id| book.index(id)).transpose()?;
        let is_wanted = |labelled: Option<Labelled>| match labelled {
            None => !given && class.is_none() && confidence.is_none(),
            Some(own) if class.is_some_and(|class| !own.label.contains(class)) => false,
            Some(Labelled { confidence: Some(own), .. }) => {
                !given && confidence.is_none_or(|least| rounded(own) >= least)
            }
            Some(_) => true,
        };
        let parts = all.iter().map(|(one, _)| {
            let name = (all.len() > 1).then(|| one.question_name());
            let mut added = added_columns(one, self.format);
            // Notes are the rows' own, and are written once.
            added.retain(|&column| {
                column != Column::Note || one.question().id == study.question().id
            });
            Part::new(one.question().book(), added, name)
        });
        let mut output = Output::create(
            self.path,
            dataset.contents(self.format)?,
            parts.collect(),
            self.options,
        )?;
        let ranks = Vec::from_iter(all.iter().map(|(_, labels)| ranks(labels)));
        let (mut rows, mut unlabelled) = (0, 0);
        dataset.each_row(|row, cells| {
            watcher.at_row(Stage::Exporting, row.index(), dataset.rows())?;
            let labelled = labels.of(row);
            if !is_wanted(labelled) {
                return Ok(());
            }
            (rows, unlabelled) = (rows + 1, unlabelled + usize::from(labelled.is_none()));
            let note = study.notes(row);
            let results = &Vec::from_iter(all.iter().zip(&ranks).map(|((_, labels), ranks)| {
                let rank =
                    labels.question.pool().document(row).and_then(|d| *ranks.get(d.index())?);
                Results { labelled: labels.of(row), rank, note: note.as_deref() }
            }));
            let record =
                if self.format == Format::Ris { study.project().record(row)? } else { None };
            let origin = Origin { row: row.index(), record: record.as_deref() };
            output.row(origin, &cells.values, cells.kinds.chars().map(Kind::from_letter), results)
        })?;
        Ok(Written { rows, unlabelled, warnings: output.finish()? })
    }
}

/// In a search, each unread document's rank from the likeliest, which is 1.
fn ranks(labels: &Labels<'_>) -> Vec<Option<usize>> {
    let Some(ranked) = labels.round.and_then(|round| round.ranked()) else { return Vec::new() };
    let pool = labels.question.pool();
    let scored = |document| Some((labels.relevance(pool.first_row(document))?, document));
    let mut unread = Vec::from_iter(pool.document_ids().filter_map(scored));
    unread.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut ranks = vec![None; ranked.relevance.len()];
    unread.into_iter().zip(1..).for_each(|((_, document), rank)| ranks[document] = Some(rank));
    ranks
}
