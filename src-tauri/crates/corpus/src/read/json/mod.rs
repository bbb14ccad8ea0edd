//! JSON and JSON Lines. Values are taken as they were written, so a long id keeps every digit.

mod shapes;
mod strict;

use serde_json::value::RawValue;
use tagalong_messages::{Message, message};

use super::Input;
use super::grid::{Grid, Records};
use crate::{Error, FileKind, Kind, Layout, columns, limits};
use shapes::{Fields, Shape, joined, parsed};
use strict::{past_trivia, strict};

pub(super) fn is_one(input: Input<'_>) -> bool {
    let (extension, head) = (&*input.extension(), input.head());
    let start = String::from_iter(data_in(&head).chars().filter(|c| !c.is_whitespace()).take(3));
    let opens = ["{\"", "{'"].iter().any(|open| start.trim_start_matches('[').starts_with(open));
    // A table's first cell may hold JSON, and then what follows it is not.
    let goes_on = || values(&strict(data_in(&head)).text).err().is_none_or(|error| error.is_eof());
    ["json", "jsonl", "ndjson"].contains(&extension)
        || (["js", "mjs"].contains(&extension) && start.starts_with(['[', '{']))
        || (opens && goes_on())
}

/// The items of a cell that is a list, such as `["late", "rude"]` or Python's `['late']`.
pub fn list_in(cell: &str) -> Option<Vec<String>> {
    let inside = strict(cell.trim().strip_prefix('[')?.strip_suffix(']')?);
    let items = values(&inside.text).ok().filter(|_| inside.depth == 0)?;
    let texts: Vec<_> =
        items.into_iter().map(|item| Some(scalar(item)?.0)).collect::<Option<_>>()?;
    Some(texts.into_iter().filter(|text| !text.trim().is_empty()).collect())
}

/// Without the fence of a chat or a web page, or the start of a script's assignment.
fn data_in(text: &str) -> &str {
    let text = match text.trim().strip_prefix("```") {
        Some(inside) => inside.trim_start_matches(char::is_alphabetic).trim_end_matches('`'),
        None => text,
    };
    let code = past_trivia(text);
    let (before, data) = code.split_at(code.find(['[', '{', '"', '\n']).unwrap_or(0));
    if before.trim_end().ends_with('=') || before.trim() == "export default" { data } else { text }
}

fn values(text: &str) -> serde_json::Result<Vec<&RawValue>> {
    serde_json::Deserializer::from_str(text).into_iter().take(limits::ROWS.most + 1).collect()
}

pub(super) fn read(input: Input<'_>) -> Result<(Grid, Layout), Error> {
    let (file, json) = (input.file, strict(data_in(&input.text()?)));
    limits::NESTING.check(file, json.depth)?;
    let items = values(&json.text).map_err(|error| syntax(file, place_of(&error)))?;
    let is_lines = ["jsonl", "ndjson"].contains(&&*input.extension());
    let (shape, layout) = match items[..] {
        [only] if !is_lines || only.get().starts_with('[') => choose(input, only)?,
        _ => (Shape::List(items), Layout { format: FileKind::JsonLines, ..Layout::default() }),
    };
    let mut table = Flattened { file, records: Records::new(file) };
    table.fill(shape)?;
    Ok((table.records.finish(), Layout { has_encoding: true, ..layout }))
}

/// The table that the person named, or else the largest.
fn choose<'a>(input: Input<'_>, value: &'a RawValue) -> Result<(Shape<'a>, Layout), Error> {
    let (file, mut found) = (input.file, shapes::find(value));
    let keys = Vec::from_iter(found.iter().map(|table| table.key.clone()));
    let chosen = match &input.options.sheet {
        Some(name) => {
            columns::position(&keys, name).ok_or_else(|| Error::no_sheet(file, name, &keys))
        }
        None => ((0..found.len()).rev().max_by_key(|&table| found[table].bytes))
            .ok_or_else(|| Error::no_documents(file, message!("file-has-no-list"))),
    };
    let table = found.swap_remove(chosen?);
    let (sheet, sheets) =
        if table.key.is_empty() { (None, Vec::new()) } else { (Some(table.key), keys) };
    Ok((table.shape, Layout { format: FileKind::Json, sheet, sheets, ..Layout::default() }))
}

fn syntax(file: &str, reason: Message) -> Error {
    Error::FileSyntax { file: file.into(), format: FileKind::Json.name(), reason }
}

fn place_of(error: &serde_json::Error) -> Message {
    if error.is_eof() {
        message!("file-ends-early")
    } else {
        message!("file-mistake-at", line = error.line(), column = error.column())
    }
}

/// A value that is no object, as a cell. A list stays as its JSON.
fn scalar(value: &RawValue) -> Option<(String, Kind)> {
    let written = value.get();
    Some(match written.as_bytes() {
        [b'"', ..] => (parsed(value)?, Kind::Text),
        b"null" => (String::new(), Kind::Text),
        [b'-' | b'0'..=b'9', ..] => (written.into(), Kind::Number),
        _ => (written.into(), Kind::Text),
    })
}

/// An item that is no object is a text, and the only cell of its row.
fn own_name(item: &RawValue) -> &'static str {
    if item.get().starts_with('{') { "" } else { "text" }
}

/// Records whose inner objects' fields are columns such as `author.name`.
struct Flattened<'a> {
    file: &'a str,
    records: Records<'a>,
}

impl Flattened<'_> {
    fn fill(&mut self, shape: Shape<'_>) -> Result<(), Error> {
        match shape {
            Shape::List(items) => items.into_iter().try_for_each(|item| {
                match item.get().starts_with('[').then(|| parsed::<Vec<_>>(item)).flatten() {
                    Some(cells) => self.record((1..).map(|n| format!("column {n}")).zip(cells)),
                    None => self.record([(own_name(item), item)]),
                }
            }),
            Shape::Keyed(items) => items.into_iter().try_for_each(|(key, item)| {
                self.records.begin()?;
                self.records.add("key", key, Kind::Text)?;
                self.add(own_name(item), item)
            }),
            Shape::Columns(columns) => (0..columns[0].1.len()).try_for_each(|row| {
                self.record(columns.iter().map(|(name, cells)| (name, cells[row])))
            }),
            Shape::Split(names, rows) => {
                rows.into_iter().try_for_each(|cells| self.record(names.iter().zip(cells)))
            }
        }
    }

    fn record<'v>(
        &mut self,
        fields: impl IntoIterator<Item = (impl AsRef<str>, &'v RawValue)>,
    ) -> Result<(), Error> {
        self.records.begin()?;
        fields.into_iter().try_for_each(|(name, value)| self.add(name.as_ref(), value))
    }

    fn add(&mut self, name: &str, value: &RawValue) -> Result<(), Error> {
        let (file, mistake) = (self.file, |file| syntax(file, message!("file-mistake")));
        if !value.get().starts_with('{') {
            let (text, kind) = scalar(value).ok_or_else(|| mistake(file))?;
            return self.records.add(name, text, kind);
        }
        limits::OUTER_KEY.check(file, name.len())?;
        let Fields(fields) = parsed(value).ok_or_else(|| mistake(file))?;
        fields.into_iter().try_for_each(|(key, value)| self.add(&joined(name, &key), value))
    }
}
