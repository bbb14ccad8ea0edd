//! Exports, written a row at a time, and vectors as NumPy arrays.

mod contents;
mod delimited;
mod excel;
mod format;
mod json;
mod parquet;
pub mod qdpx;
pub(crate) mod spool;
mod workbook;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use npyz::WriterBuilder;
use tagalong_messages::{Message, io_reason};

pub use contents::{Added, Contents, Origin, Source, Value, Values};
pub use delimited::unguarded;
pub use format::Format;

use crate::{Error, Output, references, spss};

/// One format's writer. A reason for the person is a [`Message`] inside an [`io::Error`].
pub(crate) trait Sink {
    fn row(&mut self, origin: Origin<'_>, values: &[Value<'_>]) -> io::Result<()>;
    fn finish(self: Box<Self>) -> io::Result<Finished>;
}

/// The whole file, and what the person should know before opening it.
pub(crate) type Finished = (Output, Vec<Message>);

pub struct Writer {
    path: PathBuf,
    format: Format,
    sink: Box<dyn Sink>,
    /// For the formats that people open in a spreadsheet.
    excel: Option<excel::Watch>,
}

impl Writer {
    pub fn create(path: &Path, contents: Contents) -> Result<Self, Error> {
        let format = Format::of(path)?;
        if !format.suits(&contents.columns) {
            return Err(Error::NotReferences);
        }
        let is_table = matches!(format, Format::Xlsx | Format::Csv | Format::Tsv);
        let excel = is_table.then(|| excel::Watch::new(contents.names()));
        let sink = Output::create(path).and_then(|output| match format {
            Format::Xlsx => workbook::sink(output, contents),
            Format::Csv => delimited::sink(output, contents, b','),
            Format::Tsv => delimited::sink(output, contents, b'\t'),
            Format::JsonLines => Ok(json::sink(output, contents)),
            Format::Ris => references::sink(output, contents),
            Format::Spss => spss::sink(output, contents),
            Format::Parquet => parquet::sink(output, contents),
        });
        Ok(Self { path: path.into(), format, sink: sink.map_err(failure(path))?, excel })
    }

    pub fn row<'a>(
        &mut self,
        origin: Origin<'_>,
        values: impl Iterator<Item = Value<'a>>,
    ) -> Result<(), Error> {
        let values = &Vec::from_iter(values);
        if let Some(watch) = &mut self.excel {
            watch.see(values);
            if let Some(excess) = watch.excess.take_if(|_| self.format == Format::Xlsx) {
                return Err(Error::BeyondExcel { excess });
            }
        }
        self.sink.row(origin, values).map_err(failure(&self.path))
    }

    /// Returns what the person should know before opening the file.
    pub fn finish(self) -> Result<Vec<Message>, Error> {
        let (output, mut warnings) = self.sink.finish().map_err(failure(&self.path))?;
        output.finish().map_err(failure(&self.path))?;
        warnings.extend(self.excel.into_iter().flat_map(excel::Watch::warnings));
        Ok(warnings)
    }
}

fn failure(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::FileUnwritable { file: path.into(), reason: io_reason(&error) }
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
