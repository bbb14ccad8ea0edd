//! Measures an OpenDocument workbook before it is opened. That format can repeat a cell or a row
//! a million times in a few bytes, and calamine lays out the whole rectangle.

use std::io::{BufReader, Cursor};

use quick_xml::events::{BytesStart, Event};

use crate::{Error, limits};

type Failure = Box<dyn std::error::Error>;

#[derive(Default)]
pub(super) struct Extent {
    /// Those that have begun.
    pub sheets: usize,
    /// Within the present sheet: the cell reached, and the last row and column that are filled.
    at: (usize, usize),
    last: (usize, usize),
    /// How often the present row and cell are repeated.
    repeats: (usize, usize),
    /// Over the sheets before this one.
    cells: usize,
    bytes: usize,
}

pub(super) fn check(file: &str, bytes: &[u8]) -> Result<(), Error> {
    let extent = measure(bytes).map_err(|_| Error::broken(file))?;
    if extent.cells() > limits::FILLED.most {
        let (row, column) = extent.last;
        return Err(Error::FarCell { file: file.into(), row, column });
    }
    limits::UNPACKED.check(file, extent.bytes)
}

fn measure(bytes: &[u8]) -> Result<Extent, Failure> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let mut reader =
        quick_xml::Reader::from_reader(BufReader::new(archive.by_name("content.xml")?));
    let (mut extent, mut buffer) = (Extent::default(), Vec::new());
    while extent.cells() <= limits::FILLED.most {
        buffer.clear();
        match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) | Event::Empty(tag) => extent.enter(&tag)?,
            Event::Text(text) => extent.add_text(text.len()),
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(extent)
}

impl Extent {
    fn cells(&self) -> usize {
        self.last.0.saturating_mul(self.last.1).saturating_add(self.cells)
    }

    fn add_text(&mut self, bytes: usize) {
        let copies = self.repeats.0.saturating_mul(self.repeats.1);
        self.bytes = bytes.saturating_mul(copies).saturating_add(self.bytes);
    }

    /// The rows and columns, from 0, that the present cell fills.
    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        let ((row, column), (down, across)) = (self.at, self.repeats);
        (row - down..row)
            .flat_map(move |row| (column.saturating_sub(across)..column).map(move |c| (row, c)))
    }

    pub fn enter(&mut self, tag: &BytesStart<'_>) -> Result<(), Failure> {
        let number = |name: &str| -> Result<usize, Failure> {
            Ok(tag.try_get_attribute(name)?.map_or(Ok(1), |found| found.value.parse::<u32>())?
                as usize)
        };
        match tag.name().as_ref() {
            "table:table" => {
                let (sheets, cells, bytes) = (self.sheets + 1, self.cells(), self.bytes);
                *self = Self { sheets, cells, bytes, ..Self::default() }
            }
            "table:table-row" => {
                self.repeats.0 = number("table:number-rows-repeated")?;
                self.at = (self.at.0.saturating_add(self.repeats.0), 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.repeats.1 = number("table:number-columns-repeated")?;
                self.at.1 = self.at.1.saturating_add(self.repeats.1);
                if tag.try_get_attribute("office:value-type")?.is_some()
                    || tag.try_get_attribute("office:value")?.is_some()
                {
                    self.last = (self.at.0, self.last.1.max(self.at.1));
                    self.add_text(
                        tag.try_get_attribute("office:string-value")?
                            .map_or(0, |found| found.value.len()),
                    );
                }
            }
            "text:s" => self.add_text(number("text:c")?),
            _ => {}
        }
        Ok(())
    }
}
