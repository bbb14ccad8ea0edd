//! What a file says of a column beyond its name. Projects save these types as JSON, so their
//! fields are part of the file format.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Variable {
    /// An SPSS variable's label, or the question in a survey's second header row.
    pub label: String,
    pub spss: Option<SpssVariable>,
    pub parquet: Option<ParquetColumn>,
}

/// An entry in an SPSS dictionary. Its values are written as unlabelled cells show them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SpssVariable {
    /// A string's bytes, or 0 for a number.
    pub width: u16,
    /// The print and write formats, with a byte each for type, width and decimals.
    pub formats: [i32; 2],
    /// Measure, column width and alignment, in SPSS's codes.
    pub display: Option<[i32; 3]>,
    pub labels: Vec<ValueLabel>,
    pub missing: Vec<String>,
    pub missing_range: Option<[String; 2]>,
    pub is_weight: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ValueLabel {
    pub value: String,
    pub label: String,
    /// The text of the cells that have this value, and of no others.
    pub shown: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ParquetColumn {
    pub scalar: Scalar,
    pub shape: Shape,
    /// The names of a Hugging Face `ClassLabel`, or none.
    pub classes: Vec<String>,
    /// Its blank cells were not null: they were empty strings, or a `ClassLabel`'s -1.
    pub never_null: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    #[default]
    Single,
    List,
    /// Only its text is kept: it is a map, a deeper list, or binary data that cells only describe.
    Other,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Scalar {
    #[default]
    Text,
    Binary,
    Boolean,
    /// With its bits.
    Signed(u8),
    Unsigned(u8),
    Float,
    Double,
    Decimal {
        precision: u8,
        scale: u8,
    },
    Date,
    Time(Unit),
    Timestamp {
        unit: Unit,
        utc: bool,
    },
    Uuid,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Unit {
    Millis,
    Micros,
    Nanos,
}

impl Unit {
    pub(crate) fn nanos(self) -> i128 {
        match self {
            Self::Millis => 1_000_000,
            Self::Micros => 1_000,
            Self::Nanos => 1,
        }
    }
}
