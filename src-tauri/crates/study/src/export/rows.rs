//! Writing the project's own rows.

use std::path::Path;

use tagalong_corpus::{Format, Kind, Origin, qdpx};
use tagalong_ids::RowId;

use super::columns::{Column, Results, rounded};
use super::destination::{inputs, protect};
use super::options::{Counts, ExportOptions, Only, Shape, Written};
use super::output::{Output, Part};
use super::{coded, totals};
use crate::labels::{Labelled, Labels};
use crate::{Capability, Error, Question, Stage, Study, Watcher};

pub fn added_columns(study: &Study, format: Format) -> Vec<Column> {
    let mut columns = Column::of_task(study.question().book(), format);
    columns.extend(study.has_notes().then_some(Column::Note));
    columns.extend(study.question().coverage().merges_references().then_some(Column::DuplicateOf));
    let colleagues = study.question().history().effect().opinions.colleagues.len();
    columns
        .extend((0..=colleagues).map(Column::Vote).filter(|_| colleagues > 0 && study.is_review()));
    columns
}

/// An export that is not bound to fail, so that it is worth waiting for the model.
pub struct Export<'a> {
    path: &'a Path,
    /// `None` for a REFI-QDA project.
    format: Option<Format>,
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
        if options.shape == Shape::Totals && !study.dataset().has_passages() {
            return Err(Error::NotPassages);
        }
        let is_project =
            path.extension().is_some_and(|own| own.eq_ignore_ascii_case(qdpx::EXTENSION));
        Ok(Self { path, format: (!is_project).then(|| Format::of(path)).transpose()?, options })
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
        let (mask, wanted) =
            (self.options.mask(study)?, |row| labels.of(row).filter(|&own| is_wanted(Some(own))));
        let format = match (self.format, self.options.shape) {
            (None, _) => return coded::write(study, wanted, &mask, self.path, watcher),
            (_, Shape::Totals) => {
                return totals::write(study, wanted, self.options, self.path, watcher);
            }
            (Some(format), Shape::Rows) => format,
        };
        let parts = all.iter().map(|(one, _)| {
            let name = (all.len() > 1).then(|| one.question_name());
            let mut added = added_columns(one, format);
            // These are the rows' own, and are written once.
            added.retain(|&column| {
                !matches!(column, Column::Note | Column::DuplicateOf)
                    || one.question().id == study.question().id
            });
            Part::new(one.question(), added, name)
        });
        let mut output = Output::create(
            self.path,
            dataset.contents(format)?,
            parts.collect(),
            self.options,
            mask,
        )?;
        let ranks = Vec::from_iter(all.iter().map(|(_, labels)| ranks(labels)));
        let (mut rows, mut unlabelled) = (0, 0);
        dataset.each_row(|row, cells| {
            watcher.at_row(Stage::Exporting, row.index(), dataset.rows())?;
            let labelled = labels.of(row);
            let coverage = study.question().coverage();
            if !is_wanted(labelled) || coverage.is_erased(row) {
                return Ok(());
            }
            (rows, unlabelled) =
                (rows + 1, unlabelled + usize::from(labelled.is_none() && coverage.covers(row)));
            let note = study.notes(row);
            let votes = Vec::from_iter(all.iter().map(|(one, _)| votes(one.question(), row)));
            let each = all.iter().zip(&ranks).zip(&votes);
            let results = &Vec::from_iter(each.map(|(((_, labels), ranks), votes)| Results {
                labelled: labels.of(row),
                rank: labels.question.pool().document(row).and_then(|d| *ranks.get(d.index())?),
                note: note.as_deref(),
                duplicate_of: coverage.duplicate_of(row),
                votes,
                is_left_out: labels.question.coverage().stand_in(row).is_none(),
            }));
            let record = if format == Format::Ris { study.project().record(row)? } else { None };
            let origin = Origin { row: row.index(), record: record.as_deref() };
            output.row(origin, &cells.values, cells.kinds.chars().map(Kind::from_letter), results)
        })?;
        Ok(Written { rows, unlabelled, warnings: output.finish()? })
    }
}

/// Each coder's label for a kept record, if there are several coders.
fn votes(question: &Question, row: RowId) -> Vec<Option<String>> {
    let opinions = &question.history().effect().opinions;
    let document = question.pool().document(row).filter(|_| !opinions.colleagues.is_empty());
    let Some(document) = document else { return Vec::new() };
    let views = opinions.documents.get(&document);
    let own = views.map_or(question.ledger().label(document), |views| views.own);
    let theirs = (0..opinions.colleagues.len()).map(|at| Some(views?.theirs.get(&at)?.latest));
    std::iter::once(own).chain(theirs).map(|label| Some(question.book().write(label?))).collect()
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
