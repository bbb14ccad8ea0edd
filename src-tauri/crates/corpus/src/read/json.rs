//! JSON and JSON Lines. Values are taken as they were written, so a long id keeps every digit.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use tagalong_messages::{Message, message};

use super::grid::{Grid, Records};
use crate::{Error, FileKind, Kind, Layout, ReadOptions, columns, limits};

/// How deep in the file a list of records is looked for.
const DEEPEST_LIST: usize = 4;

/// An object's fields in the order written, repeats included.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

pub(super) fn is_one(extension: &str, text: &str) -> bool {
    let start = String::from_iter(text.chars().filter(|c| !c.is_whitespace()).take(3));
    let whole = || {
        serde_json::Deserializer::from_str(text).into_iter::<&RawValue>().all(|value| value.is_ok())
    };
    ["json", "jsonl", "ndjson"].contains(&extension)
        || ((start.starts_with("{\"") || start == "[{\"") && whole())
}

pub(super) fn read(
    file: &str,
    text: &str,
    extension: &str,
    options: &ReadOptions,
) -> Result<(Grid, Layout), Error> {
    // JSON copied from a chat or a web page comes in a fence.
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let text = fenced.map_or(text, |inside| inside.trim_start_matches(char::is_alphabetic));
    let values = serde_json::Deserializer::from_str(text).into_iter().take(limits::ROWS.most + 1);
    let mut items: Vec<&RawValue> =
        values.collect::<Result<_, _>>().map_err(|error| syntax(file, place_of(&error)))?;
    let mut layout = Layout { format: FileKind::JsonLines, ..Layout::default() };
    if let [only] = items[..]
        && (!["jsonl", "ndjson"].contains(&extension) || only.get().starts_with('['))
    {
        let mut found = Vec::new();
        lists(only, String::new(), DEEPEST_LIST, &mut found).map_err(invalid(file))?;
        let keys = Vec::from_iter(found.iter().map(|(key, _)| key.clone()));
        let longest = (0..found.len()).rev().max_by_key(|&list| found[list].1.get().len());
        let chosen = match &options.sheet {
            Some(name) => Some(
                columns::position(&keys, name).ok_or_else(|| Error::no_sheet(file, name, &keys))?,
            ),
            None => longest,
        };
        let no_list = || Error::no_documents(file, message!("file-has-no-list"));
        let (key, list) = &found[chosen.ok_or_else(no_list)?];
        items = serde_json::from_str(list.get()).map_err(invalid(file))?;
        let named = !key.is_empty();
        let (sheet, sheets) = if named { (Some(key.clone()), keys) } else { Default::default() };
        layout = Layout { format: FileKind::Json, sheet, sheets, ..layout };
    }

    let mut records = Records::new(file);
    for item in items {
        records.begin()?;
        add(&mut records, file, None, item, 0)?;
    }
    Ok((records.finish(), layout))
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

/// For a value that is parsed apart, whose lines are not the file's.
fn invalid(file: &str) -> impl Fn(serde_json::Error) -> Error {
    move |_| syntax(file, message!("file-mistake"))
}

fn joined(outer: &str, key: &str) -> String {
    if outer.is_empty() { key.into() } else { format!("{outer}.{key}") }
}

fn lists<'a>(
    value: &'a RawValue,
    key: String,
    depth: usize,
    found: &mut Vec<(String, &'a RawValue)>,
) -> serde_json::Result<()> {
    if value.get().starts_with('[') {
        found.push((key, value));
    } else if value.get().starts_with('{') && depth > 0 {
        for (inner, value) in serde_json::from_str::<Fields<'_>>(value.get())?.0 {
            lists(value, joined(&key, &inner), depth - 1, found)?;
        }
    }
    Ok(())
}

/// An inner object's fields become columns such as `author.name`. A list stays as its JSON.
fn add(
    records: &mut Records<'_>,
    file: &str,
    name: Option<&str>,
    value: &RawValue,
    depth: usize,
) -> Result<(), Error> {
    limits::NESTING.check(file, depth)?;
    let written = value.get();
    let (text, kind) = match written.as_bytes() {
        [b'{', ..] => {
            let Fields(fields) = serde_json::from_str(written).map_err(invalid(file))?;
            let outer = name.unwrap_or_default();
            return fields.into_iter().try_for_each(|(key, value)| {
                add(records, file, Some(&joined(outer, &key)), value, depth + 1)
            });
        }
        [b'"', ..] => (serde_json::from_str(written).map_err(invalid(file))?, Kind::Text),
        b"null" => (String::new(), Kind::Text),
        [b'-' | b'0'..=b'9', ..] => (written.into(), Kind::Number),
        _ => (written.into(), Kind::Text),
    };
    records.add(name.unwrap_or("text"), text, kind)
}
