//! Writing a file from outside the project, with the labels that the project's model gives it.

use std::path::Path;

use tagalong_corpus::{Format, TypedRow};
use tagalong_ids::DocumentId;
use tagalong_learn::Label;

use super::columns::{Column, Results};
use super::destination::{inputs, protect};
use super::options::{ExportOptions, Written};
use super::output::Output;
use crate::import::Import;
use crate::labels::{Labelled, Source};
use crate::text::Numbering;
use crate::{Capability, Codebook, Error, Stage, Study, Watcher};

pub struct Application<'a> {
    import: &'a Import<'a>,
    path: &'a Path,
    /// The file's distinct texts, and which of them each row has.
    pub texts: Vec<String>,
    documents: Vec<Option<DocumentId>>,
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
        let (mut numbering, mut texts) = (Numbering::default(), Vec::new());
        let documents = Vec::from_iter(import.table.rows().map(|row| {
            let text = import.text_in(&row);
            let (document, is_new) = numbering.number(&text)?;
            texts.extend(is_new.then_some(text));
            Some(document)
        }));
        if texts.is_empty() {
            Err(import.no_text())
        } else {
            Ok(Self { import, path, texts, documents })
        }
    }

    /// `predicted` has a label and its confidence for each of the texts.
    pub fn write(
        &self,
        predicted: &[(Label, Option<f32>)],
        book: &Codebook,
        options: &ExportOptions,
        watcher: &dyn Watcher,
    ) -> Result<Written, Error> {
        let (table, rows) = (self.import.table, self.documents.len());
        let added = Column::of_task(book, Format::of(self.path)?);
        let mut output = Output::create(self.path, table.contents(), added, book, options)?;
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
                Results { labelled, ..Results::default() },
            )?;
        }
        let unlabelled = self.documents.iter().filter(|document| document.is_none()).count();
        Ok(Written { rows, unlabelled, warnings: output.finish()? })
    }
}
