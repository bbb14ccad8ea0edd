//! Writes .sav files.

mod cases;
mod column;
mod dictionary;
mod names;
mod state;

use std::borrow::Cow;
use std::io::{self, Write};

use tagalong_messages::{Message, message};

use crate::write::spool::Spool;
use crate::write::{Finished, Sink};
use crate::{Contents, Kind, Origin, Output, Value, Variable, number};
use cases::Cases;
use column::Column;

/// In bytes.
const LONGEST_STRING: usize = 32_767;
const BIAS: f64 = 100.0;

struct Sav {
    output: Output,
    spool: Spool,
    columns: Vec<Column>,
    /// How many of them are the person's own.
    own: usize,
    trimmed: Option<Message>,
}

pub(crate) fn sink(output: Output, contents: Contents) -> io::Result<Box<dyn Sink>> {
    let own = contents.columns.len();
    let variables = contents.variables.into_iter().chain(std::iter::repeat(Variable::default()));
    let columns = contents.columns.into_iter().zip(variables);
    let columns = columns.map(|(name, variable)| Column::own(name, variable));
    let columns = Vec::from_iter(columns.chain(contents.added.into_iter().map(Column::added)));
    let spool = Spool::beside(&output, columns.len())?;
    Ok(Box::new(Sav { output, spool, columns, own, trimmed: None }))
}

impl Sink for Sav {
    fn row(&mut self, _: Origin<'_>, values: &[Value<'_>]) -> io::Result<()> {
        let (row, mut cells) = (self.spool.rows + 1, Vec::new());
        for (column, value) in self.columns.iter_mut().zip(values) {
            let cell = cell(column, value);
            if cell.len() > LONGEST_STRING {
                return Err(io::Error::other(message!(
                    "spss-long-cell",
                    row,
                    column = column.name
                )));
            } else if cell.ends_with([' ', '\0']) && self.trimmed.is_none() {
                self.trimmed = Some(message!("spss-trimmed", row, column = column.name));
            }
            column.see(&cell, if let Value::Cell(_, kind) = value { *kind } else { Kind::Text });
            cells.push(cell);
        }
        self.spool.push(&cells)
    }

    fn finish(self: Box<Self>) -> io::Result<Finished> {
        let Self { mut output, spool, mut columns, own, trimmed } = *self;
        let mut warnings = Vec::from_iter(columns.iter_mut().filter_map(Column::settle));
        rename(&mut columns, own);
        let (dictionary, shortened) = dictionary::bytes(&columns, spool.rows);
        warnings.extend(shortened.into_iter().chain(trimmed));
        output.write_all(&dictionary)?;
        let mut cases = Cases::new(output);
        for row in spool.replay()? {
            columns.iter().zip(row?).try_for_each(|(column, cell)| cases.cell(column, &cell))?;
        }
        Ok((cases.finish()?, warnings))
    }
}

fn cell<'a>(column: &Column, value: &Value<'a>) -> Cow<'a, str> {
    match *value {
        Value::Chosen(_, places) if column.variable.width == 0 => {
            places.first().map(|place| (place + 1).to_string()).unwrap_or_default().into()
        }
        Value::Number(number) if number.is_nan() => "".into(),
        Value::Number(number) => number::shown(number).0.into(),
        _ => value.text(),
    }
}

/// A name that has to change is kept in the variable's label. An added column's label says more.
fn rename(columns: &mut [Column], own: usize) {
    let names = names::valid(&Vec::from_iter(columns.iter().map(|column| &*column.name)));
    for (index, (column, name)) in columns.iter_mut().zip(names).enumerate() {
        let real = std::mem::replace(&mut column.name, name);
        if real != column.name && column.label.is_empty() {
            column.label = real;
        } else if real != column.name && index < own && real != column.label {
            column.label = format!("{real}: {}", column.label);
        }
    }
}
