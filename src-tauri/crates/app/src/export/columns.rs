//! The columns that an export adds after the person's own.

use std::path::Path;
use std::sync::Arc;

use tagalong_corpus::{Value, Writer, result_columns};

use super::ExportOptions;
use crate::Error;
use crate::classes::Codebook;
use crate::labels::{Labelled, Source};

const DEFAULT_PREFIX: &str = "tagalong";

#[derive(Clone)]
pub(crate) struct Added {
    pub book: Arc<Codebook>,
    pub is_search: bool,
    pub has_notes: bool,
}

/// What is known of one row.
#[derive(Clone, Copy, Default)]
pub(crate) struct Results<'a> {
    pub labelled: Option<Labelled>,
    pub rank: Option<usize>,
    pub note: Option<&'a str>,
}

impl Added {
    pub fn create(
        &self,
        path: &Path,
        own: &[String],
        options: &ExportOptions,
    ) -> Result<Writer, Error> {
        let prefix = options.prefix.as_deref().map(str::trim).filter(|prefix| !prefix.is_empty());
        let classes = self.book.classes().iter().filter(|_| self.book.several);
        let flags = Vec::from_iter(classes.map(|class| format!("is_{}", class.name)));
        let mut kinds = vec!["label", "source", "confidence"];
        kinds.extend(self.is_search.then_some("rank"));
        kinds.extend(flags.iter().map(String::as_str).chain(self.has_notes.then_some("note")));
        let added = result_columns(own, prefix.unwrap_or(DEFAULT_PREFIX), &kinds);
        Ok(Writer::create(path, &[own, &added].concat(), options.exact)?)
    }

    pub fn write<'a>(
        &self,
        writer: &mut Writer,
        cells: impl Iterator<Item = Value<'a>>,
        Results { labelled, rank, note }: Results<'_>,
    ) -> Result<(), Error> {
        let unlabelled = self.is_search.then(|| "not screened".to_owned());
        let label = labelled.map(|labelled| self.book.write(labelled.label)).or(unlabelled);
        let source = match labelled.map(|labelled| labelled.source) {
            Some(Source::Human | Source::Colleague) => "human",
            Some(Source::Duplicate) => "duplicate",
            Some(Source::Imported) => "imported",
            Some(Source::Bulk) => "bulk",
            Some(Source::Machine) => "machine",
            None => "none",
        };
        let confidence = labelled.and_then(|labelled| labelled.confidence).map(rounded);
        let mut values: Vec<Value<'_>> = cells.collect();
        values.push(label.as_deref().map_or(Value::Missing, Value::Text));
        values.extend([Value::Text(source), confidence.map_or(Value::Missing, Value::Number)]);
        values.extend(self.is_search.then(|| rank.map_or(Value::Missing, Value::Whole)));
        values.extend((0..self.book.count()).filter(|_| self.book.several).map(|class| {
            labelled.map_or(Value::Missing, |own| Value::Whole(own.label.contains(class).into()))
        }));
        values.extend(self.has_notes.then(|| note.map_or(Value::Missing, Value::Text)));
        Ok(writer.row(values.into_iter())?)
    }
}

pub(super) fn rounded(confidence: f32) -> f64 {
    (f64::from(confidence) * 1e3).round() / 1e3
}
