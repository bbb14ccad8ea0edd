//! A project for a colleague. It is made from nothing, not copied, so it holds only the columns
//! chosen: no notes, no log and no paths.

use std::borrow::Cow;
use std::path::Path;

use serde::Deserialize;
use tagalong_ids::{ClassId, DocumentId};
use tagalong_messages::message;
use tagalong_project::{Assignment, Cells, NewRow, Source};
use ts_rs::TS;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::import::{Extras, NewStudy};
use crate::{Aids, Error, Method, Stage, Study, Watcher};

#[derive(Debug, Clone, Deserialize, TS)]
pub struct Sharing {
    colleague: String,
    /// Those besides the text, counted from 0.
    columns: Vec<usize>,
    rows: SharedRows,
}

#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SharedRows {
    /// Every row, with the labels so far.
    Copy,
    /// A blind sample of the labelled documents, or of all.
    Sample { count: usize, labelled: bool },
}

/// Returns the number of rows. `without_model` is the method for a colleague who needs no model,
/// or cannot be expected to have this project's.
pub fn share(
    study: &Study,
    sharing: &Sharing,
    without_model: &Method,
    path: &Path,
    watcher: &dyn Watcher,
) -> Result<usize, Error> {
    let (question, dataset, colleague) =
        (study.question(), study.dataset(), sharing.colleague.trim());
    let (pool, ledger) = (question.pool(), question.ledger());
    if colleague.is_empty() {
        return Err(Error::NamelessColleague);
    }
    let sample = match sharing.rows {
        SharedRows::Copy => None,
        SharedRows::Sample { count, labelled } => {
            let among = pool.document_ids().filter(|&d| !labelled || ledger.label(d).is_some());
            Some(question.schedule.for_colleague(among.collect(), count))
        }
    };
    let (blind, rows) = (sample.is_some(), sample.as_ref().map_or(pool.rows(), Vec::len));
    if rows == 0 {
        return Err(Error::NothingToShare);
    }

    let is_kept = |c: &usize| question.text_columns.contains(c) || sharing.columns.contains(c);
    let kept = Vec::from_iter((0..dataset.columns().len()).filter(is_kept));
    let among_kept = |columns: &[usize]| -> Vec<usize> {
        columns.iter().filter_map(|column| kept.iter().position(|k| k == column)).collect()
    };
    let task = if blind { question.task().unaided() } else { question.task().clone() };
    let is_local = Path::new(&question.method.representation).is_absolute();
    let new = NewStudy {
        book: &question.book().renumbered(&task)?,
        method: if blind || is_local { without_model } else { &question.method },
        // Another seed gives each colleague other random checks.
        seed: xxh3_64_with_seed(colleague.as_bytes(), question.schedule.seed()),
        coder: study.author().coder,
    };
    let extras = Extras {
        text_columns: among_kept(&question.text_columns),
        target: question.target,
        aids: Aids { context: among_kept(&sharing.columns), ..question.aids.clone() },
        assignment: Some(Assignment { colleague: colleague.into(), blind }),
    };
    let columns = Vec::from_iter(kept.iter().map(|&column| dataset.columns()[column].clone()));
    let sources =
        [Source { path: message!("assignment-source").to_string().into(), rows, skipped: 0 }];
    new.create(path, &extras, &columns, &sources, |new_rows| {
        let mut add = |index, all: Cells, document, label| {
            watcher.at_row(Stage::Exporting, index, rows)?;
            let cells = &Vec::from_iter(kept.iter().map(|&column| Cow::from(&all.values[column])));
            Ok(new_rows.add(NewRow { cells, kinds: "", document, answer: None, label })?)
        };
        match &sample {
            Some(drawn) => drawn.iter().enumerate().try_for_each(|(index, &document)| {
                add(
                    index,
                    dataset.row(pool.first_row(document))?,
                    Some(DocumentId::at(index)),
                    None,
                )
            }),
            None => dataset.each_row(|row, cells| {
                let label = pool.document(row).and_then(|document| ledger.label(document));
                let ids = label.map(|label| label.classes().map(ClassId::nth).collect());
                add(row.index(), cells, pool.document(row), ids)
            }),
        }
    })?;
    Ok(rows)
}
