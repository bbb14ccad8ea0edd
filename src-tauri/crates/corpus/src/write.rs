//! Exports: CSV, TSV and JSON Lines a row at a time, and vectors as NumPy arrays.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use npyz::WriterBuilder;

use crate::{Error, Output};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Csv,
    Tsv,
    JsonLines,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, Error> {
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "csv" => Ok(Self::Csv),
            "tsv" => Ok(Self::Tsv),
            "jsonl" | "ndjson" => Ok(Self::JsonLines),
            _ => Err(Error::UnknownFormat(path.display().to_string())),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Value<'a> {
    Text(&'a str),
    Number(f64),
    Whole(usize),
    Missing,
}

enum Sink {
    Delimited {
        writer: Box<csv::Writer<Output>>,
        exact: bool,
    },
    /// With each column's name as a JSON string.
    Lines {
        output: Output,
        keys: Vec<String>,
    },
}

pub struct Writer {
    name: String,
    sink: Sink,
}

impl Writer {
    /// CSV and TSV are written for spreadsheets: with a byte-order mark, without which Excel
    /// garbles accents, and with formulas defused. `exact` leaves out both.
    pub fn create(path: &Path, columns: &[String], exact: bool) -> Result<Self, Error> {
        let (format, name) = (Format::of(path)?, path.display().to_string());
        let mut output = Output::create(path).map_err(failure(&name))?;
        if format == Format::JsonLines {
            let keys = columns.iter().map(|column| serde_json::Value::from(&**column).to_string());
            return Ok(Self { name, sink: Sink::Lines { output, keys: keys.collect() } });
        }
        if !exact {
            output.write_all("\u{FEFF}".as_bytes()).map_err(failure(&name))?;
        }
        let writer = csv::WriterBuilder::new()
            .delimiter(if format == Format::Tsv { b'\t' } else { b',' })
            .terminator(csv::Terminator::CRLF)
            .from_writer(output);
        let mut this = Self { name, sink: Sink::Delimited { writer: Box::new(writer), exact } };
        this.row(columns.iter().map(|column| Value::Text(column)))?;
        Ok(this)
    }

    pub fn row<'a>(&mut self, values: impl Iterator<Item = Value<'a>>) -> Result<(), Error> {
        let written = match &mut self.sink {
            Sink::Delimited { writer, exact } => delimited_row(writer, values, *exact),
            Sink::Lines { output, keys } => json_row(output, keys, values),
        };
        written.map_err(failure(&self.name))
    }

    pub fn finish(self) -> Result<(), Error> {
        let output = match self.sink {
            Sink::Delimited { writer, .. } => {
                writer.into_inner().map_err(|error| error.into_error())
            }
            Sink::Lines { output, .. } => Ok(output),
        };
        output.and_then(Output::finish).map_err(failure(&self.name))
    }
}

fn failure(file: &str) -> impl Fn(io::Error) -> Error {
    move |source| Error::Write { file: file.into(), source }
}

fn delimited_row<'a>(
    writer: &mut csv::Writer<Output>,
    values: impl Iterator<Item = Value<'a>>,
    exact: bool,
) -> io::Result<()> {
    for value in values {
        let cell = match value {
            Value::Text(text) if !exact && is_formula(text) => Cow::Owned(format!("'{text}")),
            Value::Text(text) => Cow::Borrowed(text),
            Value::Number(number) => Cow::Owned(number.to_string()),
            Value::Whole(number) => Cow::Owned(number.to_string()),
            Value::Missing => Cow::Borrowed(""),
        };
        writer.write_field(cell.as_bytes())?;
    }
    Ok(writer.write_record(None::<&[u8]>)?)
}

/// Whether a spreadsheet would run this cell. A signed number or a lone dash is not a formula.
fn is_formula(text: &str) -> bool {
    let text = text.trim_start();
    let in_number = |c: char| c.is_ascii_digit() || ".,% ".contains(c);
    match text.strip_prefix(['+', '-']) {
        Some(rest) => !rest.chars().all(in_number) && !text.parse().is_ok_and(f64::is_finite),
        None => text.starts_with(['=', '@']),
    }
}

fn json_row<'a>(
    output: &mut Output,
    keys: &[String],
    values: impl Iterator<Item = Value<'a>>,
) -> io::Result<()> {
    for (index, (key, value)) in keys.iter().zip(values).enumerate() {
        write!(output, "{}{key}:", if index == 0 { '{' } else { ',' })?;
        match value {
            Value::Text(text) => serde_json::to_writer(&mut *output, text)?,
            Value::Number(number) => serde_json::to_writer(&mut *output, &number)?,
            Value::Whole(number) => write!(output, "{number}")?,
            Value::Missing => output.write_all(b"null")?,
        }
    }
    output.write_all(b"}\n")
}

/// Writes a file that is already whole in memory, such as a report or a picture.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || {
        let mut output = Output::create(path)?;
        output.write_all(bytes)?;
        output.finish()
    };
    write().map_err(failure(&path.display().to_string()))
}

/// Writes a float32 array of `[rows, columns]` in NumPy's format.
pub fn write_npy(
    path: &Path,
    shape: [usize; 2],
    values: impl Iterator<Item = f32>,
) -> Result<(), Error> {
    let write = || {
        let mut output = Output::create(path)?;
        let options =
            npyz::WriteOptions::new().default_dtype().shape(&shape.map(|side| side as u64));
        let mut writer = options.writer(&mut output).begin_nd()?;
        writer.extend(values)?;
        writer.finish()?;
        output.finish()
    };
    write().map_err(failure(&path.display().to_string()))
}
