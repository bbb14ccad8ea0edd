//! A file from outside the project, labelled by the project's model.

use std::path::Path;
use std::sync::Arc;

use tagalong_corpus::{Format, Kind, Value};

use super::columns::{Added, Results};
use super::{ExportOptions, Written, protect};
use crate::basis::Basis;
use crate::document::Numbering;
use crate::labels::{Labelled, Source};
use crate::outcome::{Snapshot, Trainer};
use crate::progress::{ROWS_BETWEEN_REPORTS, step};
use crate::{Error, Import, Labelling, Stage, Watcher};

pub(crate) struct Application<'a> {
    import: &'a Import<'a>,
    path: &'a Path,
    from: Snapshot,
}

impl<'a> Application<'a> {
    /// Refuses what is bound to fail, before any wait for the model.
    pub fn new(
        labelling: &Labelling,
        import: &'a Import<'a>,
        path: &'a Path,
    ) -> Result<Self, Error> {
        if labelling.is_search() {
            return Err(Error::SearchHasNoModel);
        } else if !labelling.can_predict() {
            return Err(Error::NoModelYet);
        }
        let inputs = import.table.parts().iter().map(|part| part.path.clone());
        protect(path, &Vec::from_iter(inputs.chain(labelling.project().sources()?)))?;
        Format::of(path)?;
        Ok(Self { import, path, from: labelling.snapshot() })
    }

    pub fn write(
        self,
        basis: Arc<Basis>,
        options: &ExportOptions,
        watcher: &dyn Watcher,
    ) -> Result<Written, Error> {
        let (table, mut numbering, mut texts) =
            (self.import.table, Numbering::default(), Vec::new());
        let documents = Vec::from_iter(table.rows().map(|row| {
            let text = self.import.text_in(&row);
            let document = numbering.number(&text)? as usize;
            texts.extend((document == texts.len()).then_some(text));
            Some(document)
        }));
        if texts.is_empty() {
            return Err(self.import.no_text());
        }
        let features = basis.apply(&texts, watcher)?;
        let stand_in = basis.stand_in;
        let labels = Trainer::new(basis, &self.from)?.classify(&self.from, &features)?;

        let added = Added { book: self.from.book, is_search: false, has_notes: false };
        let mut writer = added.create(self.path, table.columns(), options)?;
        for (row, (cells, kinds)) in table.typed_rows().enumerate() {
            if row.is_multiple_of(ROWS_BETWEEN_REPORTS) {
                step(watcher, Stage::Exporting, row, documents.len())?;
            }
            let labelled = documents[row].map(|document| {
                let (label, confidence) = labels[document];
                Labelled { label, source: Source::Machine, confidence }
            });
            let kinds = kinds.into_iter().chain(std::iter::repeat(Kind::Text));
            let cells = cells.iter().zip(kinds).map(|(cell, kind)| Value::Cell(cell, kind));
            added.write(&mut writer, cells, Results { labelled, ..Results::default() })?;
        }
        let mut warnings = Vec::from_iter(writer.finish()?.iter().map(ToString::to_string));
        warnings.extend(stand_in.then(|| {
            "Your chosen model has not read all the texts yet, so these labels come from word counts.".into()
        }));
        let unlabelled = documents.iter().filter(|document| document.is_none()).count();
        Ok(Written { rows: documents.len(), unlabelled, warnings })
    }
}
