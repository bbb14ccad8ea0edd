//! Exports, written a row at a time, and vectors as NumPy arrays.

mod excel;
mod ris;
mod workbook;

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use npyz::WriterBuilder;
use tagalong_messages::{Message, io_reason};

use crate::{Error, Kind, Output, columns};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Xlsx,
    Csv,
    Tsv,
    JsonLines,
    Ris,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, Error> {
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "xlsx" => Ok(Self::Xlsx),
            "csv" => Ok(Self::Csv),
            "tsv" => Ok(Self::Tsv),
            "jsonl" | "ndjson" => Ok(Self::JsonLines),
            "ris" => Ok(Self::Ris),
            _ => Err(Error::UnknownExportFormat { file: path.into() }),
        }
    }

    /// Whether rows with these columns can be written in it.
    pub fn suits(self, columns: &[String]) -> bool {
        self != Self::Ris || columns::position(columns, "title").is_some()
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Value<'a> {
    Text(&'a str),
    /// Text in every format but a workbook, where it is again what it was.
    Cell(&'a str, Kind),
    Number(f64),
    Whole(usize),
    Missing,
}

impl<'a> Value<'a> {
    fn text(&self) -> Cow<'a, str> {
        match *self {
            Self::Text(text) | Self::Cell(text, _) => text.into(),
            Self::Number(number) => number.to_string().into(),
            Self::Whole(number) => number.to_string().into(),
            Self::Missing => "".into(),
        }
    }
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
    Workbook {
        output: Output,
        sheet: Box<workbook::Sheet>,
    },
    Ris {
        output: Output,
        columns: Vec<String>,
    },
}

pub struct Writer {
    path: PathBuf,
    sink: Sink,
    /// For the formats that people open in a spreadsheet.
    excel: Option<excel::Watch>,
}

impl Writer {
    /// CSV and TSV are written for spreadsheets: with a byte-order mark, without which Excel
    /// garbles accents, and with formulas defused. `exact` leaves out both.
    pub fn create(path: &Path, columns: &[String], exact: bool) -> Result<Self, Error> {
        let format = Format::of(path)?;
        if !format.suits(columns) {
            return Err(Error::NotReferences);
        }
        let open = || {
            let mut output = Output::create(path)?;
            Ok(match format {
                Format::JsonLines => {
                    let key = |column: &String| serde_json::Value::from(&**column).to_string();
                    Sink::Lines { output, keys: columns.iter().map(key).collect() }
                }
                Format::Ris => Sink::Ris { output, columns: columns.into() },
                Format::Xlsx => Sink::Workbook { output, sheet: Box::new(workbook::Sheet::new()?) },
                Format::Csv | Format::Tsv => {
                    output.write_all(if exact { "" } else { "\u{FEFF}" }.as_bytes())?;
                    let writer = csv::WriterBuilder::new()
                        .delimiter(if format == Format::Tsv { b'\t' } else { b',' })
                        .terminator(csv::Terminator::CRLF)
                        .from_writer(output);
                    Sink::Delimited { writer: Box::new(writer), exact }
                }
            })
        };
        let sink = open().map_err(failure(path))?;
        let is_table = matches!(sink, Sink::Delimited { .. } | Sink::Workbook { .. });
        let mut this =
            Self { path: path.into(), sink, excel: is_table.then(|| excel::Watch::new(columns)) };
        if is_table {
            this.row(columns.iter().map(|column| Value::Text(column)))?;
        }
        Ok(this)
    }

    pub fn row<'a>(&mut self, values: impl Iterator<Item = Value<'a>>) -> Result<(), Error> {
        let values = &Vec::from_iter(values);
        self.excel.iter_mut().for_each(|watch| watch.see(values));
        let written = match &mut self.sink {
            Sink::Delimited { writer, exact } => {
                delimited_row(writer, values, *exact).map_err(cause)
            }
            Sink::Lines { output, keys } => json_row(output, keys, values),
            Sink::Ris { output, columns } => ris::record(output, columns, values),
            Sink::Workbook { sheet, .. } => {
                match self.excel.as_mut().and_then(|watch| watch.excess.take()) {
                    Some(excess) => return Err(Error::BeyondExcel { excess }),
                    None => sheet.row(values),
                }
            }
        };
        written.map_err(failure(&self.path))
    }

    /// Returns what the person should know before opening the file in a spreadsheet.
    pub fn finish(self) -> Result<Vec<Message>, Error> {
        let output = match self.sink {
            Sink::Delimited { writer, .. } => {
                writer.into_inner().map_err(|error| error.into_error())
            }
            Sink::Workbook { output, sheet } => sheet.finish(output),
            Sink::Lines { output, .. } | Sink::Ris { output, .. } => Ok(output),
        };
        output.and_then(Output::finish).map_err(failure(&self.path))?;
        Ok(self.excel.map(excel::Watch::warnings).unwrap_or_default())
    }
}

fn failure(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::FileUnwritable { file: path.into(), reason: io_reason(&error) }
}

fn delimited_row(
    writer: &mut csv::Writer<Output>,
    values: &[Value<'_>],
    exact: bool,
) -> csv::Result<()> {
    for text in values.iter().map(Value::text) {
        let cell = if !exact && is_formula(&text) { format!("'{text}").into() } else { text };
        writer.write_field(cell.as_bytes())?;
    }
    writer.write_record(None::<&[u8]>)
}

/// The library's own conversion loses the kind of error, by which the reason is worded.
fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        _ => io::ErrorKind::Other.into(),
    }
}

/// A cell of an exported CSV or TSV, without the apostrophe that keeps a spreadsheet from running it.
/// A cell that looked guarded to begin with loses its own, so try a cell as it is first.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_formula(text)).unwrap_or(cell)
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

fn json_row(output: &mut Output, keys: &[String], values: &[Value<'_>]) -> io::Result<()> {
    for (index, (key, value)) in keys.iter().zip(values).enumerate() {
        write!(output, "{}{key}:", if index == 0 { '{' } else { ',' })?;
        match value {
            Value::Text(text) | Value::Cell(text, _) => serde_json::to_writer(&mut *output, text)?,
            Value::Number(number) => serde_json::to_writer(&mut *output, number)?,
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
    write().map_err(failure(path))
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
    write().map_err(failure(path))
}
