//! Works out, from a column's cells, the SPSS variable that holds them all.

use std::collections::{BTreeSet, HashMap};

use tagalong_messages::{Message, message};

use super::state::State;
use crate::spss::SYSTEM_MISSING;
use crate::spss::form::Form;
use crate::variable::{SpssVariable, ValueLabel};
use crate::{Added, Kind, Values, Variable};

/// SPSS's documented limit, in bytes.
const LONGEST_NEW_LABEL: usize = 120;
const MOST_NEW_LABELS: usize = 1_000;
const NOMINAL: i32 = 1;
const SCALE: i32 = 3;
const LEFT: i32 = 0;
const RIGHT: i32 = 1;

pub(super) struct Column {
    pub name: String,
    pub label: String,
    pub variable: SpssVariable,
    /// From what a labelled cell shows to its value.
    values: HashMap<String, String>,
    state: State,
    /// Of any cell that would be a string, in bytes.
    longest: usize,
}

impl Column {
    pub fn own(name: String, Variable { label, spss, .. }: Variable) -> Self {
        let state = match &spss {
            None => State::Blank,
            Some(given) if given.width > 0 => State::Strings,
            Some(_) => State::Coded { highest: 0.0, strange: BTreeSet::new() },
        };
        let variable = spss.unwrap_or_default();
        let values = variable.labels.iter().map(|own| (own.shown.clone(), own.value.clone()));
        Self { name, label, values: values.collect(), variable, state, longest: 0 }
    }

    /// Its cells are numbers, and not their labels.
    pub fn added(Added { name, about, values }: Added) -> Self {
        let answers = [message!("spss-no"), message!("spss-yes")].map(|word| word.to_string());
        let spss = match values {
            Values::Text | Values::AnyOf(_) => Some(string(1)),
            Values::Number => Some(numeric(Form::Number.format(1, 3), SCALE)),
            Values::Whole => Some(numeric(Form::Number.format(1, 0), SCALE)),
            Values::Indicator => Some(categories((0..).zip(answers))),
            Values::OneOf(names) => Some(categories((1..).zip(names))),
            Values::Coded(names) => Some(categories(names)),
        };
        let own = Self::own(name, Variable { label: about, spss, parquet: None });
        Self { values: HashMap::new(), ..own }
    }

    pub fn form(&self) -> Form {
        Form::of(self.variable.formats[0])
    }

    pub fn display(&self) -> [i32; 3] {
        self.variable.display.unwrap_or(match self.variable.width {
            0 => [SCALE, 8, RIGHT],
            width => [NOMINAL, width.clamp(8, 50).into(), LEFT],
        })
    }

    /// What is stored for a cell, as text.
    pub fn value<'a>(&'a self, cell: &'a str) -> &'a str {
        self.values.get(cell).map_or(cell, String::as_str)
    }

    pub fn see(&mut self, cell: &str, kind: Kind) {
        let (form, is_label) = (self.form(), self.values.contains_key(cell));
        if !(is_label && self.variable.width > 0) {
            self.longest = self.longest.max(cell.len());
        }
        match &mut self.state {
            _ if cell.is_empty() || is_label => {}
            State::Strings | State::Uncoded => {}
            State::Coded { highest, strange } => match form.value(cell) {
                Some(value) => *highest = highest.max(value),
                None => {
                    strange.insert(cell.into());
                    let fits = cell.len() <= LONGEST_NEW_LABEL && strange.len() <= MOST_NEW_LABELS;
                    if !fits || self.values.is_empty() || form != Form::Number {
                        self.state = State::Uncoded;
                    }
                }
            },
            state => *state = state.with(cell, kind).unwrap_or(State::Strings),
        }
    }

    /// Settles its variable, once every cell has been seen. Returns a warning if that is not the
    /// one that it came with.
    pub fn settle(&mut self) -> Option<Message> {
        let column = self.name.clone();
        match std::mem::replace(&mut self.state, State::Blank) {
            State::Numbers(form, digits, decimals) => {
                self.variable = numeric(form.format(digits, decimals), SCALE);
            }
            State::Truths => {
                self.variable = categories((0..).zip(["FALSE", "TRUE"].map(String::from)));
                self.values = [("FALSE".into(), "0".into()), ("TRUE".into(), "1".into())].into();
            }
            State::Blank | State::Strings => {
                let SpssVariable { labels, missing, width, .. } = &mut self.variable;
                let values = labels.iter().map(|label| &label.value).chain(&*missing);
                let longest = values.map(String::len).fold(self.longest, usize::max);
                *width = (longest as u16).max(*width).clamp(1, super::LONGEST_STRING as u16);
            }
            State::Coded { strange, .. } if strange.is_empty() => {}
            State::Coded { highest, strange } if self.extend(highest, &strange).is_some() => {
                return Some(message!("spss-new-codes", column));
            }
            State::Coded { .. } | State::Uncoded => {
                (self.variable, self.values) = (string(self.longest as u16), HashMap::new());
                return Some(message!("spss-now-string", column));
            }
        }
        None
    }

    /// Gives each text a code above all that are in use or mean no answer, if there is room.
    fn extend(&mut self, highest: f64, texts: &BTreeSet<String>) -> Option<()> {
        let SpssVariable { labels, missing, missing_range, .. } = &mut self.variable;
        let used = labels.iter().map(|label| &label.value).chain(&*missing);
        let used = used.chain(missing_range.iter().flatten());
        let used = used.map(|value| Form::Number.value(value).unwrap_or(SYSTEM_MISSING));
        let highest = Some(used.fold(highest, f64::max)).filter(|&highest| highest < 1e15)?;
        for (text, code) in texts.iter().zip(highest as u64 + 1..) {
            labels.push(labelled(code, text.clone()));
            self.values.insert(text.clone(), code.to_string());
        }
        Some(())
    }
}

fn string(width: u16) -> SpssVariable {
    SpssVariable { width, ..SpssVariable::default() }
}

/// In a column as wide as its format.
fn numeric(format: i32, measure: i32) -> SpssVariable {
    let display = Some([measure, format >> 8 & 0xFF, RIGHT]);
    SpssVariable { formats: [format; 2], display, ..SpssVariable::default() }
}

fn categories(names: impl IntoIterator<Item = (u32, String)>) -> SpssVariable {
    let labels = names.into_iter().map(|(code, name)| labelled(code.into(), name)).collect();
    SpssVariable { labels, ..numeric(Form::Number.format(1, 0), NOMINAL) }
}

fn labelled(code: u64, label: String) -> ValueLabel {
    ValueLabel { value: code.to_string(), shown: label.clone(), label }
}
