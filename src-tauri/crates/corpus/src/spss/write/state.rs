//! What a column's cells so far allow its SPSS variable to be.

use std::collections::BTreeSet;

use crate::Kind;
use crate::moment::Moment;
use crate::spss::form::Form;

pub(super) enum State {
    Blank,
    /// With the most characters before and after the point.
    Numbers(Form, usize, usize),
    Truths,
    Strings,
    /// Its variable is given, and numeric. `strange` is the text that it has no number for.
    Coded {
        highest: f64,
        strange: BTreeSet<String>,
    },
    /// It was [`State::Coded`], until there was text that no label can hold.
    Uncoded,
}

impl State {
    /// `None` if only strings can hold this cell with those before it.
    pub fn with(&self, cell: &str, kind: Kind) -> Option<Self> {
        let form = match (kind, Moment::parse(cell)) {
            (Kind::Truth, _) if ["FALSE", "TRUE"].contains(&cell) => {
                return matches!(self, Self::Blank | Self::Truths).then_some(Self::Truths);
            }
            (Kind::Number, _) => Form::Number,
            (Kind::Time, Some(Moment::Date(_))) => Form::Date,
            (Kind::Time, Some(Moment::DateTime(_))) => Form::DateTime,
            (Kind::Time, Some(Moment::Clock(_))) => Form::Clock,
            _ => return None,
        };
        let value = form.value(cell)?;
        let plain = if cell.contains(['e', 'E']) { &value.to_string() } else { cell };
        let (before, after) = plain.split_once('.').unwrap_or((plain, ""));
        let (earlier, digits, decimals) = match *self {
            Self::Blank => (form, 0, 0),
            Self::Numbers(earlier, digits, decimals) => (earlier, digits, decimals),
            _ => return None,
        };
        let form = match (earlier, form) {
            (Form::Date, Form::DateTime) | (Form::DateTime, Form::Date) => Form::DateTime,
            _ => (earlier == form).then_some(form)?,
        };
        Some(Self::Numbers(form, digits.max(before.len()), decimals.max(after.len())))
    }
}
