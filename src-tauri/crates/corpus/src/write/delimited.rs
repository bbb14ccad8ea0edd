//! Writes CSV and TSV.

use std::io::{self, Write};

use super::{Contents, Finished, Origin, Sink, Value};
use crate::Output;

struct Delimited {
    writer: csv::Writer<Output>,
    exact: bool,
}

pub(super) fn sink(
    mut output: Output,
    contents: Contents,
    separator: u8,
) -> io::Result<Box<dyn Sink>> {
    output.write_all(if contents.exact { "" } else { "\u{FEFF}" }.as_bytes())?;
    let writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(output);
    let (mut sink, names) =
        (Box::new(Delimited { writer, exact: contents.exact }), contents.names());
    sink.row(Origin::default(), &Vec::from_iter(names.iter().map(|name| Value::Text(name))))?;
    Ok(sink)
}

impl Sink for Delimited {
    fn row(&mut self, _: Origin<'_>, values: &[Value<'_>]) -> io::Result<()> {
        for text in values.iter().map(Value::text) {
            let cell =
                if !self.exact && is_formula(&text) { format!("'{text}").into() } else { text };
            self.writer.write_field(cell.as_bytes()).map_err(cause)?;
        }
        self.writer.write_record(None::<&[u8]>).map_err(cause)
    }

    fn finish(self: Box<Self>) -> io::Result<Finished> {
        Ok((self.writer.into_inner().map_err(|error| error.into_error())?, Vec::new()))
    }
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
