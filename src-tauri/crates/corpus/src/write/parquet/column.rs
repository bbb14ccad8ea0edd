//! Works out, from a column's cells, the Parquet type that holds them all.

use std::collections::HashMap;
use std::sync::Arc;

use parquet::basic::{LogicalType, Repetition};
use parquet::errors::Result;
use parquet::schema::types::Type;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::scalar::{self, Physical};
use crate::variable::{ParquetColumn, Scalar, Shape, Unit};
use crate::{Added, Kind, Values};

/// For a column that did not come from Parquet, the best first.
const GUESSES: [(Kind, Scalar); 9] = [
    (Kind::Number, Scalar::Signed(64)),
    (Kind::Number, Scalar::Unsigned(64)),
    (Kind::Number, Scalar::Double),
    (Kind::Truth, Scalar::Boolean),
    (Kind::Time, Scalar::Date),
    (Kind::Time, Scalar::Timestamp { unit: Unit::Micros, utc: false }),
    (Kind::Time, Scalar::Timestamp { unit: Unit::Nanos, utc: false }),
    (Kind::Time, Scalar::Time(Unit::Micros)),
    (Kind::Time, Scalar::Time(Unit::Nanos)),
];

pub(super) enum Cell {
    Single(Option<Physical>),
    List(Option<Vec<Option<Physical>>>),
}

pub(super) struct Column {
    pub name: String,
    /// The best type for the cells so far.
    pub stored: ParquetColumn,
    /// Those that are still possible, unless it came with a type.
    guesses: Option<Vec<(Kind, Scalar)>>,
    /// Each class's place, if its cells are their names.
    places: HashMap<String, i64>,
    /// It came with a type, and goes out as text.
    pub lost_type: bool,
}

impl Column {
    pub fn own(name: String, given: Option<ParquetColumn>) -> Self {
        let guesses = given.is_none().then(|| GUESSES.into());
        let lost_type = given.as_ref().is_some_and(|given| given.shape == Shape::Other);
        let stored = given.filter(|_| !lost_type).unwrap_or_default();
        let places = stored.classes.iter().cloned().zip(0..).collect();
        Self { name, stored, guesses, places, lost_type }
    }

    /// Its cells have the places of classes, and not their names.
    pub fn added(Added { name, values, .. }: Added) -> Self {
        let (scalar, shape, classes) = match values {
            Values::Text => (Scalar::Text, Shape::Single, Vec::new()),
            Values::Number => (Scalar::Double, Shape::Single, Vec::new()),
            Values::Whole | Values::Indicator | Values::Coded(_) => {
                (Scalar::Signed(64), Shape::Single, Vec::new())
            }
            Values::OneOf(names) => (Scalar::Signed(64), Shape::Single, names),
            Values::AnyOf(names) => (Scalar::Signed(64), Shape::List, names),
        };
        let stored = ParquetColumn { scalar, shape, classes, never_null: false };
        Self { places: HashMap::new(), ..Self::own(name, Some(stored)) }
    }

    pub fn see(&mut self, text: &str, kind: Kind) {
        if text.is_empty() {
            return;
        }
        if let Some(guesses) = &mut self.guesses {
            guesses.retain(|&(own, scalar)| own == kind && scalar::value(scalar, text).is_some());
            self.stored.scalar = guesses.first().map_or(Scalar::Text, |&(_, scalar)| scalar);
        } else if self.cell(text).is_none() {
            (self.stored, self.places, self.lost_type) = (Default::default(), HashMap::new(), true);
        }
    }

    /// `None` if its type cannot hold the text.
    pub fn cell(&self, text: &str) -> Option<Cell> {
        Some(match self.stored.shape {
            Shape::List if text.is_empty() => Cell::List(None),
            Shape::List => {
                let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
                let items = items.into_iter().map(|item| self.item(item.get()));
                Cell::List(Some(items.collect::<Option<_>>()?))
            }
            _ if text.is_empty() => {
                Cell::Single(self.stored.never_null.then(|| self.value(text)).flatten())
            }
            _ => Cell::Single(Some(self.value(text)?)),
        })
    }

    fn item(&self, json: &str) -> Option<Option<Physical>> {
        let is_text = matches!(self.stored.scalar, Scalar::Text | Scalar::Binary);
        let value = match json {
            "null" => return Some(None),
            _ if json.starts_with('"') => self.value(&serde_json::from_str::<String>(json).ok()?),
            _ if is_text => None,
            "true" | "false" => self.value(&json.to_uppercase()),
            _ => self.value(json),
        };
        value.map(Some)
    }

    fn value(&self, text: &str) -> Option<Physical> {
        match text {
            _ if self.places.is_empty() => scalar::value(self.stored.scalar, text),
            "" => Some(Physical::Whole(-1)),
            _ => self.places.get(text).map(|&place| Physical::Whole(place)),
        }
    }

    pub fn field(&self) -> Result<Type> {
        if self.stored.shape != Shape::List {
            return scalar::field(&self.name, self.stored.scalar);
        }
        let group = |name, repetition, inner| {
            let group = Type::group_type_builder(name).with_repetition(repetition);
            group.with_fields(vec![Arc::new(inner)])
        };
        let element = scalar::field("element", self.stored.scalar)?;
        let list = group("list", Repetition::REPEATED, element).build()?;
        group(&self.name, Repetition::OPTIONAL, list)
            .with_logical_type(Some(LogicalType::List))
            .build()
    }

    /// Its `ClassLabel`, as Hugging Face describes one. Every version reads `Sequence`, and only
    /// the newer ones `List`.
    pub fn feature(&self) -> Option<(String, Value)> {
        let ParquetColumn { classes, shape, .. } = &self.stored;
        let label = json!({ "names": classes, "_type": "ClassLabel" });
        let feature = match shape {
            Shape::List => json!({ "feature": label, "_type": "Sequence" }),
            _ => label,
        };
        (!classes.is_empty()).then(|| (self.name.clone(), feature))
    }
}
