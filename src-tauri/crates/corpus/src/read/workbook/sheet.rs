//! Finds the table in a sheet's cells.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::cells::Rows;
use crate::original::Fingerprint;
use crate::read::grid::{Cell, Grid};
use crate::read::header::{self, Header, Record};
use crate::{Error, Layout, Placement, columns};

const MOST_STRAYS: usize = 20;

pub(in crate::read) fn table(
    file: &str,
    rows: Rows,
    header_row: Option<usize>,
) -> Result<(Grid, Layout), Error> {
    placed(file, rows, header_row).map(|(grid, layout, _)| (grid, layout))
}

/// The table, and where it lies in a sheet that is yet to be named.
pub(super) fn placed(
    file: &str,
    mut rows: Rows,
    header_row: Option<usize>,
) -> Result<(Grid, Layout, Placement), Error> {
    let height = rows.last_key_value().map_or(0, |(row, _)| row + 1);
    rows.retain(|_, cells| cells.iter().any(|cell| !cell.text.trim().is_empty()));
    let strays = drop_strays(&mut rows);
    let used = Vec::from_iter(BTreeSet::from_iter(rows.values().flatten().map(|cell| cell.column)));
    for cell in rows.values_mut().flatten() {
        cell.column = used.partition_point(|&column| column < cell.column) as u32;
    }

    let from = header_row.unwrap_or(0).saturating_sub(1);
    let sample =
        rows.range(from..).take(header::SAMPLE).map(|(&row, cells)| record(row, cells, used.len()));
    let sample = Vec::from_iter(sample);
    let Header { row, written, names, variables, body } =
        Header::find(file, &sample, header_row, false)?;
    let (body, written) = (sample[body].number - 1, written.unwrap_or_default());
    let filled = Vec::from_iter((0..).zip(&written).filter(|(_, name)| !name.is_empty()));
    let repeats = |cells: &[Cell]| {
        let header = filled.iter().map(|&(column, name)| (column, name.as_str()));
        written.len() > 1 && cells.iter().map(|cell| (cell.column, &*cell.text)).eq(header)
    };
    let last = rows.last_key_value().map_or(height, |(row, _)| row + 1);
    let body = rows.split_off(&body).into_iter().filter(|(_, cells)| !repeats(cells));
    let (places, kept): (Vec<_>, Vec<_>) = body.map(|(row, cells)| (row as u32, cells)).unzip();

    let columns = Vec::from_iter(used.iter().copied().map(Some));
    let mut fingerprint = Fingerprint::of_columns(&columns);
    for (&row, cells) in places.iter().zip(&kept) {
        cells.iter().for_each(|cell| fingerprint.add(row, used[cell.column as usize], &cell.text));
    }
    let header = (row as u32).checked_sub(1);
    let placement = Placement { sheet: String::new(), header, rows: places, columns, fingerprint };

    let names = Vec::from_iter(names.iter().map(String::as_str));
    let skipped = last + strays - kept.len() - usize::from(row > 0);
    let layout = Layout { header_row: Some(row), skipped, ..Layout::default() };
    let grid =
        Grid { columns: columns::distinct(&names), rows: kept, variables, ..Grid::default() };
    Ok((grid, layout, placement))
}

/// A lone cell below the table and well to its right is a slip or a note, and no row.
fn drop_strays(rows: &mut Rows) -> usize {
    let mut edge = None;
    let is_stray = Vec::from_iter(rows.values().map(|cells| {
        let (above, right) = (edge, cells.iter().map(|cell| cell.column).max());
        edge = edge.max(right);
        cells.len() == 1 && above.is_some_and(|above| right > Some(above + 1))
    }));
    let strays = is_stray.iter().rev().take(MOST_STRAYS).take_while(|&&stray| stray).count();
    (0..strays).for_each(|_| drop(rows.pop_last()));
    strays
}

fn record(row: usize, cells: &[Cell], width: usize) -> Record<'_> {
    let mut all = vec![Cow::Borrowed(""); width];
    cells.iter().for_each(|cell| all[cell.column as usize] = Cow::Borrowed(&cell.text));
    Record { number: row + 1, start: 0, cells: all, stray_quote: false }
}
