//! A row for each document that was split, with the number of its passages in each class.

use std::path::Path;

use tagalong_corpus::{Added, Contents, Kind, Origin, Value, Values, Writer};
use tagalong_ids::RowId;
use tagalong_messages::message;

use super::options::{ExportOptions, Written};
use crate::labels::Labelled;
use crate::passages::Places;
use crate::{Error, Stage, Study, Watcher};

pub(super) fn write(
    study: &Study,
    label: impl Fn(RowId) -> Option<Labelled>,
    options: &ExportOptions,
    path: &Path,
    watcher: &dyn Watcher,
) -> Result<Written, Error> {
    let (dataset, question, mask) = (study.dataset(), study.question(), options.mask(study)?);
    let places = Places::of(dataset).ok_or(Error::NotPassages)?;
    // Each has its last passage's cells, and the count of all its passages before those of the classes.
    let mut documents: Vec<(Vec<String>, Vec<usize>)> = Vec::new();
    dataset.each_row(|row, cells| {
        if !question.coverage().is_erased(row) {
            let same =
                documents.pop_if(|(last, _)| places.are_of_one_document(last, &cells.values));
            let mut counts = same.map_or_else(|| vec![0; 1 + question.book().count()], |own| own.1);
            counts[0] += usize::from(question.pool().document(row).is_some());
            label(row)
                .iter()
                .flat_map(|own| own.label.classes())
                .for_each(|class| counts[1 + class] += 1);
            documents.push((cells.values, counts));
        }
        watcher.at_row(Stage::Exporting, row.index(), dataset.rows())
    })?;

    let classes = question
        .book()
        .names()
        .into_iter()
        .map(|name| (format!("total_{name}"), message!("column-total")));
    let added = [("passages".into(), message!("column-passages"))].into_iter().chain(classes).map(
        |(suffix, about)| Added {
            name: format!("{}_{suffix}", options.prefix()),
            about: about.to_string(),
            values: Values::Whole,
        },
    );
    let own = Contents::of(&dataset.columns()[places.document..=places.document]);
    let mut writer =
        Writer::create(path, Contents { added: added.collect(), exact: options.exact, ..own })?;
    for (row, (cells, counts)) in documents.iter().enumerate() {
        let name = mask.apply(&cells[places.document]);
        let values = [Value::Cell(&name, Kind::Text)]
            .into_iter()
            .chain(counts.iter().map(|&count| Value::Whole(count)));
        writer.row(Origin { row, record: None }, values)?;
    }
    Ok(Written { rows: documents.len(), unlabelled: 0, warnings: writer.finish()? })
}
