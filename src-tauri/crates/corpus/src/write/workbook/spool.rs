//! An export's rows, held in a temporary file.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek};

use serde::{Deserialize, Serialize};

use super::{no_room, no_temporary_file};
use crate::{Kind, Value};

#[derive(Serialize, Deserialize)]
pub(super) enum Cell<'a> {
    Text(Cow<'a, str>, Kind),
    Number(f64),
    Blank,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Row<'a> {
    /// Its place among all the sources' rows.
    pub origin: usize,
    pub cells: Vec<Cell<'a>>,
}

pub(super) trait Rows: Iterator<Item = io::Result<Row<'static>>> {}
impl<T: Iterator<Item = io::Result<Row<'static>>>> Rows for T {}

pub(super) struct Spool {
    file: BufWriter<File>,
    rows: usize,
}

impl Spool {
    pub fn new() -> io::Result<Self> {
        let file = tempfile::tempfile().map_err(|error| no_temporary_file(&error))?;
        Ok(Self { file: BufWriter::new(file), rows: 0 })
    }

    pub fn push(&mut self, origin: usize, values: &[Value<'_>]) -> io::Result<()> {
        let cells = values.iter().map(|value| match *value {
            Value::Text("") | Value::Chosen("", _) | Value::Cell("", _) | Value::Missing => {
                Cell::Blank
            }
            Value::Text(text) | Value::Chosen(text, _) => Cell::Text(text.into(), Kind::Text),
            Value::Cell(text, kind) => Cell::Text(text.into(), kind),
            Value::Number(number) if number.is_finite() => Cell::Number(number),
            Value::Number(number) => Cell::Text(number.to_string().into(), Kind::Text),
            Value::Whole(number) => Cell::Number(number as f64),
        });
        self.rows += 1;
        let row = Row { origin, cells: cells.collect() };
        rmp_serde::encode::write(&mut self.file, &row).map_err(|_| no_room())
    }

    pub fn rows(self) -> io::Result<impl Rows> {
        let mut file = self.file.into_inner().map_err(|_| no_room())?;
        file.rewind()?;
        let mut file = BufReader::new(file);
        Ok((0..self.rows).map(move |_| rmp_serde::from_read(&mut file).map_err(io::Error::other)))
    }
}
