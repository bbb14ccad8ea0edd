//! A file that is being written: each row's own cells, and then each question's added columns.

use std::collections::HashMap;
use std::path::Path;

use tagalong_corpus::{Contents, Kind, Origin, Value, Writer, result_columns};
use tagalong_learn::Label;
use tagalong_messages::Message;

use super::columns::{Column, DEFAULT_PREFIX, Results, Spelled};
use super::options::ExportOptions;
use crate::{Codebook, Error};

/// One question's columns.
pub(super) struct Part<'a> {
    book: &'a Codebook,
    added: Vec<Column>,
    /// Set in their names, if there are several questions.
    name: Option<&'a str>,
    spelled: HashMap<Label, Spelled>,
}

impl<'a> Part<'a> {
    pub fn new(book: &'a Codebook, added: Vec<Column>, name: Option<&'a str>) -> Self {
        Self { book, added, name, spelled: HashMap::new() }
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
}

impl<'a> Output<'a> {
    pub fn create(
        path: &Path,
        mut contents: Contents,
        parts: Vec<Part<'a>>,
        options: &ExportOptions,
    ) -> Result<Self, Error> {
        let prefix = options.prefix.as_deref().map(str::trim).filter(|prefix| !prefix.is_empty());
        let (prefix, mut taken) = (prefix.unwrap_or(DEFAULT_PREFIX), contents.columns.clone());
        for Part { book, added, name, .. } in &parts {
            let prefix = name.map_or(prefix.into(), |name| format!("{prefix}_{}", infix(name)));
            let suffixes = Vec::from_iter(added.iter().map(|column| column.suffix(book)));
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
        })
    }

    /// `results` has those of each part.
    pub fn row(
        &mut self,
        origin: Origin<'_>,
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
        let own = cells.iter().zip(kinds).map(|(cell, kind)| Value::Cell(cell.as_ref(), kind));
        let added = self.parts.iter().zip(results).flat_map(|(part, &results)| {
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
