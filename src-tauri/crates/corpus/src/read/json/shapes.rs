//! Finds the tables in a JSON value: lists of records, and the other shapes that pandas writes.

use std::collections::HashSet;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// How deep in the file a table is looked for.
const DEEPEST: usize = 4;
/// With this many keys, an object of like objects is a table whatever the keys look like.
const MANY: usize = 10;

/// An object's fields in the order written, repeats included.
pub(super) struct Fields<'a>(pub Vec<Field<'a>>);

type Field<'a> = (String, &'a RawValue);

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

pub(super) enum Shape<'a> {
    /// `[{"text": …}, …]`, or a list of texts or of rows.
    List(Vec<&'a RawValue>),
    /// `{"id1": {"text": …}, …}`
    Keyed(Vec<Field<'a>>),
    /// `{"text": […], "label": […]}`, or with `{"0": …, "1": …}` for each list.
    Columns(Vec<(String, Vec<&'a RawValue>)>),
    /// `{"columns": ["text"], "data": [[…], …]}`
    Split(Vec<String>, Vec<Vec<&'a RawValue>>),
}

pub(super) struct Found<'a> {
    /// The keys that lead to it, joined.
    pub key: String,
    pub bytes: usize,
    pub shape: Shape<'a>,
}

pub(super) fn find<'a>(value: &'a RawValue) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    find_under(value, "", DEEPEST, &mut found);
    found
}

fn find_under<'a>(value: &'a RawValue, key: &str, depth: usize, found: &mut Vec<Found<'a>>) {
    let mut add = |shape| found.push(Found { key: key.into(), bytes: value.get().len(), shape });
    if let Some(items) = parsed(value) {
        return add(Shape::List(items));
    }
    let Some(Fields(fields)) = parsed(value) else { return };
    if let Some(shape) = indexed_columns(&fields).or_else(|| keyed(&fields)) {
        return add(shape);
    }
    // These are made of lists, which can also be chosen alone.
    split(&fields).or_else(|| listed_columns(&fields)).map(add);
    let is_short = |inner: &str| key.len() + inner.len() <= crate::limits::OUTER_KEY.most;
    for (inner, value) in fields.iter().filter(|(inner, _)| depth > 0 && is_short(inner)) {
        find_under(value, &joined(key, inner), depth - 1, found);
    }
}

pub(super) fn joined(outer: &str, key: &str) -> String {
    if outer.is_empty() { key.into() } else { format!("{outer}.{key}") }
}

pub(super) fn parsed<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

fn keys<'a>(fields: &'a [Field<'_>]) -> impl Iterator<Item = &'a String> {
    fields.iter().map(|(key, _)| key)
}

fn are_ids(fields: &[Field<'_>]) -> bool {
    !fields.is_empty() && keys(fields).all(|key| key.contains(|c: char| c.is_ascii_digit()))
}

fn objects<'a>(fields: &[Field<'a>]) -> Option<Vec<Vec<Field<'a>>>> {
    fields.iter().map(|(_, value)| Some(parsed::<Fields<'_>>(value)?.0)).collect()
}

fn indexed_columns<'a>(fields: &[Field<'a>]) -> Option<Shape<'a>> {
    let columns = objects(fields)?;
    let index = columns.first()?;
    let is_counted = !index.is_empty() && keys(index).all(|key| key.parse::<i64>().is_ok());
    let holds_records =
        |column: &Vec<Field<'_>>| column.iter().all(|(_, v)| v.get().starts_with('{'));
    let fits = (is_counted || (are_ids(index) && !are_ids(fields)))
        && columns.iter().all(|column| keys(column).eq(keys(index)))
        && !columns.iter().all(holds_records);
    let values = |column: &Vec<Field<'a>>| column.iter().map(|(_, value)| *value).collect();
    fits.then(|| Shape::Columns(keys(fields).cloned().zip(columns.iter().map(values)).collect()))
}

fn keyed<'a>(fields: &[Field<'a>]) -> Option<Shape<'a>> {
    let are_alike = |records: Vec<Vec<Field<'_>>>| {
        let first: HashSet<_> = keys(&records[0]).collect();
        let has_cell = records[0].iter().any(|(_, value)| !value.get().starts_with(['[', '{']));
        has_cell && records.iter().all(|record| keys(record).any(|key| first.contains(key)))
    };
    let are_texts = || are_ids(fields) && fields.iter().all(|(_, v)| v.get().starts_with('"'));
    let fits = fields.len() > 1
        && (are_ids(fields) || fields.len() >= MANY)
        && objects(fields).map_or_else(are_texts, are_alike);
    fits.then(|| Shape::Keyed(fields.into()))
}

fn split<'a>(fields: &[Field<'a>]) -> Option<Shape<'a>> {
    let field = |name: &str| fields.iter().find(|(key, _)| key == name).map(|(_, value)| *value);
    let (names, rows): (Vec<String>, Vec<Vec<_>>) =
        (parsed(field("columns")?)?, parsed(field("data")?)?);
    rows.iter().all(|row| row.len() == names.len()).then_some(Shape::Split(names, rows))
}

fn listed_columns<'a>(fields: &[Field<'a>]) -> Option<Shape<'a>> {
    let lists: Vec<Vec<&RawValue>> =
        fields.iter().map(|(_, value)| parsed(value)).collect::<Option<_>>()?;
    let fits = lists.len() > 1
        && lists.iter().all(|list| list.len() == lists[0].len())
        && lists.iter().any(|list| list.iter().any(|item| item.get().starts_with('"')));
    fits.then(|| Shape::Columns(keys(fields).cloned().zip(lists).collect()))
}
