//! A Parquet schema as a tree, with the levels by which its values are put together again.

use std::ops::Range;

use parquet::basic::{ConvertedType, Repetition};
use parquet::schema::types::Type;
use serde_json::Value;

use super::leaf::Levels;
use crate::{Error, FileKind, limits};

pub(super) struct Node {
    /// The definition level from which it is not null.
    pub defined: i16,
    pub leaves: Range<usize>,
    pub content: Content,
}

pub(super) enum Content {
    Leaf,
    Struct(Vec<(String, Node)>),
    /// With the levels from which it has an element, and has another.
    List(Levels, Box<Node>),
    /// Likewise. Its entries are structs of a key and a value.
    Map(Levels, Box<Node>),
}

#[derive(Clone, Copy)]
struct Place<'a> {
    defined: i16,
    repeated: i16,
    depth: usize,
    /// What Hugging Face's metadata says of this part of the schema.
    feature: &'a Value,
}

pub(super) struct Schema<'a> {
    file: &'a str,
    /// For each leaf, the names of its `ClassLabel`, or none.
    pub classes: Vec<Vec<String>>,
    /// A struct's fields are columns such as `author.name`.
    pub columns: Vec<(String, Node)>,
}

impl<'a> Schema<'a> {
    pub fn read(file: &'a str, root: &Type, features: &Value) -> Result<Self, Error> {
        let mut schema = Self { file, classes: Vec::new(), columns: Vec::new() };
        let place = Place { defined: 0, repeated: 0, depth: 0, feature: features };
        for field in root.get_fields() {
            let node = schema.field(field, Place { feature: &features[field.name()], ..place })?;
            schema.flatten(field.name().into(), node)?;
        }
        Ok(schema)
    }

    fn flatten(&mut self, name: String, node: Node) -> Result<(), Error> {
        if let Content::Struct(fields) = node.content {
            let add = |(inner, node)| self.flatten(format!("{name}.{inner}"), node);
            return fields.into_iter().try_for_each(add);
        }
        self.columns.push((name, node));
        limits::COLUMNS.check(self.file, self.columns.len())
    }

    fn field(&mut self, field: &Type, place: Place<'_>) -> Result<Node, Error> {
        let info = field.get_basic_info();
        match info.has_repetition().then(|| info.repetition()) {
            Some(Repetition::REQUIRED) => self.value(field, place),
            Some(Repetition::OPTIONAL) => {
                self.value(field, Place { defined: place.defined + 1, ..place })
            }
            Some(Repetition::REPEATED) => {
                Ok(list(place, Content::List, self.value(field, place.in_list())?))
            }
            None => Err(Error::damaged(self.file, FileKind::Parquet)),
        }
    }

    /// The field itself, whether it is optional or repeated.
    fn value(&mut self, field: &Type, place: Place<'_>) -> Result<Node, Error> {
        limits::NESTING.check(self.file, place.depth)?;
        let place = Place { depth: place.depth + 1, feature: element(place.feature), ..place };
        let first = self.classes.len();
        let content = if field.is_primitive() {
            self.classes.push(class_names(place.feature));
            Content::Leaf
        } else {
            match (field.get_basic_info().converted_type(), field.get_fields()) {
                (ConvertedType::LIST, [inner]) if is_repeated(inner) => {
                    let element = match wrapped(inner) {
                        Some(element) => self.field(element, place.in_list())?,
                        None => self.value(inner, place.in_list())?,
                    };
                    return Ok(list(place, Content::List, element));
                }
                (ConvertedType::MAP | ConvertedType::MAP_KEY_VALUE, [inner])
                    if is_repeated(inner) =>
                {
                    return Ok(list(place, Content::Map, self.value(inner, place.in_list())?));
                }
                (_, fields) => {
                    let mut nodes = Vec::new();
                    for field in fields {
                        let place = Place { feature: &place.feature[field.name()], ..place };
                        nodes.push((field.name().into(), self.field(field, place)?));
                    }
                    Content::Struct(nodes)
                }
            }
        };
        Ok(Node { defined: place.defined, leaves: first..self.classes.len(), content })
    }
}

impl Place<'_> {
    fn in_list(self) -> Self {
        Self { defined: self.defined + 1, repeated: self.repeated + 1, ..self }
    }
}

fn list(place: Place<'_>, content: fn(Levels, Box<Node>) -> Content, element: Node) -> Node {
    let leaves = element.leaves.clone();
    let Place { defined, repeated, .. } = place.in_list();
    let content = content(Levels { defined, repeated }, element.into());
    Node { defined: place.defined, leaves, content }
}

fn is_repeated(field: &Type) -> bool {
    let info = field.get_basic_info();
    info.has_repetition() && info.repetition() == Repetition::REPEATED
}

/// A list's element, unless its repeated field is the element itself, as older writers have it.
fn wrapped(repeated: &Type) -> Option<&Type> {
    let is_old = repeated.name() == "array" || repeated.name().ends_with("_tuple");
    match repeated.is_group().then(|| repeated.get_fields())? {
        [element] if !is_old && !is_repeated(element) => Some(element),
        _ => None,
    }
}

/// What is inside any lists, which are written as `[feature]` or as a `Sequence` or `List`.
fn element(feature: &Value) -> &Value {
    let inner = feature.get("feature").filter(|_| feature["_type"].is_string());
    inner.or(feature.get(0)).map_or(feature, element)
}

/// None unless they can be told apart, from each other and from a blank.
fn class_names(feature: &Value) -> Vec<String> {
    let names: Vec<String> = serde_json::from_value(feature["names"].clone()).unwrap_or_default();
    let mut seen = std::collections::HashSet::from([""]);
    let are_usable = feature["_type"] == "ClassLabel" && names.iter().all(|name| seen.insert(name));
    if are_usable { names } else { Vec::new() }
}
