//! A file that is being written: each row's own cells, and then the added columns.

use std::path::Path;

use tagalong_corpus::{Contents, Kind, Origin, Value, Writer, result_columns};
use tagalong_messages::Message;

use super::columns::{Column, DEFAULT_PREFIX, NOT_SCREENED, Results};
use super::options::ExportOptions;
use crate::{Codebook, Error, Task};

pub(super) struct Output<'a> {
    writer: Writer,
    book: &'a Codebook,
    added: Vec<Column>,
}

impl<'a> Output<'a> {
    pub fn create(
        path: &Path,
        own: Contents,
        added: Vec<Column>,
        book: &'a Codebook,
        options: &ExportOptions,
    ) -> Result<Self, Error> {
        let prefix = options.prefix.as_deref().map(str::trim).filter(|prefix| !prefix.is_empty());
        let suffixes = Vec::from_iter(added.iter().map(|column| column.suffix(book)));
        let suffixes = Vec::from_iter(suffixes.iter().map(String::as_str));
        let names = result_columns(&own.columns, prefix.unwrap_or(DEFAULT_PREFIX), &suffixes);
        let described = added.iter().zip(names).map(|(column, name)| column.described(name, book));
        let contents = Contents { added: described.collect(), exact: options.exact, ..own };
        Ok(Self { writer: Writer::create(path, contents)?, book, added })
    }

    pub fn row(
        &mut self,
        origin: Origin<'_>,
        cells: &[impl AsRef<str>],
        kinds: impl Iterator<Item = Kind>,
        results: Results<'_>,
    ) -> Result<(), Error> {
        let chosen = (results.labelled)
            .map(|own| (self.book.write(own.label), Vec::from_iter(own.label.classes())));
        let label = match (&chosen, self.book.task()) {
            (Some((words, classes)), _) => Some(Value::Chosen(words, classes)),
            (None, Task::Search { .. }) => Some(Value::Chosen(NOT_SCREENED, &[])),
            (None, _) => None,
        };
        let kinds = kinds.chain(std::iter::repeat(Kind::Text));
        let own = cells.iter().zip(kinds).map(|(cell, kind)| Value::Cell(cell.as_ref(), kind));
        let value = |column: &Column| column.value(label, results).unwrap_or(Value::Missing);
        Ok(self.writer.row(origin, own.chain(self.added.iter().map(value)))?)
    }

    /// Returns the warnings.
    pub fn finish(self) -> Result<Vec<Message>, Error> {
        Ok(self.writer.finish()?)
    }
}
