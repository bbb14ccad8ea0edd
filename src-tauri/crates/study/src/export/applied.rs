//! Writing a file from outside the project, with the labels that the project's model gives it.

use std::path::Path;

use tagalong_corpus::{Format, TypedRow};
use tagalong_ids::DocumentId;
use tagalong_learn::Label;
use tagalong_messages::Message;

use super::columns::{Column, Results};
use super::destination::{inputs, protect};
use super::options::{ExportOptions, Written};
use super::output::{Output, Part};
use crate::import::{Import, missing_columns};
use crate::labels::{Labelled, Source};
use crate::text::{Documents, Numbering};
use crate::{Capability, Error, Stage, Study, Watcher};

pub struct Application<'a> {
    import: &'a Import<'a>,
    path: &'a Path,
    /// The file's documents, and which of them each row has.
    pub distinct: Documents,
    documents: Vec<Option<DocumentId>>,
    warning: Option<Message>,
}

impl<'a> Application<'a> {
    /// Refuses what is bound to fail, before any wait for the model.
    pub fn new(study: &Study, import: &'a Import<'a>, path: &'a Path) -> Result<Self, Error> {
        study.question().task().require(Capability::Classifying)?;
        if !study.question().can_predict() {
            return Err(Error::NoModelYet);
        }
        protect(path, &[import.paths(), inputs(study)?].concat())?;
        Format::of(path)?;
        let mut own = import.clone();
        own.text.cleaning = study.question().text.cleaning;
        own.also = study.also_columns().iter().map(|name| import.table.column(name).ok()).collect();
        let (mut numbering, mut distinct) = (Numbering::default(), Documents::default());
        let documents = Vec::from_iter(import.table.rows().map(|row| {
            let document = own.document_in(&row);
            let (number, is_new) = numbering.number(&document)?;
            if is_new {
                distinct.push(document);
            }
            Some(number)
        }));
        if distinct.texts.is_empty() {
            return Err(import.no_text());
        }
        Ok(Self {
            import,
            path,
            distinct,
            documents,
            warning: missing_columns(study, import.table),
        })
    }

    /// `predicted` has a label and its confidence for each distinct document.
    pub fn write(
        &self,
        predicted: &[(Label, Option<f32>)],
        study: &Study,
        options: &ExportOptions,
        watcher: &dyn Watcher,
    ) -> Result<Written, Error> {
        let (table, rows) = (self.import.table, self.documents.len());
        let added = Column::of_task(study.question().book(), Format::of(self.path)?);
        let mut output = Output::create(
            self.path,
            table.contents(),
            vec![Part::new(study.question(), added, None)],
            options,
            options.mask(study)?,
        )?;
        for TypedRow { cells, kinds, origin } in table.typed_rows() {
            watcher.at_row(Stage::Exporting, origin.row, rows)?;
            let labelled = self.documents[origin.row].map(|document| {
                let (label, confidence) = predicted[document];
                Labelled { label, source: Source::Machine, confidence }
            });
            output.row(
                origin,
                &cells,
                kinds.into_iter(),
                &[Results { labelled, ..Results::default() }],
            )?;
        }
        let unlabelled = self.documents.iter().filter(|document| document.is_none()).count();
        let warnings = output.finish()?.into_iter().chain(self.warning.clone()).collect();
        Ok(Written { rows, unlabelled, warnings })
    }
}
