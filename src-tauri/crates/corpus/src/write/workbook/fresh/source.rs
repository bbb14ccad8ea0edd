//! What a cell has in its original workbook beyond its text: its exact value, number format and link.

use std::collections::HashMap;
use std::io::{self, Cursor as Bytes};

use calamine::{Cell, Data, DataRef, Hyperlink, NumberFormat, Reader, Xlsx, XlsxCellReader};
use rust_xlsxwriter::{Format, Url};

use super::super::package::Package;
use crate::read::workbook::shown;
use crate::{Kind, Original};

/// The days from the start of the 1900 date system to that of the 1904.
const LATER_EPOCH: f64 = 1462.0;

pub(super) struct Own {
    pub text: String,
    pub kind: Kind,
    pub number: Option<f64>,
    pub format: Format,
    pub link: Option<Url>,
}

pub(super) struct Book<'a> {
    xlsx: Xlsx<Bytes<&'a [u8]>>,
    sheet: &'a str,
}

/// Goes down a sheet, and never back.
pub(super) struct Cursor<'b, 'a> {
    cells: XlsxCellReader<'b, Bytes<&'a [u8]>>,
    next: Option<(Cell<DataRef<'b>>, usize)>,
    /// The links that start below the row reached, the nearest last, and those that have started.
    ahead: Vec<Hyperlink>,
    started: Vec<Hyperlink>,
    epoch: f64,
}

impl<'a> Book<'a> {
    pub fn open(original: &'a Original) -> Option<Self> {
        let xlsx = Xlsx::new(Bytes::new(&*original.bytes)).ok()?;
        Some(Self { xlsx, sheet: &original.placement.sheet })
    }

    pub fn cursor(&mut self) -> Option<Cursor<'_, 'a>> {
        let mut ahead = self.xlsx.hyperlinks_by_sheet_name(self.sheet).unwrap_or_default();
        ahead.sort_by_key(|link| std::cmp::Reverse(link.range.start));
        let epoch = if self.xlsx.has_1904_epoch() { LATER_EPOCH } else { 0.0 };
        let mut cells = self.xlsx.worksheet_cells_reader(self.sheet).ok()?;
        let next = cells.next_cell_with_style_id().ok()?;
        Some(Cursor { cells, next, ahead, started: Vec::new(), epoch })
    }
}

impl Cursor<'_, '_> {
    /// The cells of one of the sheet's rows, in the given columns.
    pub fn row(&mut self, row: u32, columns: &[Option<u32>]) -> Vec<Option<Own>> {
        while let Some(link) = self.ahead.pop_if(|link| link.range.start.0 <= row) {
            self.started.push(link);
        }
        self.started.retain(|link| link.range.end.0 >= row);
        let mut found = HashMap::new();
        while let Some((cell, style)) = self.next.take_if(|(cell, _)| cell.get_position().0 <= row)
        {
            if cell.get_position().0 == row {
                found.insert(cell.get_position().1, self.own(&cell, style));
            }
            self.next = self.cells.next_cell_with_style_id().ok().flatten();
        }
        columns.iter().map(|column| found.remove(&(*column)?)).collect()
    }

    fn own(&self, cell: &Cell<DataRef<'_>>, style: usize) -> Own {
        let format = self.cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let value = Data::from(cell.get_value().clone());
        let (text, kind) = shown(value.clone(), format.map_or("", |format| &format.format_code));
        let is_date = kind == Kind::Time && text.find('-') == Some(4);
        let number = match value {
            Data::Float(number) => Some(number).filter(|number| number.is_finite()),
            Data::DateTime(time) => Some(time.as_f64() + if is_date { self.epoch } else { 0.0 }),
            _ => None,
        };
        let (row, column) = cell.get_position();
        let link = self.started.iter().find(|link| link.contains(row, column)).and_then(url);
        Own { text, kind, number, format: format.map(number_format).unwrap_or_default(), link }
    }
}

fn number_format(format: &NumberFormat) -> Format {
    match format.format_id {
        // Excel shows these in the way of the person's own country.
        Some(id @ (14..=22 | 27..=40 | 50..=58)) => Format::new().set_num_format_index(id as u8),
        _ if format.format_code == "General" => Format::new(),
        _ => Format::new().set_num_format(&format.format_code),
    }
}

/// A link to a place in the original has nowhere to go.
fn url(link: &Hyperlink) -> Option<Url> {
    let target = link.target.as_deref().filter(|target| !target.starts_with('#'))?;
    let is_path = target.find(':').is_none_or(|colon| colon == 1);
    let scheme = if is_path { "file:///" } else { "" };
    let place = link.location.as_ref().map(|place| format!("#{place}")).unwrap_or_default();
    Some(Url::new(format!("{scheme}{target}{place}")))
}

/// For each of the table's columns.
pub(super) fn widths(Original { placement, bytes }: &Original) -> io::Result<Vec<Option<f64>>> {
    let mut package = Package::open(bytes)?;
    let sheet = package.sheet(&placement.sheet)?;
    let columns = package.columns(&sheet)?;
    let width = |&column: &Option<u32>| {
        let (.., col) =
            columns.iter().find(|&&(min, max, _)| (Some(min)..=Some(max)).contains(&column))?;
        col.get("width")?.parse().ok().filter(|width| (1.0..=256.0).contains(width))
    };
    Ok(placement.columns.iter().map(width).collect())
}
