//! A sheet's filled cells, as the text that they show.

use std::collections::BTreeMap;

use calamine::{Reader, Sheets, XlsxError};

use super::formats::Formats;
use super::{Book, shown};
use crate::read::grid::{Cell, Tally};
use crate::{Error, Kind, limits};

/// By row, counted from 0.
pub(super) type Rows = BTreeMap<usize, Vec<Cell>>;

/// An xlsx is read cell by cell, so a stray one far from the rest costs nothing.
pub(super) fn rows(
    file: &str,
    book: &mut Book<'_>,
    sheet: &str,
    formats: &Formats,
    most: usize,
) -> Result<Rows, Error> {
    let (mut rows, mut tally) = (Rows::new(), Tally::default());
    let mut keep = |(row, column): (usize, usize), (text, kind): (String, Kind)| {
        limits::COLUMNS.check(file, column + 1)?;
        if !text.is_empty() {
            rows.entry(row).or_default().push(tally.keep(file, column, text, kind)?);
        }
        Ok::<_, Error>(())
    };
    if let Sheets::Xlsx(book) = book {
        let mut cells = match book.worksheet_cells_reader(sheet) {
            // Some programs write an empty sheet with no list of rows at all.
            Err(XlsxError::NotAWorksheet(_)) => return Ok(Rows::new()),
            cells => cells.map_err(|_| Error::broken(file))?,
        };
        for _ in 0..most {
            let next = cells.next_cell_with_style_id().map_err(|_| Error::broken(file))?;
            let Some((cell, style)) = next else { break };
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let (row, column) = cell.get_position();
            let text =
                shown(cell.get_value().clone().into(), format.map_or("", |f| &f.format_code));
            keep((row as usize, column as usize), text)?;
        }
    } else {
        let range = book.worksheet_range(sheet).map_err(|_| Error::broken(file))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells().take(most) {
            let place = (top as usize + row, left as usize + column);
            keep(place, shown(value.clone(), formats.get(&place).map_or("", |code| code)))?;
        }
    }
    rows.values_mut().for_each(in_order);
    Ok(rows)
}

/// Some programs write a row's cells in any order, or one twice. The last counts.
fn in_order(cells: &mut Vec<Cell>) {
    cells.reverse();
    cells.sort_by_key(|cell| cell.column);
    cells.dedup_by_key(|cell| cell.column);
}
