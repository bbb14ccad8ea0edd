//! A file that is being written: each row's own cells, and then each question's added columns.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;

use tagalong_corpus::{Contents, Kind, Mask, Origin, Value, Writer, result_columns};
use tagalong_learn::Label;
use tagalong_messages::Message;

use super::columns::{Column, Results, Spelled};
use super::options::ExportOptions;
use crate::{Codebook, Error, Question};

/// One question's columns.
pub(super) struct Part<'a> {
    book: &'a Codebook,
    added: Vec<Column>,
    /// Set in their names, if there are several questions.
    name: Option<&'a str>,
    colleagues: &'a [String],
    spelled: HashMap<Label, Spelled>,
}

impl<'a> Part<'a> {
    pub fn new(question: &'a Question, added: Vec<Column>, name: Option<&'a str>) -> Self {
        let colleagues = &question.history().effect().opinions.colleagues;
        Self { book: question.book(), added, name, colleagues, spelled: HashMap::new() }
    }
}

/// What a question's name becomes in the names of its columns.
pub fn infix(question: &str) -> String {
    Vec::from_iter(question.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()))
        .join("_")
}

pub(super) struct Output<'a> {
    writer: Writer,
    parts: Vec<Part<'a>>,
    mask: Mask,
}

impl<'a> Output<'a> {
    pub fn create(
        path: &Path,
        mut contents: Contents,
        parts: Vec<Part<'a>>,
        options: &ExportOptions,
        mask: Mask,
    ) -> Result<Self, Error> {
        if mask.is_on() {
            contents.mask(&mask);
        }
        let (prefix, mut taken) = (options.prefix(), contents.columns.clone());
        for Part { book, added, name, colleagues, .. } in &parts {
            let prefix = name.map_or(prefix.into(), |name| format!("{prefix}_{}", infix(name)));
            let suffixes =
                Vec::from_iter(added.iter().map(|column| column.suffix(book, colleagues)));
            let names = result_columns(
                &taken,
                &prefix,
                &Vec::from_iter(suffixes.iter().map(String::as_str)),
            );
            taken.extend(names.iter().cloned());
            contents
                .added
                .extend(added.iter().zip(names).map(|(column, name)| column.described(name, book)));
        }
        Ok(Self {
            writer: Writer::create(path, Contents { exact: options.exact, ..contents })?,
            parts,
            mask,
        })
    }

    /// `results` has those of each part.
    pub fn row(
        &mut self,
        mut origin: Origin<'_>,
        cells: &[impl AsRef<str>],
        kinds: impl Iterator<Item = Kind>,
        results: &[Results<'_>],
    ) -> Result<(), Error> {
        for (Part { book, spelled, .. }, results) in self.parts.iter_mut().zip(results) {
            if let Some(own) = results.labelled {
                spelled.entry(own.label).or_insert_with(|| Spelled::of(own.label, book));
            }
        }
        let kinds = kinds.chain(std::iter::repeat(Kind::Text));
        origin.record = origin.record.filter(|_| !self.mask.is_on());
        let masked = Vec::from_iter(cells.iter().map(|cell| self.mask.apply(cell.as_ref())));
        let own = masked.iter().zip(kinds).map(|(cell, kind)| match cell {
            Cow::Borrowed(cell) => Value::Cell(cell, kind),
            Cow::Owned(cell) => Value::Cell(cell, Kind::Text),
        });
        let note = results.iter().find_map(|results| Some(self.mask.apply(results.note?)));
        let added = self.parts.iter().zip(results).flat_map(|(part, &results)| {
            let results = Results { note: note.as_deref(), ..results };
            let spelled = results.labelled.map(|own| &part.spelled[&own.label]);
            part.added.iter().map(move |column| {
                column.value(spelled, results, part.book.task()).unwrap_or(Value::Missing)
            })
        });
        Ok(self.writer.row(origin, own.chain(added))?)
    }

    /// Returns the warnings.
    pub fn finish(self) -> Result<Vec<Message>, Error> {
        Ok(self.writer.finish()?)
    }
}
