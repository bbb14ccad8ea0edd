//! The columns that an export adds after the person's own. Their names and values are a contract.

use std::path::Path;

use tagalong_corpus::{Kind, Value, Writer, result_columns};
use tagalong_messages::{Message, message};

use super::options::ExportOptions;
use crate::labels::{Labelled, Source};
use crate::{Codebook, Error, Task};

pub const DEFAULT_PREFIX: &str = "tagalong";
/// A search's label for a row that nobody has read.
const NOT_SCREENED: &str = "not screened";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Label,
    Source,
    Confidence,
    Rank,
    /// Whether the label has the class of this index.
    Is(usize),
    Note,
}

/// What is known of one row.
#[derive(Clone, Copy, Default)]
pub(super) struct Results<'a> {
    pub labelled: Option<Labelled>,
    pub rank: Option<usize>,
    pub note: Option<&'a str>,
}

impl Column {
    /// Those that every export of this task has, in order.
    pub(super) fn of_task(book: &Codebook) -> Vec<Self> {
        let mut columns = vec![Self::Label, Self::Source, Self::Confidence];
        match book.task() {
            Task::SingleLabel => {}
            Task::MultiLabel => columns.extend((0..book.count()).map(Self::Is)),
            Task::Search { .. } => columns.push(Self::Rank),
        }
        columns
    }

    /// What follows the prefix and an underscore in its name.
    pub fn suffix(self, book: &Codebook) -> String {
        match self {
            Self::Label => "label".into(),
            Self::Source => "source".into(),
            Self::Confidence => "confidence".into(),
            Self::Rank => "rank".into(),
            Self::Is(class) => format!("is_{}", book.classes()[class].name),
            Self::Note => "note".into(),
        }
    }

    pub fn about(self, task: &Task) -> Message {
        match (self, task) {
            (Self::Label, Task::SingleLabel) => message!("column-label"),
            (Self::Label, Task::MultiLabel) => message!("column-labels"),
            (Self::Label, Task::Search { .. }) => {
                message!("column-screened", unread = NOT_SCREENED)
            }
            (Self::Source, _) => message!("column-source"),
            (Self::Confidence, Task::Search { .. }) => message!("column-no-confidence"),
            (Self::Confidence, _) => message!("column-confidence"),
            (Self::Rank, _) => message!("column-rank"),
            (Self::Is(_), _) => message!("column-is"),
            (Self::Note, _) => message!("column-note"),
        }
    }

    /// `label` is the row's label in words.
    fn value<'a>(self, label: Option<&'a str>, results: Results<'a>) -> Option<Value<'a>> {
        let Results { labelled, rank, note } = results;
        Some(match self {
            Self::Label => Value::Text(label?),
            Self::Source => Value::Text(match labelled.map(|own| own.source) {
                Some(Source::Human | Source::Colleague) => "human",
                Some(Source::Duplicate) => "duplicate",
                Some(Source::Imported) => "imported",
                Some(Source::Bulk) => "bulk",
                Some(Source::Machine) => "machine",
                None => "none",
            }),
            Self::Confidence => Value::Number(rounded(labelled?.confidence?)),
            Self::Rank => Value::Whole(rank?),
            Self::Is(class) => Value::Whole(labelled?.label.contains(class).into()),
            Self::Note => Value::Text(note?),
        })
    }
}

pub(super) fn rounded(confidence: f32) -> f64 {
    (f64::from(confidence) * 1e3).round() / 1e3
}

/// A file that is being written: each row's own cells, and then the added columns.
pub(super) struct Output<'a> {
    writer: Writer,
    book: &'a Codebook,
    added: Vec<Column>,
}

impl<'a> Output<'a> {
    pub fn create(
        path: &Path,
        own: &[String],
        added: Vec<Column>,
        book: &'a Codebook,
        options: &ExportOptions,
    ) -> Result<Self, Error> {
        let prefix = options.prefix.as_deref().map(str::trim).filter(|prefix| !prefix.is_empty());
        let suffixes = Vec::from_iter(added.iter().map(|column| column.suffix(book)));
        let suffixes = Vec::from_iter(suffixes.iter().map(String::as_str));
        let names = result_columns(own, prefix.unwrap_or(DEFAULT_PREFIX), &suffixes);
        Ok(Self {
            writer: Writer::create(path, &[own, &names].concat(), options.exact)?,
            book,
            added,
        })
    }

    pub fn row(
        &mut self,
        cells: &[impl AsRef<str>],
        kinds: impl Iterator<Item = Kind>,
        results: Results<'_>,
    ) -> Result<(), Error> {
        let label = results.labelled.map(|labelled| self.book.write(labelled.label));
        let unread = matches!(self.book.task(), Task::Search { .. }).then_some(NOT_SCREENED);
        let kinds = kinds.chain(std::iter::repeat(Kind::Text));
        let own = cells.iter().zip(kinds).map(|(cell, kind)| Value::Cell(cell.as_ref(), kind));
        let value = |column: &Column| column.value(label.as_deref().or(unread), results);
        let added = self.added.iter().map(|column| value(column).unwrap_or(Value::Missing));
        Ok(self.writer.row(own.chain(added))?)
    }

    /// Returns the warnings.
    pub fn finish(self) -> Result<Vec<Message>, Error> {
        Ok(self.writer.finish()?)
    }
}
