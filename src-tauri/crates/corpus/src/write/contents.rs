//! What an export holds, for the formats that keep more than names and text.

use std::borrow::Cow;

use crate::{Kind, Mask, Original, Variable};

#[derive(Debug, Default)]
pub struct Contents {
    /// The person's own columns. Their values are all [`Value::Cell`].
    pub columns: Vec<String>,
    /// For the first so many of those.
    pub variables: Vec<Variable>,
    /// The columns that follow them.
    pub added: Vec<Added>,
    /// The files that the rows came from, in the order of their rows.
    pub sources: Vec<Source>,
    /// CSV and TSV are written for spreadsheets: with a byte-order mark, without which Excel
    /// garbles accents, and with formulas defused. This leaves out both.
    pub exact: bool,
}

impl Contents {
    pub fn of(columns: &[String]) -> Self {
        Self { columns: columns.into(), ..Self::default() }
    }

    /// Leaves out whatever it holds beside the cells that could give away what is masked in them.
    pub fn mask(&mut self, mask: &Mask) {
        for source in &mut self.sources {
            (source.original, source.file) = (None, mask.apply(&source.file).into());
        }
        for variable in &mut self.variables {
            let words = serde_json::to_string(variable).unwrap_or_default();
            if mask.apply(&words) != words {
                *variable = Variable::default();
            }
        }
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.columns.iter().chain(self.added.iter().map(|added| &added.name)).cloned().collect()
    }
}

#[derive(Debug)]
pub struct Source {
    /// Its name, without the folder.
    pub file: String,
    pub rows: usize,
    pub original: Option<Original>,
}

#[derive(Debug)]
pub struct Added {
    pub name: String,
    /// What it is, in a few words.
    pub about: String,
    pub values: Values,
}

/// What an added column holds, where it is not [`Value::Missing`].
#[derive(Debug)]
pub enum Values {
    Text,
    Number,
    Whole,
    /// [`Value::Whole`], 1 for yes and 0 for no.
    Indicator,
    /// [`Value::Whole`], one of these codes, each with its name.
    Coded(Vec<(u32, String)>),
    /// [`Value::Chosen`], with one of these names.
    OneOf(Vec<String>),
    /// [`Value::Chosen`], with any number of them.
    AnyOf(Vec<String>),
}

/// Where a row came from.
#[derive(Debug, Clone, Copy, Default)]
pub struct Origin<'a> {
    /// Its place among all the sources' rows, from 0. It rises, and skips those that are left out.
    pub row: usize,
    /// Its RIS record, if it was read from one.
    pub record: Option<&'a str>,
}

#[derive(Debug, Clone, Copy)]
pub enum Value<'a> {
    Text(&'a str),
    /// Text, which is again what it was in the formats that have types.
    Cell(&'a str, Kind),
    /// In words, and as places among the column's names.
    Chosen(&'a str, &'a [usize]),
    Number(f64),
    Whole(usize),
    Missing,
}

impl<'a> Value<'a> {
    pub(crate) fn text(&self) -> Cow<'a, str> {
        match *self {
            Self::Text(text) | Self::Cell(text, _) | Self::Chosen(text, _) => text.into(),
            Self::Number(number) => number.to_string().into(),
            Self::Whole(number) => number.to_string().into(),
            Self::Missing => "".into(),
        }
    }
}
